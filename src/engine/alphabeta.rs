//! The parts of alpha-beta search that both games share: principal variation search, late move
//! reductions and move ordering.

use super::clock::Aborted;
use super::network::ONE;
use super::score::{Score, is_proof};

/// The number of depth units in one ply. Depths are fractional, so that an extension or a reduction
/// can be less than a ply.
pub(crate) const PLY: i32 = 16;

/// A move that has yet to be searched, with its move-ordering priority. Higher goes first.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<M> {
    pub priority: i32,
    pub played: M,
}

/// The parameters of late move reductions, which search a move less deeply the later it comes in
/// the move order and the less likely the policy head thinks it is.
pub(crate) struct Reductions {
    /// The late move reduction for each doubling of a move's number in the search order, in 1024ths
    /// of the depth.
    pub per_doubling: i32,
    /// The late move reduction for each factor of e by which the policy head rates a move less
    /// likely than the likeliest, in 1024ths of the depth.
    pub per_log_odds: i32,
    /// The amount, in sixteenths of a ply, added to the depth before a late move reduction is taken
    /// as a fraction of it, so that shallow searches are reduced too.
    pub depth_offset: i32,
}

impl Reductions {
    /// Returns the late move reduction, in depth units, for a move. Its `move_number` in the order
    /// counts from 1, and its priority is `priority_gap` below the highest.
    pub fn of(&self, move_number: usize, priority_gap: i32, depth: i32) -> i32 {
        let for_move_number = self.per_doubling * move_number.ilog2() as i32;
        let for_odds = self.per_log_odds * priority_gap.max(0) / ONE;
        (for_move_number + for_odds) * (depth + self.depth_offset) / 1024
    }
}

/// Swaps the move with the highest priority to the front of `moves`, and returns it. `moves` must
/// not be empty. This costs less than a sort, since often only the first few are searched.
pub(crate) fn pick_best<M: Copy>(moves: &mut [Candidate<M>]) -> M {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].priority).unwrap_or(0);
    moves.swap(0, best);
    moves[0].played
}

/// Returns the score of a move other than the first, by principal variation search. A null-window
/// search, at `depth` less `reduction`, tests whether the move beats `alpha`, and only then is it
/// searched in full. `search` takes a depth, an alpha and a beta.
pub(crate) fn pvs_search(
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
