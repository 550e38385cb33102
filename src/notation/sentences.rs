//! Parsing a board described in English sentences, as the `--plain` interface prints it. Each
//! sentence ends in a full stop.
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

/// Placeholder marks for a tied small board: full, with no line. Any such pattern gives the same
/// game.
const DRAWN: [Mark; 9] =
    [Mark::X, Mark::O, Mark::X, Mark::X, Mark::O, Mark::O, Mark::O, Mark::X, Mark::X];

fn words(sentence: &str) -> Vec<&str> {
    sentence.split([' ', '\t', '\n', ',', ';']).filter(|word| !word.is_empty()).collect()
}

/// Returns whether `line` starts with a sentence that describes a board, such as `X is on 5.`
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

fn unreadable(sentence: &str) -> PositionError {
    malformed(format!("{} cannot be read as a part of the board", quoted(sentence)))
}

/// Parses sentences that describe a board into its marks. If they imply no size, the size of
/// `default_variant` is used, and it is an error if that is 3x3 or Ultimate.
pub(super) fn read(text: &str, default_variant: Variant) -> Result<Marks, PositionError> {
    let sentences: Vec<_> = text.split('.').filter(|part| !part.trim().is_empty()).collect();
    if starts_ultimate(text.lines().next().unwrap_or_default()) {
        nine_boards(&sentences)
    } else {
        one_board(&sentences, default_variant)
    }
}

fn one_board(sentences: &[&str], default_variant: Variant) -> Result<Marks, PositionError> {
    let mut stated = None;
    let mut listed = Vec::new();
    // Each cell name with its mark, or with `None` if it is listed as free.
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
            _ => return Err(unreadable(sentence)),
        };
        listed.push(mark);
        cells_named.extend(names.iter().map(|&name| (name, mark)));
    }
    if !Mark::ALL.iter().all(|&mark| listed.contains(&Some(mark))) {
        return Err(PositionError::Uncertainty("where the marks of both sides are"));
    }
    let has_spot_numbers = cells_named.iter().any(|(name, _)| name.len() == 1);
    let board = match (stated, default_variant.as_row()) {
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
            numbers.iter().map(|number| index(number).ok_or_else(|| unreadable(sentence))).collect()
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
                (indexes(&[number])?, parse_small_board(held).ok_or_else(|| unreadable(sentence))?)
            }
            ["Free:", ref free @ ..] => {
                if !indexes(free)?.into_iter().eq((0..9).filter(|&spot| latest[spot].is_none())) {
                    return Err(malformed("a board's free spots and its marks do not agree"));
                }
                continue;
            }
            _ => return Err(unreadable(sentence)),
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

/// Parses words such as `X on 1 2 O on 3` into the nine spots of a small board. Returns `None` if
/// they are malformed or name a spot twice.
fn parse_small_board(mut words: &[&str]) -> Option<[Option<Mark>; 9]> {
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

/// Converts a board or spot number, 1 to 9, to a zero-based index. Returns `None` for other text.
fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < 9)
}
