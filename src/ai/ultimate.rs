//! [`Player`]: the computer player of Ultimate.

use std::fmt;

use crate::board::Cell;
use crate::engine::network::log_odds;
use crate::engine::score::Score;
use crate::engine::table::Table;
use crate::engine::{Clock, RootNoise};

use crate::engine::ultimate::network::NETWORK;
use crate::engine::ultimate::search::Engine;
use crate::tactics::Symmetries;
use crate::ultimate::state::{Move, State};
use crate::ultimate::{Game, cell_of};

use super::difficulty::{Lookahead, Ramp};
use super::{Context, Difficulty, Strategy};

/// The difficulty range over which the player learns to notice what a move does in its own small
/// board.
const OWN_BOARD_RAMP: Ramp = Ramp { from: 0.0, always: 30.0 };
/// The difficulty range over which the player learns to notice the opponent's replies.
const REPLY_RAMP: Ramp = Ramp { from: 0.0, always: 50.0 };
/// The noise in move ratings at difficulty 0: a softmax temperature, in log-odds of winning.
const MAX_NOISE: f64 = 4.3;

/// A player of Ultimate that searches as far ahead as its difficulty allows, and always takes a
/// move that wins the game.
///
/// A weak player goes for small boards, and ignores where it sends the opponent. Keep one player
/// for a whole game, since it reuses its transposition table.
#[derive(Clone)]
pub struct Player {
    difficulty: Difficulty,
    engine: Engine<'static>,
}

impl Player {
    /// Creates a player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, engine: Engine::new(&NETWORK, Table::new()) }
    }

    /// Returns a legal move for the side to move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        let state = game.state();
        let clock = Clock::start(context.limits());
        if let Some(winning) = state.winning_move() {
            return Some(cell_of(winning));
        }
        let roll = context.random_fraction();
        let lookahead = self.difficulty.lookahead(roll);
        if lookahead == Lookahead::Deep {
            let clock = clock.with_nodes(self.difficulty.nodes());
            let is_perfect = self.difficulty == Difficulty::PERFECT;
            if is_perfect {
                self.engine.root_noise = RootNoise::new(state.mark_count(), roll);
            }
            let ranked = self.engine.rank(state, state.moves(), true, clock);
            let best = cell_of(ranked.first()?.played);
            return Some(if is_perfect { pick_symmetric_move(game, best, roll) } else { best });
        }
        let rated: Vec<_> = if self.difficulty.notices(REPLY_RAMP, roll) {
            let depth = lookahead.max(Lookahead::TheirWin) as i32;
            let scored = self.engine.score_moves(state, state.moves(), depth, clock);
            scored.into_iter().map(|scored| (scored.played, rating(scored.score))).collect()
        } else if self.difficulty.notices(OWN_BOARD_RAMP, roll) {
            state.moves().map(|played| (played, small_board_rating(state, played))).collect()
        } else {
            state.moves().map(|played| (played, 0.0)).collect()
        };
        context.pick_noisy(&rated, MAX_NOISE * self.difficulty.noise()).map(cell_of)
    }
}

/// Returns one of the moves that are symmetric to `cell`, selected by the random `roll` in
/// `0.0..1.0`.
fn pick_symmetric_move(game: &Game, cell: Cell, roll: f64) -> Cell {
    let alike = Symmetries::of_ultimate(game).images(cell);
    alike.get((roll * alike.len() as f64) as usize).copied().unwrap_or(cell)
}

/// Converts a search score to log-odds of winning, clamped so that a noisy player can still walk
/// into a loss.
fn rating(score: Score) -> f64 {
    log_odds(score).clamp(-8.0, 8.0)
}

/// Rates a move, in log-odds, only by its effect on its own small board: winning it, making a new
/// threat in it, or neither. Where the move sends the opponent is ignored.
fn small_board_rating(state: &State, played: Move) -> f64 {
    let after = state.after(played);
    if after.won[1] != state.won[0] {
        5.0
    } else if after.captures(1, played.board()) != state.captures(0, played.board()) {
        1.5
    } else {
        0.0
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Mark;

    #[test]
    fn the_top_level_opens_on_any_of_the_cells_that_are_alike() {
        let game = Game::new(Mark::X);
        let corner = crate::ultimate::cell(5, 7).unwrap();
        let alike: BTreeSet<_> = (0..8)
            .map(|eighth| pick_symmetric_move(&game, corner, f64::from(eighth) / 8.0))
            .collect();
        assert_eq!(alike, [1, 3, 7, 9].map(|spot| crate::ultimate::cell(5, spot).unwrap()).into());
    }

    #[test]
    fn a_position_with_no_history_is_not_taken_for_the_empty_board() {
        let game = "51 12".parse::<Game>().unwrap().without_history();
        let best = crate::ultimate::cell(2, 1).unwrap();
        assert!(
            (0..8).all(|eighth| pick_symmetric_move(&game, best, f64::from(eighth) / 8.0) == best)
        );
    }
}
