//! The incrementally updated first layer of the network: an NNUE-style accumulator.
//!
//! Updates are lazy. Activations are computed only when a position is evaluated, and only for the
//! cells that have changed since the last evaluated position on the search path. Each evaluated
//! position on the path has a frame on a stack.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::engine::network::Vectors;
use crate::engine::score::Score;

use super::board::ShapeBoard;
use super::network::{BLOCKS, Network, Neurons, REGIONS, region_of};
use super::points::{POINTS, Point, Points};
use super::policy::Policy;

/// The accumulator's state for one evaluated position.
#[derive(Clone, Copy)]
struct Frame {
    /// The sum of the empty cells' first-layer activations in each 4x4 region of the board, which
    /// the value and policy heads read.
    regions: [Neurons; REGIONS],
    /// The index of each point's activations in [`Accumulator::cells`].
    slots: [u16; POINTS],
    /// The number of entries of [`Accumulator::cells`] that this position and those before it on
    /// the search path use. Any later entries are stale and can be dropped.
    used: usize,
    /// The number of moves from the root of the search to the position that these activations are
    /// for.
    ply: usize,
    /// The Zobrist key of the position's marks, which shows whether the position is still on the
    /// search path or has been undone.
    key: u64,
}

/// The network's first-layer activations for the evaluated positions on the search path.
pub(super) struct Accumulator<'a> {
    network: &'a Network,
    /// The network's state for each evaluated position on the search path, as a stack. The first is
    /// the root's, and is never popped.
    frames: Vec<Frame>,
    /// The pool of first-layer activations, each for one cell, that `Frame::slots` indexes. Entry 0
    /// is all zeros, and stands for every cell before its first update.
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

    /// Returns the value head's score of `board`, for the side to move.
    pub fn score(&mut self, board: &ShapeBoard) -> Score {
        dispatch!(self.network.level, simd => {
            let last = self.catch_up(simd, board);
            self.network.score(simd, &self.frames[last].regions, board.mover())
        })
    }

    /// Returns the policy head's priorities for `moves` on `board`.
    pub fn policy(&mut self, board: &ShapeBoard, moves: Points) -> Policy<'a> {
        dispatch!(self.network.level, simd => {
            let last = self.catch_up(simd, board);
            let Frame { regions, slots, .. } = &self.frames[last];
            let weights = self.network.policy_weights(simd, regions, board.mover());
            let mut policy = Policy::new(self.network, moves, board.recent());
            policy.compute_logits(simd, weights, slots, &self.cells);
            policy
        })
    }

    /// Brings the accumulator up to date with `board`: pops the frames of positions that have been
    /// undone, pushes one for `board` if it has none, and returns that frame's index in `frames`.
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

    /// Updates the accumulator's top frame to match `board`: removes the activations of the cells
    /// played since that frame's position, and recomputes those of the `touched` cells.
    #[inline(always)]
    fn update_frame<S: Simd>(&mut self, simd: S, board: &ShapeBoard, touched: &[u8]) {
        let Some(frame) = self.frames.last_mut() else { return };
        for point in board.played_since(frame.ply) {
            frame.replace(simd, point, Vectors::zero(simd), &self.cells);
        }
        for point in touched.iter().copied().map(Point::from) {
            let activations = self.network.activations(simd, board, point);
            frame.replace(simd, point, activations, &self.cells);
            frame.slots[point] = self.cells.len() as u16;
            self.cells.push(activations.stored());
        }
        frame.used = self.cells.len();
        frame.ply = board.ply();
        frame.key = board.key_at(board.ply()).unwrap_or_default();
    }
}

impl Frame {
    /// Updates the sum of the region of `point`: subtracts the point's old activations, which are
    /// in `cells`, and adds the new `activations`.
    #[inline(always)]
    fn replace<S: Simd>(
        &mut self,
        simd: S,
        point: Point,
        mut activations: Vectors<S, BLOCKS>,
        cells: &[Neurons],
    ) {
        let region = &mut self.regions[region_of(point)];
        activations.subtract(Vectors::load(simd, &cells[usize::from(self.slots[point % POINTS])]));
        activations.add(Vectors::load(simd, region));
        *region = activations.stored();
    }
}
