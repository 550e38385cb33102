//! Tic-tac-toe on boards from 3x3 to 15x15, and Ultimate: the rules, computer players and a coach.
//!
//! The library has no terminal and no files. Turn off the default features to build it without
//! the program's dependencies.
//!
//! - [`Board`] holds marks, and [`Game`] adds turns, history and the [`Outcome`].
//! - [`ai`] has the computer players, and the trait for adding one.
//! - [`coach`] says who wins from a position, which move is best and why, and where a game turned.
//! - [`ultimate`] is the game of nine boards, and [`variant`] puts both games behind one type.

pub mod ai;
mod board;
pub mod coach;
mod search;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
pub mod ultimate;
pub mod variant;

pub use board::{
    Board, Cell, CellError, Game, Line, Mark, MarkError, MoveError, Outcome, Position,
    PositionError, Rules, RulesError,
};
pub use search::Limits;
