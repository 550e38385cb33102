//! The marks that a text puts on a board, and the position or game that they make.

use crate::board::{self, Mark, Position, Rules};
use crate::notation::caption::Caption;
use crate::notation::defaults::Defaults;
use crate::notation::error::PositionError;
use crate::variant::{Game, Variant};

use super::ultimate;

/// What is on each cell, in reading order, before any check that play could reach it.
pub(in crate::notation) enum Marks {
    Row(Rules, Vec<Option<Mark>>),
    Ultimate {
        marks: Vec<Option<Mark>>,
        /// They are not where the marks of a closed board were left out.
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
        // A result does not name the side to move, which is O after a line of X's.
        if caption.is_over && caption.side.is_none() {
            position = position.after_any_line(rules);
        }
        Ok(board::Game::starting_at(&position, rules)?.into())
    }
}
