//! The neural network that scores a position, and says which moves to try first.
//!
//! Each empty cell has its own neurons: a sum of one row of weights for each of its eight views,
//! two sides' in four directions. The score comes from those of all cells added up, and from
//! each neuron's greatest sum in any one quarter or so of the board, since threats that lie together
//! are worth more. A move's priority comes from the neurons of its cell, weighed by what the whole
//! board calls for. So one network serves every size of board.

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

/// The blocks of a cell's neurons. Half are as X sees the game, and half as O does.
pub(crate) const BLOCKS: usize = 2;
/// The sum over all cells is divided by this, and is then no more than [`POOL_CEILING`].
pub(crate) const POOL_DIVISOR: u16 = 4;
pub(crate) const POOL_CEILING: u16 = 4095;
const _: () = assert!(MAX_SIDE * MAX_SIDE * CEILING as usize <= u16::MAX as usize);
/// The greatest sum over a window of eight cells by eight is divided by this, and has the same ceiling.
pub(crate) const PEAK_DIVISOR: u16 = 2;
/// The policy heeds no more of the divided sum over all cells than this.
pub(crate) const CONTEXT_CEILING: i16 = 2 * ONE as i16;
/// Squares of four cells by four.
pub(crate) const REGIONS: usize = 16;

/// Moves this many rows or columns apart are as far apart as any.
const FAR: usize = 5;
/// The ways in which two moves can lie to each other.
pub(crate) const RELATIVE_OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// Room for every input. It is a power of two, so that a remainder can spare the check of an index.
const ROWS: usize = INPUTS.next_power_of_two();

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/five.weights");
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

pub(super) type Neurons = [Block; BLOCKS];

pub(crate) struct Network {
    /// By input: for rows and columns, and then for diagonals. Of each, the first half is for the
    /// side that has the view.
    rows: Vec<[Neurons; 2]>,
    /// The first half is for the side to move, as with the head.
    policy: Neurons,
    /// What each of the policy's weights gains by each neuron's sum over the board: a matrix for each
    /// sixteen of them.
    context: [Matrix<BLOCKS>; 2 * BLOCKS],
    /// What a move's priority gains by how it lies to the last move, and to the one before.
    nearness: [[i16; RELATIVE_OFFSETS]; 2],
    head: Head<{ 2 * BLOCKS }>,
    pub(super) level: Level,
}

/// The number of the way in which `point` lies to a `recent` move, which may be [`NOWHERE`].
pub(crate) fn relative_offset(point: Point, recent: Point) -> usize {
    let apart = if recent == NOWHERE { [FAR; 2] } else { distances(point, recent) };
    let [rows, cols] = apart.map(|distance| distance.min(FAR));
    rows.max(cols) * (FAR + 1) + rows.min(cols)
}

pub(crate) fn region_of(point: Point) -> usize {
    point / STRIDE % STRIDE / 4 * 4 + point % STRIDE / 4
}

/// Where `side` has the block that X has at `block`.
fn seen_by(side: Side, block: usize) -> usize {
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
            head: Head::read(weights),
            level: Level::new(),
        }
    }

    /// Those of `point`, which is empty.
    #[inline(always)]
    pub(super) fn neurons<S: Simd>(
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
                    sums.0[seen_by(side, block)] += weights.load(simd);
                }
            }
        }
        for sum in &mut sums.0 {
            *sum = sum.clamp(0, CEILING);
        }
        sums
    }

    /// What to multiply a cell's neurons by, for the log-odds that it is the best move of `mover`.
    #[inline(always)]
    pub(super) fn policy_weights<S: Simd>(
        &self,
        simd: S,
        regions: &[Neurons; REGIONS],
        mover: Side,
    ) -> Vectors<S, BLOCKS> {
        let mut inputs = Neurons::default();
        for (block, sum) in total(simd, regions).0.into_iter().enumerate() {
            inputs[seen_by(mover, block)].store(scaled(sum, POOL_DIVISOR).min(CONTEXT_CEILING));
        }
        let mut weights = Neurons::default();
        for (block, [low, high]) in self.context.as_chunks().0.iter().enumerate() {
            let low = low.times(simd, &inputs) >> ONE.ilog2();
            let gains = low.saturating_narrow(high.times(simd, &inputs) >> ONE.ilog2());
            weights[seen_by(mover, block)]
                .store(gains.saturating_add(self.policy[block].load(simd)));
        }
        Vectors::load(simd, &weights)
    }

    pub(super) fn nearness(&self, point: Point, [last, before]: [Point; 2]) -> i32 {
        i32::from(
            self.nearness[0][relative_offset(point, last)]
                + self.nearness[1][relative_offset(point, before)],
        )
    }

    /// For `mover`, where `regions` has the sums of the cells' neurons.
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
            inputs[seen_by(mover, block)].store(scaled(sum, POOL_DIVISOR));
            inputs[BLOCKS + seen_by(mover, block)].store(scaled(peak, PEAK_DIVISOR));
        }
        self.head.score(simd, &inputs)
    }
}

/// It fits 16 bits without a sign.
#[inline(always)]
fn total<S: Simd>(simd: S, regions: &[Neurons; REGIONS]) -> Vectors<S, BLOCKS> {
    let mut total = Vectors::zero(simd);
    for region in regions {
        total.add(Vectors::load(simd, region));
    }
    total
}

/// The greatest sums of a `block` over any window: a square of two regions by two.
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

#[inline(always)]
fn scaled<S: Simd>(sum: i16x32<S>, divisor: u16) -> i16x32<S> {
    (sum.cast_unsigned() >> divisor.ilog2()).min(POOL_CEILING).cast_signed()
}
