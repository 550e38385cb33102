//! The computer player.

use std::fmt;

use crate::ai::{Context, Difficulty, Strategy};
use crate::board::Cell;
use crate::search::Clock;

use super::search::{Search, UNIT};
use super::weights::WEIGHTS;
use super::{Game, cell_of};

/// Looks ahead as far as its difficulty lets it, and always takes a move that wins the game.
///
/// Below the top it looks a fixed number of moves ahead, and misjudges what it sees by an amount
/// that shrinks as the dial rises. Keep one for a whole game: it reuses what it has searched.
#[derive(Clone)]
pub struct Player {
    difficulty: Difficulty,
    search: Search,
}

impl Player {
    /// A player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, search: Search::new(&WEIGHTS) }
    }

    /// A legal move for the side to move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        let state = game.state();
        let mut clock = Clock::start(context.limits());
        if let Some(winning) = state.winning_move() {
            return Some(cell_of(winning));
        }
        if self.difficulty == Difficulty::PERFECT {
            return self
                .search
                .rank(state, state.moves(), &mut clock)
                .first()
                .map(|best| cell_of(best.played));
        }
        let skill = f32::from(self.difficulty.dial()) / 100.0;
        let depth = 1 + (8.0 * skill.powi(3)) as i32;
        let spread = UNIT * 30.0 * (1.0 - skill).powi(4);
        let moves = self.search.score_moves(state, state.moves(), depth, &mut clock);
        let mut best = None;
        let mut best_score = f32::MIN;
        for scored in moves {
            // A loss counts for only so much, so that the careless can still walk into one.
            let score =
                (scored.score as f32).max(-4.0 * UNIT) + spread * context.random_fraction() as f32;
            if score >= best_score {
                best = Some(scored.played);
                best_score = score;
            }
        }
        best.map(cell_of)
    }
}

impl Strategy<Game> for Player {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        Self::choose(self, game, context)
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player").field("difficulty", &self.difficulty).finish_non_exhaustive()
    }
}
