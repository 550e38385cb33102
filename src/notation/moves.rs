//! Lists of moves, with the numbers, tags and results that people put around them.

use crate::board::{Cell, Game, Mark, MoveError, PositionError, Rules};

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*"];
/// An empty 3x3 board that shows its spots' numbers, as on a phone or on a numpad.
const NUMBERED_BOARDS: [&str; 2] = ["123456789", "789456123"];

/// `text` after any tags such as `[Black "Ann"]`.
pub(crate) fn without_tags(mut text: &str) -> &str {
    while let Some(tag) = text.trim_start().strip_prefix('[')
        && let Some((name, value)) = tag.split_once(" \"")
        && name.len() > 1
        && name.chars().all(|c| c.is_ascii_alphanumeric())
        && let Some((_, rest)) = value.split_once("\"]")
    {
        text = rest;
    }
    text
}

/// What stands between spaces, less the moves' numbers and the game's result.
pub(crate) fn words(text: &str) -> Vec<&str> {
    let text = text.trim_end();
    // The only full stop, at the very end, closes a sentence.
    let text = text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(text);
    let mut words: Vec<_> = text.split_whitespace().collect();
    words.pop_if(|last| RESULTS.contains(last));
    words.into_iter().map(without_number).filter(|word| !word.is_empty()).collect()
}

/// `word` after `1.`, `1...` or `1)`.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=3).contains(&(word.len() - rest.len()));
    let after = ["...", ".", ")"].into_iter().find_map(|sign| rest.strip_prefix(sign));
    after.filter(|after| is_numbered && !after.starts_with('.')).unwrap_or(word)
}

/// Whether `text` is pairs of numbers, such as `7,7 8,8` or `(7, 7)`, which spots would not be.
pub(super) fn are_coordinates(text: &str) -> bool {
    let text = if text.contains('(') { text.replace(", ", ",") } else { text.into() };
    let text = text.replace("),", " ").replace(['(', ';'], " ");
    let pair = |word: &str| {
        let (x, y) = word.trim_end_matches([')', ',']).split_once([',', '-'])?;
        Some([x.parse::<u8>().ok()?, y.parse().ok()?])
    };
    match words(&text).into_iter().map(pair).collect::<Option<Vec<_>>>().as_deref() {
        None | Some([]) => false,
        Some(&[[x, y]]) => x == y || ![x, y].iter().all(|spot| (1..=9).contains(spot)),
        Some(_) => true,
    }
}

/// The cells in `5 1 9`, `h8i9g7` or `1. h8-i9`. `None` if `text` is not a list of moves.
pub(super) fn names(text: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    let parts =
        words(text).into_iter().flat_map(|word| word.split([',', ';', '[', ']', '\'', '"']));
    for part in parts.map(without_number).filter(|part| !part.is_empty()) {
        for run in part.split('-') {
            names.extend(names_in(run).filter(|names| !names.is_empty())?);
        }
    }
    let spots = names.iter().filter(|name| name.len() == 1).count();
    // Digits that cannot be a game of 3x3, or that stand beside an O, are the cells of a board.
    let is_board = spots > 0
        && (names.iter().any(|name| name.starts_with(['0', 'o', 'O']))
            || spots >= 9 && !names.contains(&"5")
            || NUMBERED_BOARDS.contains(&names.concat().as_str()));
    (!names.is_empty() && !is_board).then_some(names)
}

/// The cells that are run together in `word`.
fn names_in(mut word: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    while let Some(first) = word.chars().next() {
        let length = match word.get(1..)?.bytes().take(3).take_while(u8::is_ascii_digit).count() {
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

pub(super) fn cell(name: &str, rules: Rules) -> Result<Cell, PositionError> {
    let size = format!("{}x{}", rules.cols(), rules.rows());
    rules.parse_cell(name).map_err(|_| {
        PositionError::Move(format!("{} is not a spot of the {size} board", shown(name)))
    })
}

/// With X first.
pub(super) fn play(names: &[&str], rules: Rules) -> Result<Game, PositionError> {
    let mut game = Game::new(rules, Mark::X);
    for (number, name) in (1..).zip(names) {
        game.play(cell(name, rules)?).map_err(|error| match error {
            MoveError::GameOver => refused(number, name, "the game is over. Had it other rules?"),
            _ => refused(number, name, &error.to_string()),
        })?;
    }
    Ok(game)
}

pub(crate) fn refused(number: usize, name: &str, why: &str) -> PositionError {
    PositionError::Move(format!("move {number} is {}, but {why}", shown(name)))
}

/// The start of `name`, safe to print.
fn shown(name: &str) -> String {
    name.chars().take(12).flat_map(char::escape_default).collect()
}
