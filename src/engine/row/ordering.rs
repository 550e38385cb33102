//! Which moves to try, and which first.

use crate::engine::alphabeta::Candidate;

use super::board::ShapeBoard;
use super::points::{POINTS, Point, Points};
use super::{Engine, PLY};

/// The most that a move's history can add to its priority, or take from it.
const HISTORY: i32 = 512;
const KILLER: i32 = 190;

/// What the search has learnt so far.
pub(super) struct History {
    /// By side and point: how the move has done of late, wherever it was tried.
    counts: Box<[[i32; POINTS]; 2]>,
    /// By the length of the path: the last move to refute one there.
    killers: [Point; 64],
}

impl History {
    pub fn new() -> Self {
        Self { counts: Box::new([[0; POINTS]; 2]), killers: [0; 64] }
    }

    fn bonus(&self, board: &ShapeBoard, point: Point) -> i32 {
        let is_killer = self.killers[board.ply() % self.killers.len()] == point;
        self.counts[board.mover()][point % POINTS] + i32::from(is_killer) * KILLER
    }

    /// `best` has refuted the last move, after `others` failed to.
    pub fn reward(
        &mut self,
        board: &ShapeBoard,
        best: Point,
        others: impl Iterator<Item = Point>,
        depth: i32,
    ) {
        self.killers[board.ply() % self.killers.len()] = best;
        let mut nudge = |point: Point, target: i32| {
            let count = &mut self.counts[board.mover()][point % POINTS];
            // Some 2% of the way for each ply of depth, up to eight.
            *count += (target - *count) * depth.clamp(PLY / 4, 8 * PLY) * 3 / (128 * PLY);
        };
        for point in others {
            nudge(point, -HISTORY);
        }
        nudge(best, HISTORY);
    }
}

impl Engine<'_> {
    /// `moves`, with those that the network likes best first.
    pub(super) fn in_order(&mut self, moves: Points) -> Vec<Point> {
        let mut points: Vec<_> = moves.iter().collect();
        if points.len() > 1 {
            self.accumulator.policy(&self.board, moves).sort(&mut points);
        }
        points
    }

    /// Adds moves to the stack with their priorities: all defences, or else the likely moves.
    /// Returns the highest priority. The `hint` counts toward that, but has been tried and is left out.
    pub(super) fn push_moves(&mut self, hint: Option<Point>, threatened: bool) -> i32 {
        let hinted = hint.map_or(Points::default(), Points::only);
        let allowed = if threatened { self.board.defences() | hinted } else { self.board.empty() };
        let policy = self.accumulator.policy(&self.board, allowed);
        let moves =
            if threatened { allowed } else { policy.likely(self.pruning.unlikely) | hinted };
        let mut top = i32::from(i16::MIN);
        for point in moves.iter() {
            let priority = policy.priority(point) + self.history.bonus(&self.board, point);
            top = top.max(priority);
            if hint != Some(point) {
                self.moves.push(Candidate { priority, played: point });
            }
        }
        top
    }
}
