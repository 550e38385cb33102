//! The marks parsed from a text, and their conversion to a position or a game.

use crate::board::{self, Mark, Position, Rules};
use crate::notation::caption::Caption;
use crate::notation::defaults::Defaults;
use crate::notation::error::PositionError;
use crate::variant::{Game, Variant};

use super::ultimate;

/// A board parsed from text: the contents of each cell in reading order, before any check that
/// legal play could reach them.
pub(in crate::notation) enum Marks {
    Row(Rules, Vec<Option<Mark>>),
    Ultimate {
        marks: Vec<Option<Mark>>,
        /// Whether the mark counts can be used to infer the side to move. False if placeholder
        /// marks fill a tied small board.
        are_counts_known: bool,
    },
}

impl Marks {
    pub fn position(self, caption: &Caption) -> Result<Position, PositionError> {
        match self {
            Self::Row(..) if caption.place.is_some() => Err(PositionError::Suffix),
            Self::Row(size, marks) => Ok(Position::new(size, marks, caption.side)?),
            Self::Ultimate { .. } => Err(PositionError::LooksLikeUltimate),
        }
    }

    pub fn game(self, caption: &Caption, defaults: &Defaults) -> Result<Game, PositionError> {
        let (size, marks) = match self {
            Self::Row(size, marks) => (size, marks),
            Self::Ultimate { marks, are_counts_known } => {
                defaults.rules_on(Variant::Ultimate)?;
                return Ok(ultimate::game(&marks, are_counts_known, caption)?.into());
            }
        };
        let rules = defaults.rules_on(size.into())?.as_row().unwrap_or(size);
        let mut position = Self::Row(size, marks).position(caption)?;
        // A caption that says the game is over may omit the side to move, so infer it: O if X has
        // just made a line.
        if caption.is_over && caption.side.is_none() {
            position = position.with_final_turn(rules);
        }
        Ok(board::Game::starting_at(&position, rules)?.into())
    }
}
