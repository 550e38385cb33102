//! Reading positions as people and other programs write them.
//!
//! `symbols` brings the many ways of writing a mark down to one. What is left is a drawing, which
//! `rows` cuts into cells, or else a list of moves.

mod moves;
mod rows;
mod symbols;

use super::{MAX_TEXT, Mark, PositionError, Rules};

/// What a text says, before any check that play could reach it.
pub(super) struct Written {
    pub size: Rules,
    pub marks: Vec<Option<Mark>>,
    pub to_move: Option<Mark>,
}

/// Moves are played under `rules`.
pub(super) fn read(text: &str, rules: Rules) -> Result<Written, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong);
    }
    if text.trim_start().starts_with("(;") || text.contains(";B[") {
        return Err(PositionError::Format("an SGF record"));
    }
    if text.to_lowercase().contains("piskvork") {
        return Err(PositionError::Format("a .psq record"));
    }
    let (text, to_move) = without_side_to_move(text)?;
    let written = if text.trim_start().starts_with("X is on") || text.contains("X has no marks") {
        moves::in_words(text, rules)
    } else {
        drawing(&symbols::plain(text))
            .or_else(|error| moves::read(text, rules).unwrap_or(Err(error)))
    };
    written.map(|written| Written { to_move: to_move.or(written.to_move), ..written })
}

/// The side is named after a colon at the end, or on a line below the board, as `analyze` does.
fn without_side_to_move(text: &str) -> Result<(&str, Option<Mark>), PositionError> {
    for (words, side) in
        [("X to move", Some(Mark::X)), ("O to move", Some(Mark::O)), ("The game is over", None)]
    {
        if let Some((board, _)) = text.split_once(words) {
            return Ok((board, side));
        }
    }
    match text.split_once(':').map(|(board, side)| (board, side.trim())) {
        Some((board, "x" | "X")) => Ok((board, Some(Mark::X))),
        Some((board, "o" | "O")) => Ok((board, Some(Mark::O))),
        Some((_, side)) if !side.contains([' ', ':', '\n']) && !text.contains("Free:") => {
            Err(PositionError::Suffix)
        }
        _ => Ok((text, None)),
    }
}

fn drawing(text: &str) -> Result<Written, PositionError> {
    let has_own_blank = text.contains(['.', '_', '-', '|', ',']);
    grid(&rows::cut(text)?).or_else(|error| {
        // With no other sign for an empty cell, a space may be one.
        if has_own_blank {
            Err(error)
        } else {
            grid(&rows::cut(&text.replace(' ', "."))?).or(Err(error))
        }
    })
}

fn grid(rows: &[Vec<&str>]) -> Result<Written, PositionError> {
    let cells = rows.concat();
    let marks = cells.iter().map(|cell| symbols::mark(cell)).collect::<Result<_, _>>()?;
    let size = size_of(rows);
    if !numbers_are_spots(&cells) {
        return Err(PositionError::Numbers);
    }
    Ok(Written { size: size?, marks, to_move: None })
}

fn size_of(rows: &[Vec<&str>]) -> Result<Rules, PositionError> {
    let cols = rows.first().map_or(0, Vec::len);
    if rows.len() <= 1 {
        let square = Rules::new(cols.isqrt(), cols.isqrt()).ok();
        return square.filter(|rules| rules.area() == cols).ok_or(PositionError::NotSquare(cols));
    }
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(PositionError::Ragged(row + 1)),
        None => Rules::new(cols, rows.len()).map_err(|_| PositionError::Size),
    }
}

/// Whether the numbers, if any, are those of their own spots: from 1, from 0, or as on a numpad.
fn numbers_are_spots(cells: &[&str]) -> bool {
    let numbered: Vec<(usize, usize)> = cells
        .iter()
        .enumerate()
        .filter_map(|(place, cell)| Some((place, cell.parse().ok()?)))
        .collect();
    let follow = |spot: &dyn Fn(usize) -> usize| {
        numbered.iter().all(|&(place, number)| number == spot(place))
    };
    let has_other_blank = cells.iter().any(|cell| matches!(*cell, "." | "_" | "-"));
    numbered.is_empty()
        || !has_other_blank
            && (follow(&|place| place + 1)
                // A lone 0 may as well be an O.
                || follow(&|place| place) && numbered != [(0, 0)]
                || cells.len() == 9 && follow(&|place| 7 - place / 3 * 3 + place % 3))
}
