//! Ultimate tic-tac-toe: nine small boards that make a big one.
//!
//! Boards and their spots are numbered 1 to 9, as on 3x3. The spot that a player takes is the board
//! in which the other must answer. A board closes when it is won or full, and a player who is sent
//! to a closed board may play in any open one. Three won boards in a line win the game.
//!
//! A move is a [`Cell`](crate::Cell) of the whole 9x9 grid, and is written as its board and then
//! its spot.
//!
//! Start with [`Game`], in `game.rs`. `state.rs` implements the rules on bitboards, and `cells.rs`
//! converts between cells and their boards and spots.
//!
//! ```
//! use std::time::Duration;
//! use tictactoe::ai::{Context, Difficulty};
//! use tictactoe::ultimate::{self, Game, Player};
//! use tictactoe::Limits;
//!
//! let game: Game = "55 53".parse()?;
//! let mut context = Context::new(7, Limits::new(Duration::from_millis(10)));
//! let reply = Player::new(Difficulty::HARD).choose(&game, &mut context);
//! assert_eq!(reply.map(ultimate::board_of), Some(3));
//! # Ok::<(), tictactoe::PositionError>(())
//! ```

mod cells;
mod game;
pub(crate) mod state;

pub use crate::ai::ultimate::Player;
pub use cells::{board_of, cell, spot_of};
pub(crate) use cells::{cell_name, cell_of, move_of, parse_cell};
pub use game::Game;
