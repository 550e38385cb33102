//! [`Search`]: the computer player of k in a row that searches the game tree.

use crate::board::{Cell, Game};
use crate::engine::row::{Memory, RootSearch, is_big_empty_board};
use crate::engine::{Aim, Clock};

use super::difficulty::Lookahead;
use super::{Context, Difficulty, Strategy, long_lines, shortlist};

/// A computer player of k in a row (every variant but Ultimate) that searches as far ahead as its
/// difficulty allows.
///
/// At [`Difficulty::PERFECT`] it takes the fastest win that it can prove, and the slowest loss.
/// Among proven draws it picks one that invites a mistake, except under misère. With nine cells
/// left or fewer, it picks among any equal moves those most likely to win against random
/// replies.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    difficulty: Difficulty,
}

impl Search {
    /// Creates a player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty }
    }
}

impl Strategy for Search {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        let roll = context.random_fraction();
        let lookahead = self.difficulty.lookahead(roll);
        if lookahead == Lookahead::Deep && !is_big_empty_board(game) {
            let is_perfect = self.difficulty == Difficulty::PERFECT;
            let clock = Clock::start(context.limits()).with_nodes(self.difficulty.nodes());
            let search = RootSearch::new(game, Aim::Move, || context.random_u64() as u8);
            let search = if is_perfect { search.with_root_noise(roll) } else { search };
            // Below Perfect, tables kept from earlier moves would let the search see further than
            // its difficulty allows.
            let memory = if is_perfect { &mut context.memory } else { &mut Memory::default() };
            let mut search = search.search(&clock, memory);
            if is_perfect {
                search = search.prefer_tricky_draws(&clock, || context.random_u64() as u8);
            }
            let mut best = search.best();
            // A short search that sees itself losing can pick an absurd move, so keep only
            // plausible ones unless it has proven a win.
            if !is_perfect
                && game.rules().has_gomoku_threats()
                && search.verdict().value() != Some(1)
            {
                let sensible = long_lines::sensible_moves(game, self.difficulty, context);
                best.retain(|cell| sensible.contains(cell));
            }
            if !best.is_empty() {
                return context.pick(&best);
            }
        }
        if game.rules().has_gomoku_threats() {
            return long_lines::choose(game, self.difficulty, context);
        }
        let moves_with_best_verdict = RootSearch::new(game, Aim::AllMoves, || 0)
            .search_to_depth(lookahead.plies(game.rules()), &Clock::start(context.limits()))
            .moves_with_best_verdict();
        shortlist::pick(game, &moves_with_best_verdict, self.difficulty.shortlist(), context)
    }
}
