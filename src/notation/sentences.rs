//! A board as plain mode says it. Each sentence ends in a full stop.
//!
//! ```text
//! row game = [ "The board is 5x5" ] marks marks [ "Free: 3, 4" ]
//! marks    = side ( "is on a1, c3" | "has no marks" )
//! Ultimate = "All nine boards are empty", or for each of the nine:
//!            "Board 5 has X on 1, 2; O on 3" [ "Free: 4, 5" ] | "Board 5 is won by X"
//!            | "Board 5 is drawn" | "Board 5 is empty" | "Boards 1, 2 are empty"
//! ```

use crate::board::{Mark, Rules};
use crate::ultimate;
use crate::variant::Variant;

use super::drawing::Marks;
use super::error::{PositionError, malformed};
use super::text::quoted;

/// A full board with no line. Which one it was makes no difference to the game.
const DRAWN: [Mark; 9] =
    [Mark::X, Mark::O, Mark::X, Mark::X, Mark::O, Mark::O, Mark::O, Mark::X, Mark::X];

fn words(sentence: &str) -> Vec<&str> {
    sentence.split([' ', '\t', '\n', ',', ';']).filter(|word| !word.is_empty()).collect()
}

/// Whether `line` starts with one of these sentences.
pub(super) fn starts(line: &str) -> bool {
    starts_ultimate(line)
        || matches!(
            words(line)[..],
            ["The", "board", "is", ..]
                | ["X" | "O", "is", "on", ..]
                | ["X" | "O", "has", "no", "marks" | "marks.", ..]
                | ["Free:", ..]
        )
}

fn starts_ultimate(line: &str) -> bool {
    matches!(
        words(line)[..],
        ["Board", _, "has" | "is", ..]
            | ["Boards", .., "are", "empty."]
            | ["All", "nine", "boards", ..]
    )
}

fn unread(sentence: &str) -> PositionError {
    malformed(format!("{} cannot be read as a part of the board", quoted(sentence)))
}

/// Where nothing gives the size it is that of `in_force`, unless that is the classic game.
pub(super) fn read(text: &str, in_force: Variant) -> Result<Marks, PositionError> {
    let sentences: Vec<_> = text.split('.').filter(|part| !part.trim().is_empty()).collect();
    if starts_ultimate(text.lines().next().unwrap_or_default()) {
        nine_boards(&sentences)
    } else {
        one_board(&sentences, in_force)
    }
}

fn one_board(sentences: &[&str], in_force: Variant) -> Result<Marks, PositionError> {
    let mut stated = None;
    let mut listed = Vec::new();
    // Each name, with what is on it.
    let mut cells_named = Vec::new();
    for sentence in sentences {
        let words = words(sentence);
        let (mark, names) = match words[..] {
            ["The", "board", "is", name] if stated.is_none() => {
                let board = name.parse().ok().and_then(Variant::as_row);
                stated = Some(board.ok_or(PositionError::Size)?);
                continue;
            }
            [side @ ("X" | "O"), "is", "on", _, ..] => (side.parse().ok(), &words[3..]),
            [side @ ("X" | "O"), "has", "no", "marks"] => (side.parse().ok(), &[][..]),
            ["Free:", ..] => (None, &words[1..]),
            _ => return Err(unread(sentence)),
        };
        listed.push(mark);
        cells_named.extend(names.iter().map(|&name| (name, mark)));
    }
    if !Mark::ALL.iter().all(|&mark| listed.contains(&Some(mark))) {
        return Err(PositionError::Uncertainty("where the marks of both sides are"));
    }
    let has_spot_numbers = cells_named.iter().any(|(name, _)| name.len() == 1);
    let board = match (stated, in_force.as_row()) {
        (Some(stated), _) => stated,
        _ if has_spot_numbers => Rules::default(),
        (None, Some(rules)) if !rules.has_spot_numbers() => rules.usual(),
        (None, _) => {
            return Err(PositionError::Uncertainty(
                "how big the board is: begin with The board is 5x5.",
            ));
        }
    };

    let mut cells = vec![None; board.area()];
    for (name, mark) in cells_named {
        let cell = board.parse_cell(name).map_err(|_| {
            let size = Variant::Row(board).spelling();
            PositionError::Move(format!("{} is not a spot of the {size} board", quoted(name)))
        })?;
        if cells[board.index(cell)].replace(mark).is_some() {
            return Err(PositionError::Move(format!("{} is named twice", quoted(name))));
        }
    }
    if listed.contains(&None) && cells.contains(&None) {
        return Err(malformed("its free spots and its marks do not make up the board"));
    }
    Ok(Marks::Row(board, cells.into_iter().map(Option::flatten).collect()))
}

fn nine_boards(sentences: &[&str]) -> Result<Marks, PositionError> {
    let mut boards: [Option<[Option<Mark>; 9]>; 9] = [None; 9];
    let mut latest = [None; 9];
    let mut are_counts_known = true;
    for sentence in sentences {
        let words = words(sentence);
        let indexes = |numbers: &[&str]| -> Result<Vec<_>, _> {
            numbers.iter().map(|number| index(number).ok_or_else(|| unread(sentence))).collect()
        };
        let (numbers, spots) = match words[..] {
            ["All", "nine", "boards", "are", "empty"] => ((0..9).collect(), [None; 9]),
            ["Boards", ref numbers @ .., "are", "empty"] => (indexes(numbers)?, [None; 9]),
            ["Board", number, "is", "empty"] => (indexes(&[number])?, [None; 9]),
            ["Board", number, "is", "drawn"] => {
                are_counts_known = false;
                (indexes(&[number])?, DRAWN.map(Some))
            }
            ["Board", number, "is", "won", "by", side @ ("X" | "O")] => {
                (indexes(&[number])?, [side.parse().ok(); 9])
            }
            ["Board", number, "has", ref held @ ..] => {
                (indexes(&[number])?, spots_held(held).ok_or_else(|| unread(sentence))?)
            }
            ["Free:", ref free @ ..] => {
                if !indexes(free)?.into_iter().eq((0..9).filter(|&spot| latest[spot].is_none())) {
                    return Err(malformed("a board's free spots and its marks do not agree"));
                }
                continue;
            }
            _ => return Err(unread(sentence)),
        };
        latest = spots;
        for number in numbers {
            if boards[number].replace(spots).is_some() {
                return Err(malformed(format!("board {} is given twice", number + 1)));
            }
        }
    }

    let mut marks = Vec::new();
    for cell in Variant::Ultimate.cells() {
        let number = ultimate::board_of(cell);
        let spots = boards[number - 1];
        let spots = spots.ok_or_else(|| malformed(format!("it says nothing of board {number}")))?;
        marks.push(spots[ultimate::spot_of(cell) - 1]);
    }
    Ok(Marks::Ultimate { marks, are_counts_known })
}

/// `X on 1 2 O on 3`.
fn spots_held(mut words: &[&str]) -> Option<[Option<Mark>; 9]> {
    let mut spots = [None; 9];
    let mut mark = None;
    loop {
        words = match words {
            [] => return mark.map(|_| spots),
            [side @ ("X" | "O"), "on", rest @ ..] if !spots.contains(&side.parse().ok()) => {
                mark = side.parse().ok();
                rest
            }
            [spot, rest @ ..] => {
                if spots[index(spot)?].replace(mark?).is_some() {
                    return None;
                }
                rest
            }
        };
    }
}

/// A board or a spot, from 0.
fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < 9)
}
