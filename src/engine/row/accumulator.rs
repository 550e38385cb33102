//! The network's neurons along the path being searched.
//!
//! They are worked out only when they are asked for, and only for the cells that have changed
//! since the last position whose moves were listed. That position has a frame.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32};

use crate::engine::network::{Block, LANES, Vectors};
use crate::engine::score::Score;

use super::board::ShapeBoard;
use super::network::{Network, Neurons};
use super::points::{POINTS, Point, Points};

/// By point. A cell that is not empty has the least.
type Priorities = [Block; POINTS / LANES];

#[derive(Clone, Copy)]
struct Frame {
    /// The sum of all empty cells' neurons.
    pool: Neurons,
    /// By side to move.
    priorities: [Priorities; 2],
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

/// What the network thinks of a position's moves.
pub(super) struct Policy<'a> {
    network: &'a Network,
    priorities: &'a Priorities,
    recent: [Point; 2],
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, board: &ShapeBoard) -> Self {
        let blank = Frame {
            pool: Neurons::default(),
            priorities: [[Block([i16::MIN; LANES]); POINTS / LANES]; 2],
            slots: [0; POINTS],
            used: 0,
            ply: 0,
            key: 0,
        };
        let mut accumulator =
            Self { network, frames: vec![blank], cells: vec![Neurons::default()] };
        let all: Vec<_> = board.empty().iter().map(|point| point as u8).collect();
        dispatch!(network.level, simd => accumulator.update_frame(simd, board, &all));
        accumulator
    }

    /// The estimate for the side to move.
    pub fn score(&mut self, board: &ShapeBoard) -> Score {
        dispatch!(self.network.level, simd => self.score_with(simd, board))
    }

    pub fn policy(&mut self, board: &ShapeBoard) -> Policy<'_> {
        let last = self.last_frame(board);
        if self.frames[last].ply < board.ply() {
            let mut buffer = [0; POINTS];
            let touched = board.touched_since(self.frames[last].ply, &mut buffer);
            self.cells.truncate(self.frames[last].used);
            self.frames.extend_from_within(last..);
            dispatch!(self.network.level, simd => self.update_frame(simd, board, touched));
        }
        let priorities = &self.frames[self.frames.len() - 1].priorities[board.mover()];
        Policy { network: self.network, priorities, recent: board.recent() }
    }

    /// Drops the frames of moves that have been taken back.
    fn last_frame(&mut self, board: &ShapeBoard) -> usize {
        while let [_, .., frame] = &self.frames[..]
            && board.key_at(frame.ply) != Some(frame.key)
        {
            self.frames.truncate(self.frames.len() - 1);
        }
        self.frames.len() - 1
    }

    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, board: &ShapeBoard) -> Score {
        let last = self.last_frame(board);
        let frame = &self.frames[last];
        let old = |point: Point| &self.cells[usize::from(frame.slots[point % POINTS])];
        let mut pool = Vectors::load(simd, &frame.pool);
        for point in board.played_since(frame.ply) {
            pool.subtract(Vectors::load(simd, old(point)));
        }
        for &point in board.touched_since(frame.ply, &mut [0; POINTS]) {
            pool.subtract(Vectors::load(simd, old(point.into())));
            pool.add(self.network.neurons(simd, board, point.into()));
        }
        self.network.score(simd, &pool, board.mover())
    }

    /// Brings the last frame up to date with `board`.
    #[inline(always)]
    fn update_frame<S: Simd>(&mut self, simd: S, board: &ShapeBoard, touched: &[u8]) {
        let Some(frame) = self.frames.last_mut() else { return };
        let mut pool = Vectors::load(simd, &frame.pool);
        for point in board.played_since(frame.ply) {
            pool.subtract(Vectors::load(simd, &self.cells[usize::from(frame.slots[point])]));
            frame.set_priorities(point, [i16::MIN; 2]);
        }
        for point in touched.iter().copied().map(Point::from) {
            let neurons = self.network.neurons(simd, board, point);
            pool.subtract(Vectors::load(simd, &self.cells[usize::from(frame.slots[point])]));
            pool.add(neurons);
            frame.slots[point] = self.cells.len() as u16;
            self.cells.push(neurons.stored());
            frame.set_priorities(point, self.network.priorities(simd, &neurons));
        }
        frame.pool = pool.stored();
        frame.used = self.cells.len();
        frame.ply = board.ply();
        frame.key = board.key_at(board.ply()).unwrap_or_default();
    }
}

impl Frame {
    fn set_priorities(&mut self, point: Point, by_mover: [i16; 2]) {
        for (priorities, priority) in self.priorities.iter_mut().zip(by_mover) {
            priorities[point % POINTS / LANES].0[point % LANES] = priority;
        }
    }
}

impl Policy<'_> {
    /// The log-odds that `point` is the best move, on the scale of a score.
    pub fn priority(&self, point: Point) -> i32 {
        let own = self.priorities[point % POINTS / LANES].0[point % LANES];
        i32::from(own) + self.network.nearness(point, self.recent)
    }

    /// The moves whose cells come within `margin` of the best cell.
    pub fn likely(&self, margin: i16) -> Points {
        dispatch!(self.network.level, simd => {
            let mut best = i16x32::splat(simd, i16::MIN);
            for block in self.priorities {
                best = best.max(block.load(simd));
            }
            let floor = best.reduce_max().saturating_sub(margin);
            let mut likely = Points::default();
            for (place, block) in self.priorities.iter().enumerate() {
                likely.0[place / 2] |= block.load(simd).simd_gt(floor).to_bitmask() << (place % 2 * LANES);
            }
            likely
        })
    }
}
