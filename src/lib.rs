//! Tic-tac-toe on boards from 3x3 to 15x15, and Ultimate: the rules, computer players and a coach.
//!
//! The library has no terminal and no files. Turn off the default features to build it without
//! the program's dependencies.
//!
//! Start with [`variant::Game`], which plays every variant, and [`coach::Coach`], which analyses
//! it:
//!
//! ```
//! use std::time::Duration;
//! use tictactoe::coach::{Coach, Verdict};
//! use tictactoe::variant::{Game, Variant};
//! use tictactoe::{Limits, Mark};
//!
//! // The classic game. `Variant::Ultimate` and `Variant::Row(rules)` are played in the same way.
//! let mut game = Game::new(Variant::default(), Mark::X);
//! for spot in ["1", "2"] {
//!     game.play(game.parse_cell(spot)?)?;
//! }
//!
//! let mut coach = Coach::default();
//! let tip = coach.tip(&game, &Limits::new(Duration::from_secs(1))).ok_or("the game is over")?;
//! assert_eq!(tip.verdict, Verdict::Win(3));
//! game.play(tip.cell)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`coach`] evaluates positions, explains the best move, and finds a game's turning points.
//! - [`notation`] reads and writes games: the one-line format, drawings, SGF and more.
//! - [`ai`] has the computer players, and the trait for adding one.
//! - [`Game`] is the row game alone, and [`ultimate::Game`] is the game of nine boards. Use them
//!   in code that is specific to one variant, such as a strategy. Each converts to a
//!   [`variant::Game`] with `into`.
//! - [`Board`] is the row game's grid of marks, with no turns.

pub mod ai;
mod bits;
mod board;
pub mod coach;
mod engine;
#[doc(hidden)]
pub mod lab;
pub mod notation;
pub mod tactics;
pub mod ultimate;
pub mod variant;

pub use board::{
    Board, Cell, CellError, Game, Line, Mark, MarkError, MoveError, OptionError, Options, Outcome,
    Position, Rules, RulesError,
};
pub use engine::Limits;
pub use notation::PositionError;
