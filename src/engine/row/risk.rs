//! Estimates the risk that a player picks a losing move, in positions that are too big for
//! [`Traps`](super::traps::Traps).

use crate::board::Game;
use crate::engine::{Aim, Clock, Verdict};

use super::RootSearch;
use super::heuristic::heuristic_scores;

/// The depth to search for a loss, in plies. On 5x5, less finds few traps, and more finds no more.
const SEARCH_PLIES: u8 = 8;

/// Returns the estimated probability, in thousandths, that the side to move picks a losing move.
/// Returns 0 if `clock` has expired.
pub(super) fn losing_move_risk(game: &Game, clock: &Clock) -> u32 {
    if clock.is_expired() {
        return 0;
    }
    let search = RootSearch::new(game, Aim::AllMoves, || 0).search_to_depth(SEARCH_PLIES, clock);
    let scores = heuristic_scores(game, 2);
    let mut total_weight = 0.0;
    let mut losing_weight = 0.0;
    for root in search.into_moves() {
        let score = f64::from(scores[game.rules().index(root.cell)]);
        // Weight each move by the square of its heuristic score, because players mostly pick among
        // the few moves that look best.
        let weight = score * score * root.equivalents.len() as f64;
        total_weight += weight;
        // A loss in one means leaving an obvious threat unblocked, which few players do.
        if matches!(root.verdict(), Verdict::Loss(2..)) {
            losing_weight += weight;
        }
    }
    (1000.0 * losing_weight / total_weight) as u32
}
