//! The steps of an alpha-beta search that are the same in both games.

use super::clock::Aborted;
use super::network::ONE;
use super::score::{Score, is_proof};

/// The depth that an ordinary move costs.
pub(crate) const PLY: i32 = 16;

/// A move that waits to be tried.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<M> {
    pub priority: i32,
    pub played: M,
}

/// How much less deeply a move is searched for coming late in the order.
pub(crate) struct Reductions {
    /// It loses so many 1024ths of its depth for each doubling of its lateness, and so many
    /// for each factor of e by which it is less likely than the first.
    pub per_doubling: i32,
    pub per_log_odds: i32,
    /// It is reckoned to have this much more depth than it has, so that shallow ones lose some too.
    pub allowance: i32,
}

impl Reductions {
    /// For a move with a `lateness` of 1 or more, and a priority so far `behind` the highest.
    pub fn of(&self, lateness: usize, behind: i32, depth: i32) -> i32 {
        let for_lateness = self.per_doubling * lateness.ilog2() as i32;
        let for_odds = self.per_log_odds * behind.max(0) / ONE;
        (for_lateness + for_odds) * (depth + self.allowance) / 1024
    }
}

/// Brings the move with the highest priority to the front of `moves`, which must not be empty.
/// That costs less than a sort, since the first few are often the only ones tried.
pub(crate) fn pick_best<M: Copy>(moves: &mut [Candidate<M>]) -> M {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].priority).unwrap_or(0);
    moves.swap(0, best);
    moves[0].played
}

/// The score of a move that others have gone before: first a cheap test of whether it beats `alpha`
/// at all, and only then a full search. `search` takes a depth, an alpha and a beta.
pub(crate) fn scout(
    depth: i32,
    reduction: i32,
    alpha: Score,
    beta: Score,
    mut search: impl FnMut(i32, Score, Score) -> Result<Score, Aborted>,
) -> Result<Score, Aborted> {
    let score = search(depth - reduction, alpha, alpha + 1)?;
    if score <= alpha || is_proof(score) || (reduction == 0 && score >= beta) {
        return Ok(score);
    }
    search(depth, alpha, beta)
}
