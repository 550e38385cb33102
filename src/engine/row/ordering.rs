//! Move ordering. A move's priority is its logit from the network's policy head, plus bonuses from
//! the killer and history heuristics.

use crate::engine::alphabeta::Candidate;

use super::board::ShapeBoard;
use super::points::{POINTS, Point, Points};
use super::{Engine, PLY};

/// The most that the history heuristic adds to a move's priority or subtracts from it, in points of
/// score.
const MAX_HISTORY_BONUS: i32 = 512;
/// The bonus to the priority of the killer move, in points of score.
const KILLER_BONUS: i32 = 190;

/// The tables of the killer and history heuristics, which try a move earlier if it caused a beta
/// cutoff elsewhere in the search.
pub(super) struct History {
    /// The history bonus of each move, indexed by side and point: a moving average that rises when
    /// the move causes a beta cutoff, and falls when a later move does.
    bonuses: Box<[[i32; POINTS]; 2]>,
    /// The killer move for each ply from the root: the last move to cause a beta cutoff there.
    killers: [Point; 64],
}

impl History {
    pub fn new() -> Self {
        Self { bonuses: Box::new([[0; POINTS]; 2]), killers: [0; 64] }
    }

    fn bonus(&self, board: &ShapeBoard, point: Point) -> i32 {
        let is_killer = self.killers[board.ply() % self.killers.len()] == point;
        self.bonuses[board.mover()][point % POINTS] + i32::from(is_killer) * KILLER_BONUS
    }

    /// Records that `best` caused a beta cutoff, after the moves in `others` failed to.
    pub fn record_cutoff(
        &mut self,
        board: &ShapeBoard,
        best: Point,
        others: impl Iterator<Item = Point>,
        depth: i32,
    ) {
        self.killers[board.ply() % self.killers.len()] = best;
        let mut update = |point: Point, target: i32| {
            let bonus = &mut self.bonuses[board.mover()][point % POINTS];
            // Move about 2% of the way to the target for each ply of depth, up to eight plies.
            *bonus += (target - *bonus) * depth.clamp(PLY / 4, 8 * PLY) * 3 / (128 * PLY);
        };
        for point in others {
            update(point, -MAX_HISTORY_BONUS);
        }
        update(best, MAX_HISTORY_BONUS);
    }
}

impl Engine<'_> {
    /// Returns `moves` sorted by the policy head, the most likely first.
    pub(super) fn sorted_by_policy(&mut self, moves: Points) -> Vec<Point> {
        let mut points: Vec<_> = moves.iter().collect();
        if points.len() > 1 {
            self.accumulator.policy(&self.board, moves).sort(&mut points);
        }
        points
    }

    /// Pushes the position's moves onto the move stack with their priorities: every defence if
    /// `threatened`, and otherwise the moves that the policy head rates as likely. Returns the
    /// highest priority. `table_move` counts toward that, but is not pushed, since it has been
    /// searched.
    pub(super) fn push_moves(&mut self, table_move: Option<Point>, threatened: bool) -> i32 {
        let table_move_set = table_move.map_or(Points::default(), Points::only);
        let allowed =
            if threatened { self.board.defences() | table_move_set } else { self.board.empty() };
        let policy = self.accumulator.policy(&self.board, allowed);
        let moves = if threatened {
            allowed
        } else {
            policy.likely(self.pruning.policy_margin) | table_move_set
        };
        let mut top_priority = i32::from(i16::MIN);
        for point in moves.iter() {
            let priority = policy.priority(point) + self.history.bonus(&self.board, point);
            top_priority = top_priority.max(priority);
            if table_move != Some(point) {
                self.moves.push(Candidate { priority, played: point });
            }
        }
        top_priority
    }
}
