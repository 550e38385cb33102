//! What the network thinks of a position's moves, worked out a row of the board at a time.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16, mask32x16};

use crate::engine::network::{HEAD_ONE, ONE, Vectors};

use super::network::{BLOCKS, Network, Neurons};
use super::points::{POINTS, Point, Points, STRIDE};

/// No cell's priority is further from zero than this.
const MOST: i32 = 100 * ONE;
/// That of a point which is not among the moves.
const NO_MOVE: i32 = -2 * MOST;

pub(super) struct Policy<'a> {
    network: &'a Network,
    moves: Points,
    recent: [Point; 2],
    /// By row and column: the part of a priority that comes from the cell's neurons.
    rows: [[i32; STRIDE]; STRIDE],
}

impl<'a> Policy<'a> {
    #[inline(always)]
    pub fn new(network: &'a Network, moves: Points, recent: [Point; 2]) -> Self {
        Self { network, moves, recent, rows: [[NO_MOVE; STRIDE]; STRIDE] }
    }

    /// `slots` says where each point's neurons are in `cells`.
    #[inline(always)]
    pub fn rate<S: Simd>(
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
            let totals = halved::<_, 2, 1>(halved::<_, 4, 2>(halved::<_, 8, 4>(halved(sums))))[0];
            let priorities = (totals >> HEAD_ONE.ilog2()).clamp(-MOST, MOST);
            mask32x16::from_bitmask(simd, wanted.into())
                .select(priorities, i32x16::splat(simd, NO_MOVE))
                .store_array(&mut self.rows[row]);
        }
    }

    /// The log-odds that `point` is the best move, on the scale of a score.
    pub fn priority(&self, point: Point) -> i32 {
        self.rows.as_flattened()[point % POINTS] + self.network.nearness(point, self.recent)
    }

    /// Puts the likeliest of `points` first.
    pub fn sort(&self, points: &mut [Point]) {
        points.sort_by_cached_key(|&point| -self.priority(point));
    }

    /// The moves whose cells come within `margin` of the best cell.
    pub fn likely(&self, margin: i32) -> Points {
        dispatch!(self.network.level, simd => {
            let mut best = i32x16::splat(simd, -MOST);
            for row in &self.rows {
                best = best.max(i32x16::load_array_ref(simd, row));
            }
            let floor = best.reduce_max() - margin;
            let mut likely = Points::default();
            for (place, row) in self.rows.iter().enumerate() {
                let above = i32x16::load_array_ref(simd, row).simd_gt(floor).to_bitmask();
                likely.0[place / 4] |= above << (place % 4 * STRIDE);
            }
            likely
        })
    }
}

/// Adds neighbouring lanes, so that each two vectors fit in one. Four rounds of that turn sixteen
/// vectors into their sixteen totals, for far less than totalling each would cost.
#[inline(always)]
fn halved<S: Simd, const N: usize, const HALF: usize>(
    vectors: [i32x16<S>; N],
) -> [i32x16<S>; HALF] {
    let mut halved = [vectors[0]; HALF];
    for (sum, &[low, high]) in halved.iter_mut().zip(vectors.as_chunks().0) {
        *sum = low.unzip_low(high) + low.unzip_high(high);
    }
    halved
}
