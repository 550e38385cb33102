//! The rules of the row game (tic-tac-toe, five in a row and the like), for any board size and win
//! length.
//!
//! Start with `game.rs`: a `Game` adds turns and history to a `Board` (`grid.rs`), whose size and
//! win condition are its `Rules`. A `Position` is only the marks and the side to move.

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

/// The maximum width or height of a board, in cells.
pub(crate) const MAX_SIDE: usize = 15;
