//! The network's neurons along the path being searched.
//!
//! They are worked out only when they are asked for, and only for the cells that have changed
//! since they were last asked for on this path. Each such position has a frame.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::engine::network::Vectors;
use crate::engine::score::Score;

use super::board::ShapeBoard;
use super::network::{BLOCKS, Network, Neurons, REGIONS, region_of};
use super::points::{POINTS, Point, Points};
use super::policy::Policy;

#[derive(Clone, Copy)]
struct Frame {
    /// For each region: the sum of its empty cells' neurons.
    regions: [Neurons; REGIONS],
    /// By point: where its neurons are in [`Accumulator::cells`].
    slots: [u16; POINTS],
    /// How much of that list this frame and the earlier ones use.
    used: usize,
    ply: usize,
    /// Of the marks, at that ply.
    key: u64,
}

pub(super) struct Accumulator<'a> {
    network: &'a Network,
    /// The first is for the root, and always stays.
    frames: Vec<Frame>,
    /// The first is all zero: what a cell has before the first frame.
    cells: Vec<Neurons>,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, board: &ShapeBoard) -> Self {
        let regions = [Neurons::default(); REGIONS];
        let blank = Frame { regions, slots: [0; POINTS], used: 0, ply: 0, key: 0 };
        let mut accumulator =
            Self { network, frames: vec![blank], cells: vec![Neurons::default()] };
        let all: Vec<_> = board.empty().iter().map(|point| point as u8).collect();
        dispatch!(network.level, simd => accumulator.update_frame(simd, board, &all));
        accumulator
    }

    /// The estimate for the side to move.
    pub fn score(&mut self, board: &ShapeBoard) -> Score {
        dispatch!(self.network.level, simd => {
            let last = self.catch_up(simd, board);
            self.network.score(simd, &self.frames[last].regions, board.mover())
        })
    }

    /// What the network thinks of `moves`.
    pub fn policy(&mut self, board: &ShapeBoard, moves: Points) -> Policy<'a> {
        dispatch!(self.network.level, simd => {
            let last = self.catch_up(simd, board);
            let Frame { regions, slots, .. } = &self.frames[last];
            let weights = self.network.policy_weights(simd, regions, board.mover());
            let mut policy = Policy::new(self.network, moves, board.recent());
            policy.rate(simd, weights, slots, &self.cells);
            policy
        })
    }

    /// Makes the last frame that of `board`, and returns its place.
    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, board: &ShapeBoard) -> usize {
        while let [_, .., frame] = &self.frames[..]
            && board.key_at(frame.ply) != Some(frame.key)
        {
            self.frames.truncate(self.frames.len() - 1);
        }
        let last = self.frames.len() - 1;
        if self.frames[last].ply < board.ply() {
            let mut buffer = [0; POINTS];
            let touched = board.touched_since(self.frames[last].ply, &mut buffer);
            self.cells.truncate(self.frames[last].used);
            self.frames.extend_from_within(last..);
            self.update_frame(simd, board, touched);
        }
        self.frames.len() - 1
    }

    /// Brings the last frame up to date with `board`.
    #[inline(always)]
    fn update_frame<S: Simd>(&mut self, simd: S, board: &ShapeBoard, touched: &[u8]) {
        let Some(frame) = self.frames.last_mut() else { return };
        for point in board.played_since(frame.ply) {
            frame.replace(simd, point, Vectors::zero(simd), &self.cells);
        }
        for point in touched.iter().copied().map(Point::from) {
            let neurons = self.network.neurons(simd, board, point);
            frame.replace(simd, point, neurons, &self.cells);
            frame.slots[point] = self.cells.len() as u16;
            self.cells.push(neurons.stored());
        }
        frame.used = self.cells.len();
        frame.ply = board.ply();
        frame.key = board.key_at(board.ply()).unwrap_or_default();
    }
}

impl Frame {
    /// Puts `neurons` into the sum of the region of `point`, for those that it has among `cells`.
    #[inline(always)]
    fn replace<S: Simd>(
        &mut self,
        simd: S,
        point: Point,
        mut neurons: Vectors<S, BLOCKS>,
        cells: &[Neurons],
    ) {
        let region = &mut self.regions[region_of(point)];
        neurons.subtract(Vectors::load(simd, &cells[usize::from(self.slots[point % POINTS])]));
        neurons.add(Vectors::load(simd, region));
        *region = neurons.stored();
    }
}
