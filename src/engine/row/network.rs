//! The neural network that scores a position, and says which moves to try first.
//!
//! Each empty cell has its own neurons: a sum of one row of weights for each of its eight views,
//! two sides' in four directions. A move's priority comes from the neurons of its cell, and the
//! score from those of all cells added up. So one network serves every size of board.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, i32x16};

use crate::board::MAX_SIDE;
use crate::engine::network::{Block, CEILING, HEAD_ONE, Head, ONE, Vectors, Weights};
use crate::engine::score::Score;

use super::board::ShapeBoard;
use super::points::{NOWHERE, Point, Side, distances};
use super::shapes::INPUTS;

/// The blocks of a cell's neurons. Half are as X sees the game, and half as O does.
pub(crate) const BLOCKS: usize = 2;
/// The sum over all cells is divided by this, and is then no more than [`POOL_CEILING`].
pub(crate) const POOL_DIVISOR: u16 = 4;
pub(crate) const POOL_CEILING: u16 = 4095;
const _: () = assert!(MAX_SIDE * MAX_SIDE * CEILING as usize <= u16::MAX as usize);
/// No priority is further from zero than this.
const MOST_PRIORITY: i32 = 100 * ONE;
/// Moves this many rows or columns apart are as far apart as any.
const FAR: usize = 5;
/// The ways in which two moves can lie to each other.
pub(crate) const BEARINGS: usize = (FAR + 1) * (FAR + 1);

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/five.weights");
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

pub(super) type Neurons = [Block; BLOCKS];

pub(crate) struct Network {
    /// By input: for rows and columns, and then for diagonals. Of each, the first half is for the
    /// side that has the view.
    rows: Vec<[Neurons; 2]>,
    /// The first half is for the side to move, as with the head.
    policy: Neurons,
    /// What a move's priority gains by how it lies to the last move, and to the one before.
    nearness: [[i16; BEARINGS]; 2],
    head: Head<BLOCKS>,
    pub(super) level: Level,
}

/// The number of the way in which `point` lies to a `recent` move, which may be [`NOWHERE`].
pub(crate) fn bearing(point: Point, recent: Point) -> usize {
    let apart = if recent == NOWHERE { [FAR; 2] } else { distances(point, recent) };
    let [rows, cols] = apart.map(|distance| distance.min(FAR));
    rows.max(cols) * (FAR + 1) + rows.min(cols)
}

/// Where `side` has the block that X has at `block`.
fn seen_by(side: Side, block: usize) -> usize {
    (block + side * BLOCKS / 2) % BLOCKS
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut weights = Weights::new(file);
        Self {
            rows: (0..INPUTS).map(|_| [weights.blocks(), weights.blocks()]).collect(),
            policy: weights.blocks(),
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
        let mut sums = Vectors::zero(simd);
        for side in 0..2 {
            for direction in 0..4 {
                let row = &self.rows[board.input(point, side, direction)][direction / 2];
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

    /// By side to move: the log-odds that the cell with `neurons` is the best move.
    #[inline(always)]
    pub(super) fn priorities<S: Simd>(&self, simd: S, neurons: &Vectors<S, BLOCKS>) -> [i16; 2] {
        let mut priorities = [0; 2];
        for (mover, priority) in priorities.iter_mut().enumerate() {
            let mut sums = i32x16::splat(simd, 0);
            for (block, weights) in self.policy.iter().enumerate() {
                sums += neurons.0[seen_by(mover, block)].pairwise_dot_product(weights.load(simd));
            }
            *priority =
                (sums.reduce_sum() >> HEAD_ONE.ilog2()).clamp(-MOST_PRIORITY, MOST_PRIORITY) as i16;
        }
        priorities
    }

    pub(super) fn nearness(&self, point: Point, [last, before]: [Point; 2]) -> i32 {
        i32::from(self.nearness[0][bearing(point, last)] + self.nearness[1][bearing(point, before)])
    }

    /// For `mover`, where `pool` is the sum of all cells' neurons. It fits 16 bits without a sign.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, pool: &Vectors<S, BLOCKS>, mover: Side) -> Score {
        let mut inputs = Neurons::default();
        for (block, sum) in pool.0.iter().enumerate() {
            let scaled = (sum.cast_unsigned() >> POOL_DIVISOR.ilog2()).min(POOL_CEILING);
            inputs[seen_by(mover, block)].store(scaled.cast_signed());
        }
        self.head.score(simd, &inputs)
    }
}
