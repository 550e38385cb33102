//! Positions that are given by the names of cells.

use crate::board::{Cell, Game, MAX_SIDE, Mark, PositionError, Rules};

use super::Written;

/// Moves with X first, as in `5 1 9` or `h8i9g7`. `None` if `text` is not of that kind.
pub(super) fn read(text: &str, rules: Rules) -> Option<Result<Written, PositionError>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;[]'\"".contains(c));
    // `1.` is a move's number.
    let is_number =
        |word: &&str| word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    let names =
        words.filter(|word| !is_number(word)).map(names_in).collect::<Option<Vec<_>>>()?.concat();
    let spots = names.iter().filter(|name| name.len() == 1).count();
    // A whole grid of digits, or a 0 among them, is more likely a board.
    let is_grid = spots > 0 && (names.contains(&"0") || spots >= 9 && !names.contains(&"5"));
    (!names.is_empty() && !is_grid).then(|| play(&names, board_for(&names, rules)))
}

/// The cells that are run together in `word`.
fn names_in(mut word: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    while let Some(first) = word.chars().next() {
        let length = match word.get(1..)?.bytes().take_while(u8::is_ascii_digit).count() {
            _ if first.is_ascii_digit() => 1,
            digits @ 1..=2 if first.is_ascii_alphabetic() && !first.eq_ignore_ascii_case(&'x') => {
                1 + digits
            }
            _ => return None,
        };
        let (name, rest) = word.split_at(length);
        names.push(name);
        word = rest;
    }
    Some(names)
}

/// Names that do not fit 3x3 are taken for five in a row.
fn board_for(names: &[&str], rules: Rules) -> Rules {
    let overflows =
        rules.has_spot_numbers() && names.iter().any(|name| rules.parse_cell(name).is_err());
    if overflows { Rules::new(MAX_SIDE, MAX_SIDE).unwrap_or(rules) } else { rules }
}

fn cell(name: &str, rules: Rules) -> Result<Cell, PositionError> {
    let size = format!("{}x{}", rules.cols(), rules.rows());
    rules.parse_cell(name).map_err(|_| {
        PositionError::Move(format!("{} is not a spot of the {size} board", name.escape_default()))
    })
}

fn play(names: &[&str], rules: Rules) -> Result<Written, PositionError> {
    let mut game = Game::new(rules, Mark::X);
    for (index, name) in names.iter().enumerate() {
        let refused =
            |error| PositionError::Move(format!("move {} is {name}, but {error}", index + 1));
        game.play(cell(name, rules)?).map_err(refused)?;
    }
    let marks = rules.cells().map(|cell| game.board().get(cell)).collect();
    Ok(Written { size: rules.usual(), marks, to_move: Some(game.to_move()) })
}

/// `X is on 1, 5. O is on 3.`, as plain mode says it.
pub(super) fn in_words(text: &str, rules: Rules) -> Result<Written, PositionError> {
    let names_of = |mark| {
        let listed = text
            .split('.')
            .find_map(|sentence| sentence.trim().strip_prefix(&format!("{mark} is on")));
        listed.into_iter().flat_map(|names| names.split(',')).map(str::trim).collect::<Vec<_>>()
    };
    let names = Mark::ALL.map(names_of);
    let size = board_for(&names.concat(), rules).usual();
    let mut marks = vec![None; size.area()];
    for (mark, name) in Mark::ALL
        .into_iter()
        .zip(names)
        .flat_map(|(mark, own)| own.into_iter().map(move |name| (mark, name)))
    {
        if marks[size.index(cell(name, size)?)].replace(mark).is_some() {
            return Err(PositionError::Move(format!("{} is named twice", name.escape_default())));
        }
    }
    Ok(Written { size, marks, to_move: None })
}
