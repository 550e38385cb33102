//! The output of the network's policy head: a logit for each move, computed with SIMD for one row
//! of the board at a time.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16, mask32x16};

use crate::engine::network::{HEAD_ONE, ONE, Vectors};

use super::network::{BLOCKS, Network, Neurons};
use super::points::{POINTS, Point, Points, STRIDE};

/// The greatest magnitude of a cell's logit, in points of score.
const MAX_LOGIT: i32 = 100 * ONE;
/// The policy logit of a point that is not one of the moves being rated. It is below every real
/// logit.
const NO_MOVE: i32 = -2 * MAX_LOGIT;

/// The policy head's priorities for a set of moves in one position.
pub(super) struct Policy<'a> {
    network: &'a Network,
    moves: Points,
    recent: [Point; 2],
    /// Each cell's logit, indexed by row and column, without the bonus for nearness to recent
    /// moves.
    rows: [[i32; STRIDE]; STRIDE],
}

impl<'a> Policy<'a> {
    #[inline(always)]
    pub fn new(network: &'a Network, moves: Points, recent: [Point; 2]) -> Self {
        Self { network, moves, recent, rows: [[NO_MOVE; STRIDE]; STRIDE] }
    }

    /// Computes each move's logit, as the dot product of `weights` with its cell's activations.
    /// `slots` has the index of each point's activations in `cells`.
    #[inline(always)]
    pub fn compute_logits<S: Simd>(
        &mut self,
        simd: S,
        weights: Vectors<S, BLOCKS>,
        slots: &[u16; POINTS],
        cells: &[Neurons],
    ) {
        for (row, slots) in slots.as_chunks::<STRIDE>().0.iter().enumerate() {
            let wanted = self.moves.in_row(row);
            if wanted == 0 {
                continue;
            }
            let mut sums = [i32x16::splat(simd, 0); STRIDE];
            for (sum, &slot) in sums.iter_mut().zip(slots) {
                for (block, &weights) in cells[usize::from(slot)].iter().zip(&weights.0) {
                    *sum += block.load(simd).pairwise_dot_product(weights);
                }
            }
            let totals = add_adjacent::<_, 2, 1>(add_adjacent::<_, 4, 2>(add_adjacent::<_, 8, 4>(
                add_adjacent(sums),
            )))[0];
            let priorities = (totals >> HEAD_ONE.ilog2()).clamp(-MAX_LOGIT, MAX_LOGIT);
            mask32x16::from_bitmask(simd, wanted.into())
                .select(priorities, i32x16::splat(simd, NO_MOVE))
                .store_array(&mut self.rows[row]);
        }
    }

    /// Returns the log-odds that `point` is the best move, in points of score: its logit plus the
    /// bonus for nearness to recent moves.
    pub fn priority(&self, point: Point) -> i32 {
        self.rows.as_flattened()[point % POINTS] + self.network.nearness(point, self.recent)
    }

    /// Sorts `points` by descending priority.
    pub fn sort(&self, points: &mut [Point]) {
        points.sort_by_cached_key(|&point| -self.priority(point));
    }

    /// Returns the moves whose logits are within `margin` points of the highest, ignoring nearness.
    pub fn likely(&self, margin: i32) -> Points {
        dispatch!(self.network.level, simd => {
            let mut best = i32x16::splat(simd, -MAX_LOGIT);
            for row in &self.rows {
                best = best.max(i32x16::load_array_ref(simd, row));
            }
            let floor = best.reduce_max() - margin;
            let mut likely = Points::default();
            for (index, row) in self.rows.iter().enumerate() {
                let above = i32x16::load_array_ref(simd, row).simd_gt(floor).to_bitmask();
                likely.0[index / 4] |= above << (index % 4 * STRIDE);
            }
            likely
        })
    }
}

/// Adds adjacent SIMD lanes, which packs each pair of vectors into one. Four rounds turn sixteen
/// vectors into one vector of their totals, for far less than sixteen horizontal sums would cost.
#[inline(always)]
fn add_adjacent<S: Simd, const N: usize, const HALF: usize>(
    vectors: [i32x16<S>; N],
) -> [i32x16<S>; HALF] {
    let mut sums = [vectors[0]; HALF];
    for (sum, &[low, high]) in sums.iter_mut().zip(vectors.as_chunks().0) {
        *sum = low.unzip_low(high) + low.unzip_high(high);
    }
    sums
}
