//! Computer players.
//!
//! Start with [`Strategy`], the trait that each player implements. [`Search`] looks ahead,
//! [`Checklist`] follows a list of rules, and [`Random`] plays any legal move. The first two play
//! at any [`Difficulty`]. A [`Context`] supplies the random numbers and the limits. The player of
//! Ultimate is in `ultimate.rs`.

mod checklist;
mod context;
mod difficulty;
mod long_lines;
mod random;
mod search;
mod shortlist;
pub(crate) mod ultimate;

pub use checklist::Checklist;
pub use context::Context;
pub use difficulty::Difficulty;
pub use random::Random;
pub use search::Search;

use crate::board::{Cell, Game};

/// A way of choosing moves in a game of type `G`: by default [`Game`] (k in a row on one grid), or
/// else an [`ultimate::Game`](crate::ultimate::Game), or a [`variant::Game`](crate::variant::Game)
/// for a player of every game.
///
/// A new strategy takes a few lines, and can play against the built-in ones:
///
/// ```
/// use std::time::Duration;
/// use tictactoe::ai::{Context, Difficulty, Search, Strategy};
/// use tictactoe::{Cell, Game, Limits, Mark, Outcome};
///
/// struct FirstFree;
///
/// impl Strategy for FirstFree {
///     fn choose(&mut self, game: &Game, _: &mut Context) -> Option<Cell> {
///         game.legal_moves().next()
///     }
/// }
///
/// let mut players: [Box<dyn Strategy>; 2] =
///     [Box::new(FirstFree), Box::new(Search::new(Difficulty::PERFECT))];
/// let mut context = Context::new(7, Limits::new(Duration::from_secs(1)));
/// let mut game = Game::default();
/// while let Some(cell) = players[game.moves().len() % 2].choose(&game, &mut context) {
///     game.play(cell)?;
/// }
/// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Mark::O));
/// # Ok::<(), tictactoe::MoveError>(())
/// ```
pub trait Strategy<G = Game> {
    /// Returns a legal move for the side to move, or `None` if the game is over.
    fn choose(&mut self, game: &G, context: &mut Context) -> Option<Cell>;
}
