//! The player of Ultimate.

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

/// Where on the dial it comes to notice what a move does in its own small board.
const OWN_BOARD: Ramp = Ramp { from: 0.0, always: 30.0 };
/// And what the other side can do next.
const THE_REPLY: Ramp = Ramp { from: 0.0, always: 50.0 };
/// The most noise, in the logarithm of the odds of winning.
const NOISE: f64 = 4.3;

/// Looks ahead as far as its difficulty lets it, and always takes a move that wins the game.
///
/// A weak one goes for small boards, and forgets where it sends the other side. Keep one for a
/// whole game: it reuses what it has searched.
#[derive(Clone)]
pub struct Player {
    difficulty: Difficulty,
    engine: Engine<'static>,
}

impl Player {
    /// A player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, engine: Engine::new(&NETWORK, Table::new()) }
    }

    /// A legal move for the side to move, or `None` if the game is over.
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
            let is_top = self.difficulty == Difficulty::PERFECT;
            if is_top {
                self.engine.root_noise = RootNoise::new(state.mark_count(), roll);
            }
            let ranked = self.engine.rank(state, state.moves(), true, clock);
            let best = cell_of(ranked.first()?.played);
            return Some(if is_top { varied(game, best, roll) } else { best });
        }
        let rated: Vec<_> = if self.difficulty.notices(THE_REPLY, roll) {
            let depth = lookahead.max(Lookahead::TheirWin) as i32;
            let scored = self.engine.score_moves(state, state.moves(), depth, clock);
            scored.into_iter().map(|scored| (scored.played, rating(scored.score))).collect()
        } else if self.difficulty.notices(OWN_BOARD, roll) {
            state.moves().map(|played| (played, own_gain(state, played))).collect()
        } else {
            state.moves().map(|played| (played, 0.0)).collect()
        };
        context.pick_noisy(&rated, NOISE * self.difficulty.noise()).map(cell_of)
    }
}

/// One of the moves that are the same as `cell` by symmetry, picked by `roll`, from 0 to 1.
fn varied(game: &Game, cell: Cell, roll: f64) -> Cell {
    let alike = Symmetries::of_ultimate(game).images(cell);
    alike.get((roll * alike.len() as f64) as usize).copied().unwrap_or(cell)
}

/// A loss counts for only so much, so that the careless can still walk into one.
fn rating(score: Score) -> f64 {
    log_odds(score).clamp(-8.0, 8.0)
}

/// What a move is worth to a player who forgets where it sends the other side.
fn own_gain(state: &State, played: Move) -> f64 {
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
        let alike: BTreeSet<_> =
            (0..8).map(|eighth| varied(&game, corner, f64::from(eighth) / 8.0)).collect();
        assert_eq!(alike, [1, 3, 7, 9].map(|spot| crate::ultimate::cell(5, spot).unwrap()).into());
    }

    #[test]
    fn a_position_with_no_history_is_not_taken_for_the_empty_board() {
        let game = "51 12".parse::<Game>().unwrap().without_history();
        let best = crate::ultimate::cell(2, 1).unwrap();
        assert!((0..8).all(|eighth| varied(&game, best, f64::from(eighth) / 8.0) == best));
    }
}
