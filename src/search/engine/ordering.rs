//! Which moves to try, and which first.

use crate::search::move_list::Candidate;

use super::Engine;
use super::board::EvalBoard;
use super::points::{POINTS, Point, Points};

/// The most that a move's history can add to its priority, or take from it.
const HISTORY: i32 = 512;
const KILLER: i32 = 120;
/// In a quiet position, a move whose static priority is this far below the best is left out.
const UNLIKELY: i32 = 600;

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

    fn bonus(&self, board: &EvalBoard, point: Point) -> i32 {
        let is_killer = self.killers[board.ply() % self.killers.len()] == point;
        self.counts[board.mover()][point % POINTS] + i32::from(is_killer) * KILLER
    }

    /// `best` has refuted the last move, after `others` failed to.
    pub fn reward(
        &mut self,
        board: &EvalBoard,
        best: Point,
        others: impl Iterator<Item = Point>,
        depth: i32,
    ) {
        self.killers[board.ply() % self.killers.len()] = best;
        let mut nudge = |point: Point, target: i32| {
            let count = &mut self.counts[board.mover()][point % POINTS];
            *count += (target - *count) * depth.clamp(1, 32) / 256;
        };
        for point in others {
            nudge(point, -HISTORY);
        }
        nudge(best, HISTORY);
    }
}

impl Engine<'_> {
    /// Adds `moves` to the stack with their priorities: under a threat all, and else the likely ones.
    pub(super) fn push_moves(&mut self, moves: Points, hint: Option<Point>, threatened: bool) {
        let first = self.moves.len();
        let mut top = i32::MIN / 2;
        let is_wanted = |static_priority, point, top| {
            threatened || static_priority > top - UNLIKELY || hint == Some(point)
        };
        for point in moves.iter() {
            let static_priority = self.board.static_priority(point);
            top = top.max(static_priority);
            if is_wanted(static_priority, point, top) {
                self.moves.push(Candidate { priority: static_priority, played: point });
            }
        }
        let mut kept = first;
        for place in first..self.moves.len() {
            let Candidate { priority: static_priority, played: point } = self.moves[place];
            if is_wanted(static_priority, point, top) {
                let priority = if hint == Some(point) {
                    i32::MAX
                } else {
                    self.board.priority(point) + self.history.bonus(&self.board, point)
                };
                self.moves[kept] = Candidate { priority, played: point };
                kept += 1;
            }
        }
        self.moves.truncate(kept);
    }
}
