//! Ultimate's search, with weights of the caller's choosing.

use crate::board::Cell;
use crate::search::Clock;
use crate::ultimate::search::{Search, UNIT};
use crate::ultimate::{Game, cell_of, features, weights};

pub type Weights = features::Weights;
pub const WEIGHTS: Weights = weights::WEIGHTS;

/// For the side to move: what each of the weights multiplies, in their order.
#[must_use]
pub fn features(game: &Game) -> Vec<f32> {
    let values = features::features(game.state());
    let lateness = features::lateness(game.state());
    [values, values.map(|value| value * lateness)].concat()
}

/// Whether the side to move can win the game with one move.
#[must_use]
pub fn has_winning_move(game: &Game) -> bool {
    game.state().winning_move().is_some()
}

pub struct SearchResult {
    pub best: Cell,
    /// The log of the odds on the side to move.
    pub log_odds: f32,
}

/// Searches the positions of one game, and keeps its table from each to the next.
pub struct Searcher(Search);

impl Searcher {
    #[must_use]
    pub fn new(weights: &Weights) -> Self {
        Self(Search::new(weights))
    }

    /// `None` if the game is over.
    pub fn search(&mut self, game: &Game, nodes: u64) -> Option<SearchResult> {
        let state = game.state();
        let ranked = self.0.rank(state, state.moves(), &mut Clock::unlimited().with_nodes(nodes));
        let best = ranked.first()?;
        Some(SearchResult { best: cell_of(best.played), log_odds: best.score as f32 / UNIT })
    }
}
