//! The row game's neural network: a value head that scores a position, and a policy head that
//! orders its moves. Both read a first layer that [`accumulator`](super::accumulator) updates
//! incrementally, in the style of NNUE.
//!
//! Each empty cell has its own first-layer activations: the clipped sum of one row of weights for
//! each of its eight views (two sides, four directions).
//!
//! The value head reads two poolings of those: their sum over the board, and each neuron's greatest
//! sum over any 8x8 window, since threats that lie close together are worth more. The policy head
//! takes the dot product of a cell's activations with weights that depend on the sum over the
//! board. So one network serves every size of board.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, i16x32};

use crate::board::MAX_SIDE;
use crate::engine::network::{Block, CEILING, Head, Matrix, ONE, Vectors, Weights};
use crate::engine::score::Score;

use super::board::ShapeBoard;
use super::points::{NOWHERE, Point, STRIDE, Side, distances};
use super::shapes::INPUTS;

/// The number of SIMD blocks in a cell's activations. Half are from X's perspective, and half from
/// O's.
pub(crate) const BLOCKS: usize = 2;
/// The divisor that scales the activations' sum over the board before the heads read it.
pub(crate) const POOL_DIVISOR: u16 = 4;
/// The upper limit of the value head's inputs, which are first-layer activations summed over the
/// board or an 8x8 window and then scaled down.
pub(crate) const POOL_CEILING: u16 = 4095;
const _: () = assert!(MAX_SIDE * MAX_SIDE * CEILING as usize <= u16::MAX as usize);
/// The divisor that scales a neuron's greatest sum over any 8x8 window before the value head reads
/// it.
pub(crate) const PEAK_DIVISOR: u16 = 2;
/// The upper limit of the policy head's inputs, which are the scaled sums over the board.
pub(crate) const CONTEXT_CEILING: i16 = 2 * ONE as i16;
/// The number of regions: the squares of 4x4 cells that tile the board, over each of which the
/// network's activations are summed.
pub(crate) const REGIONS: usize = 16;

/// The greatest distance from a recent move, in rows or columns, that the policy head tells apart.
/// A move further away counts as this far.
const MAX_DISTANCE: usize = 5;
/// The length of a table indexed by [`relative_offset`], which encodes how far a move is from a
/// recent one.
pub(crate) const RELATIVE_OFFSETS: usize = (MAX_DISTANCE + 1) * (MAX_DISTANCE + 1);

/// The number of rows of first-layer weights: [`INPUTS`] rounded up to a power of two, so that a
/// remainder can replace the bounds check.
const ROWS: usize = INPUTS.next_power_of_two();

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/five.weights");
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

/// One number for each first-layer neuron of a cell: activations, sums of them, or weights.
pub(super) type Neurons = [Block; BLOCKS];

/// The quantised weights of the first layer, the policy head and the value head.
pub(crate) struct Network {
    /// The first layer's weights, indexed by network input and then by 0 for a row or column and 1
    /// for a diagonal. An input is one side's pattern along a line, and the first half of the
    /// neurons belongs to that side.
    rows: Vec<[Neurons; 2]>,
    /// The policy head's weights on a cell's activations, before `context` adjusts them to the
    /// position. The first half is for the side to move, and the second for its opponent.
    policy: Neurons,
    /// The matrices that turn the activations' sum over the board into adjustments to the policy
    /// head's weights. Each matrix adjusts sixteen weights.
    context: [Matrix<BLOCKS>; 2 * BLOCKS],
    /// The bonus to a move's priority, in points of score, indexed by its [`relative_offset`] from
    /// the last move and from the move before that.
    nearness: [[i16; RELATIVE_OFFSETS]; 2],
    value_head: Head<{ 2 * BLOCKS }>,
    /// The SIMD instruction set to run with.
    pub(super) level: Level,
}

/// Returns an index for the offset between `point` and a `recent` move, which is the same under
/// rotation and reflection. A `recent` of [`NOWHERE`] counts as the greatest distance.
pub(crate) fn relative_offset(point: Point, recent: Point) -> usize {
    let apart = if recent == NOWHERE { [MAX_DISTANCE; 2] } else { distances(point, recent) };
    let [rows, cols] = apart.map(|distance| distance.min(MAX_DISTANCE));
    rows.max(cols) * (MAX_DISTANCE + 1) + rows.min(cols)
}

/// Returns the row-major index of the 4x4 region that contains `point`.
pub(crate) fn region_of(point: Point) -> usize {
    point / STRIDE % STRIDE / 4 * 4 + point % STRIDE / 4
}

/// Maps the index of a SIMD block of a cell's neurons between the stored order, which has X's
/// neurons first, and the order with those of `side` first. For X the two are the same.
fn block_for_side(side: Side, block: usize) -> usize {
    (block + side * BLOCKS / 2) % BLOCKS
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut weights = Weights::new(file);
        let mut rows = vec![[Neurons::default(); 2]; ROWS];
        rows[..INPUTS].fill_with(|| [weights.blocks(), weights.blocks()]);
        Self {
            rows,
            policy: weights.blocks(),
            context: std::array::from_fn(|_| Matrix::read(&mut weights)),
            nearness: [weights.numbers(), weights.numbers()],
            value_head: Head::read(weights),
            level: Level::new(),
        }
    }

    /// Computes the first-layer activations of the empty cell at `point`.
    #[inline(always)]
    pub(super) fn activations<S: Simd>(
        &self,
        simd: S,
        board: &ShapeBoard,
        point: Point,
    ) -> Vectors<S, BLOCKS> {
        let rows = &self.rows[..ROWS];
        let mut sums = Vectors::zero(simd);
        for side in 0..2 {
            for direction in 0..4 {
                let row = &rows[board.input(point, side, direction) % ROWS][direction / 2];
                for (block, weights) in row.iter().enumerate() {
                    sums.0[block_for_side(side, block)] += weights.load(simd);
                }
            }
        }
        for sum in &mut sums.0 {
            *sum = sum.clamp(0, CEILING);
        }
        sums
    }

    /// Returns the policy head's weights for `mover`. Their dot product with a cell's activations
    /// is the cell's logit.
    #[inline(always)]
    pub(super) fn policy_weights<S: Simd>(
        &self,
        simd: S,
        regions: &[Neurons; REGIONS],
        mover: Side,
    ) -> Vectors<S, BLOCKS> {
        let mut inputs = Neurons::default();
        for (block, sum) in total(simd, regions).0.into_iter().enumerate() {
            inputs[block_for_side(mover, block)]
                .store(scaled(sum, POOL_DIVISOR).min(CONTEXT_CEILING));
        }
        let mut weights = Neurons::default();
        for (block, [low, high]) in self.context.as_chunks().0.iter().enumerate() {
            let low = low.times(simd, &inputs) >> ONE.ilog2();
            let gains = low.saturating_narrow(high.times(simd, &inputs) >> ONE.ilog2());
            weights[block_for_side(mover, block)]
                .store(gains.saturating_add(self.policy[block].load(simd)));
        }
        Vectors::load(simd, &weights)
    }

    /// Returns the bonus to the priority of `point` for its offsets from the last two moves.
    pub(super) fn nearness(&self, point: Point, [last, before]: [Point; 2]) -> i32 {
        i32::from(
            self.nearness[0][relative_offset(point, last)]
                + self.nearness[1][relative_offset(point, before)],
        )
    }

    /// Runs the value head on the activations summed over each 4x4 region of the board, and returns
    /// the score for `mover`.
    #[inline(always)]
    pub(super) fn score<S: Simd>(
        &self,
        simd: S,
        regions: &[Neurons; REGIONS],
        mover: Side,
    ) -> Score {
        let mut inputs = [Block::default(); 2 * BLOCKS];
        for (block, sum) in total(simd, regions).0.into_iter().enumerate() {
            let peak = peak(simd, regions, block);
            inputs[block_for_side(mover, block)].store(scaled(sum, POOL_DIVISOR));
            inputs[BLOCKS + block_for_side(mover, block)].store(scaled(peak, PEAK_DIVISOR));
        }
        self.value_head.score(simd, &inputs)
    }
}

/// Returns the activations' sum over all regions. The sums fit 16 bits only if read as unsigned.
#[inline(always)]
fn total<S: Simd>(simd: S, regions: &[Neurons; REGIONS]) -> Vectors<S, BLOCKS> {
    let mut total = Vectors::zero(simd);
    for region in regions {
        total.add(Vectors::load(simd, region));
    }
    total
}

/// Returns the greatest sum of each neuron in `block` over any window of 2x2 regions (max pooling).
#[inline(always)]
fn peak<S: Simd>(simd: S, regions: &[Neurons; REGIONS], block: usize) -> i16x32<S> {
    let mut peak = i16x32::splat(simd, 0);
    let mut above = [peak; 3];
    for row in regions.as_chunks::<4>().0 {
        for col in 0..3 {
            let pair = row[col][block].load(simd) + row[col + 1][block].load(simd);
            peak = peak.max(above[col] + pair);
            above[col] = pair;
        }
    }
    peak
}

/// Divides the unsigned `sum` by `divisor`, a power of two, and caps it at [`POOL_CEILING`].
#[inline(always)]
fn scaled<S: Simd>(sum: i16x32<S>, divisor: u16) -> i16x32<S> {
    (sum.cast_unsigned() >> divisor.ilog2()).min(POOL_CEILING).cast_signed()
}
