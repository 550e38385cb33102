//! The rules of the game, for any size of board and length of line.

mod cell;
mod game;
mod grid;
pub(crate) mod line;
mod mark;
mod options;
pub(crate) mod position;
mod rules;

pub use cell::{Cell, CellError};
pub use game::{Game, MoveError, Outcome};
pub use grid::Board;
pub use line::Line;
pub use mark::{Mark, MarkError};
pub use options::{OptionError, Options};
pub(crate) use position::IllegalPosition;
pub use position::Position;
pub use rules::{Rules, RulesError};

/// The most columns or rows that a board may have.
pub(crate) const MAX_SIDE: usize = 15;
