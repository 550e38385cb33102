//! How easy a position is to lose, where it is too big for [`Traps`](super::traps::Traps).

use crate::board::Game;
use crate::engine::{Aim, Clock, Verdict};

use super::RootSearch;
use super::heuristic::heuristic_scores;

/// How far to look for the loss after a move. On 5x5 less finds few traps, and more finds no more.
const PLIES: u8 = 8;

/// How likely the side to move is to pick a move that loses, in thousandths.
pub(super) fn risk_of_slip(game: &Game, clock: &Clock) -> u32 {
    if clock.is_expired() {
        return 0;
    }
    let search = RootSearch::new(game, Aim::Every, || 0).search_to_depth(PLIES, clock);
    let scores = heuristic_scores(game, 2);
    let mut of_all = 0.0;
    let mut of_slips = 0.0;
    for found in search.into_moves() {
        let score = f64::from(scores[game.rules().index(found.cell)]);
        // Squared, because players mostly pick among the few moves that look best.
        let appeal = score * score * found.equivalents.len() as f64;
        of_all += appeal;
        // A loss in one is a plain threat left open, which few players miss.
        if matches!(found.verdict(), Verdict::Loss(2..)) {
            of_slips += appeal;
        }
    }
    (1000.0 * of_slips / of_all) as u32
}
