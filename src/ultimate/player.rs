//! The computer player.

use std::fmt;

use crate::ai::{Context, Difficulty, Onset, Sight, Strategy};
use crate::board::Cell;
use crate::search::Clock;
use crate::search::network::log_odds;
use crate::search::score::Score;
use crate::search::table::Table;

use super::network::NETWORK;
use super::search::Search;
use super::state::{Move, State};
use super::{Game, cell_of};

/// Where on the dial it comes to notice what a move does in its own small board.
const OWN_BOARD: Onset = Onset { from: 0.0, always: 30.0 };
/// And what the other side can do next.
const THE_REPLY: Onset = Onset { from: 0.0, always: 50.0 };
/// The most blur, in the logarithm of the odds of winning.
const BLUR: f64 = 3.5;

/// Looks ahead as far as its difficulty lets it, and always takes a move that wins the game.
///
/// A weak one goes for small boards, and forgets where it sends the other side. Keep one for a
/// whole game: it reuses what it has searched.
#[derive(Clone)]
pub struct Player {
    difficulty: Difficulty,
    search: Search<'static>,
}

impl Player {
    /// A player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, search: Search::new(&NETWORK, Table::new()) }
    }

    /// A legal move for the side to move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        let state = game.state();
        let mut clock = Clock::start(context.limits());
        if let Some(winning) = state.winning_move() {
            return Some(cell_of(winning));
        }
        let roll = context.random_fraction();
        let sight = self.difficulty.sight(roll);
        if sight == Sight::Deep {
            let mut clock = clock.with_nodes(self.difficulty.effort());
            let ranked = self.search.rank(state, state.moves(), &mut clock);
            return ranked.first().map(|best| cell_of(best.played));
        }
        let rated: Vec<_> = if self.difficulty.notices(THE_REPLY, roll) {
            let depth = sight.max(Sight::TheirWin) as i32;
            let scored = self.search.score_moves(state, state.moves(), depth, &mut clock);
            scored.into_iter().map(|scored| (scored.played, rating(scored.score))).collect()
        } else if self.difficulty.notices(OWN_BOARD, roll) {
            state.moves().map(|played| (played, own_gain(state, played))).collect()
        } else {
            state.moves().map(|played| (played, 0.0)).collect()
        };
        context.pick_blurred(&rated, BLUR * self.difficulty.blur()).map(cell_of)
    }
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
