//! Reading positions as people and other programs write them.
//!
//! The kind of text is decided once, and that kind's reader then has the last word.

mod drawing;
pub(crate) mod moves;
mod rows;
mod sentences;
pub(crate) mod symbols;

use std::str::FromStr;

use super::{Game, MAX_SIDE, MAX_TEXT, Mark, Position, PositionError, Rules};

enum Kind<'a> {
    /// `X is on 1, 5. O is on 3.`
    Sentences,
    /// The cells' names, in the order of play.
    Moves(Vec<&'a str>),
    /// `7,7 8,8`.
    Coordinates,
    Drawing,
}

/// What a drawing or sentences say, before any check that play could reach it.
struct Written {
    size: Rules,
    marks: Vec<Option<Mark>>,
}

impl Position {
    /// Reads a board, or moves with X first. Moves are played under `rules`, or on 15x15 where
    /// those are for 3x3 and the moves do not fit. [`str::parse`] does this with the classic rules.
    ///
    /// ```
    /// use tictactoe::{Position, Rules};
    /// assert_eq!(Position::read("5 1 9", Rules::default())?.to_string(), "O../.X./..X");
    /// assert_eq!(Position::read("h8i9g7", Rules::default())?.rules().cols(), 15);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no position, or could be more than one.
    pub fn read(text: &str, rules: Rules) -> Result<Self, PositionError> {
        read(text, rules).map(|(position, _)| position)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::read(text, Rules::default())
    }
}

/// The position, and the game that led to it where the text gives its moves.
pub(crate) fn read(text: &str, rules: Rules) -> Result<(Position, Option<Game>), PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong);
    }
    if text.trim_start().starts_with("(;") || text.contains(";B[") {
        return Err(PositionError::Format("an SGF record"));
    }
    if text.to_lowercase().contains("piskvork") {
        return Err(PositionError::Format("a .psq record"));
    }
    let (text, to_move) = without_side_to_move(moves::without_tags(text))?;
    let Written { size, marks } = match kind_of(text) {
        Kind::Sentences => sentences::read(text, rules)?,
        Kind::Drawing => drawing::read(text)?,
        Kind::Coordinates => {
            return Err(PositionError::Doubt(
                "whether these coordinates count from 0 or from 1: name the cells, as in h8 i9",
            ));
        }
        Kind::Moves(names) => {
            let game = moves::play(&names, board_for(&names, rules))?;
            let position = Position::from(&game).with_side(to_move)?;
            let is_in_step = position.to_move() == game.to_move();
            return Ok((position, is_in_step.then_some(game)));
        }
    };
    Ok((Position::new(size, marks, to_move)?, None))
}

fn kind_of(text: &str) -> Kind<'_> {
    if text.contains("X is on") || text.contains("X has no marks") {
        Kind::Sentences
    } else if moves::are_coordinates(text) {
        Kind::Coordinates
    } else {
        moves::names(text).map_or(Kind::Drawing, Kind::Moves)
    }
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

/// Names that do not fit 3x3 are taken for five in a row.
fn board_for(names: &[&str], rules: Rules) -> Rules {
    let overflows =
        rules.has_spot_numbers() && names.iter().any(|name| rules.parse_cell(name).is_err());
    if overflows { Rules::new(MAX_SIDE, MAX_SIDE).unwrap_or(rules) } else { rules }
}
