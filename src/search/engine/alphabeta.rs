//! Principal-variation search, in which forced moves cost little depth.
//!
//! Under a threat, defences are searched until one holds, so if none does the loss is proven. In a
//! quiet position only the most promising moves are, and the late ones less deeply, so the worst
//! that it can score is [`HOPELESS`].

use crate::search::clock::Aborted;
use crate::search::move_list::pick_best;
use crate::search::score::{HOPELESS, PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::search::table::{Bound, Entry};

use super::Engine;
use super::eval::Force;
use super::moves::Situation;
use super::points::Point;

/// The depth that a quiet move costs.
pub(super) const PLY: i32 = 4;
/// The depth that an answer to a threat costs.
const DEFENCE: i32 = 2;
/// A threat is still answered this far past the end of the depth.
const THREAT_EXTENSION: i32 = 4 * PLY;
/// A position that scores this much over beta for each unit of depth is not searched.
const REVERSE_FUTILITY_MARGIN: Score = 45;
/// Near the end of the depth, one that scores this much under alpha gets only two moves.
const FUTILITY_MARGIN: Score = 40;
/// A position that is not in the table has no best move to start from, and gets this much less.
const TABLE_MISS_REDUCTION: i32 = 6;

/// The moves of one position, from `first` on the stack.
#[derive(Clone, Copy)]
struct MoveList {
    first: usize,
    threatened: bool,
    /// How many are worth a search, once one of them does not lose.
    breadth: usize,
}

impl Engine<'_> {
    /// The score of playing `point`. The window must lie inside the proven scores.
    fn try_move(
        &mut self,
        point: Point,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        self.board.play(point);
        let score = self.search(depth, -beta, -alpha);
        self.board.undo();
        score.map(for_previous_move)
    }

    /// The same for a move that `tried` others have gone before: first a cheap test of whether it
    /// beats `alpha` at all, and only then a full search.
    pub(super) fn try_later_move(
        &mut self,
        point: Point,
        tried: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        if tried > 0 {
            // A four that leads to no win is most often only a delay.
            let is_four = self.board.forcing(self.board.mover(), Force::Four).contains(point);
            let reduction =
                tried.ilog2() as i32 * (depth + 4 * PLY) / 16 + PLY * i32::from(is_four);
            let reduction = reduction.min(depth - 1).max(0);
            let score = self.try_move(point, depth - reduction, alpha, alpha + 1)?;
            if score <= alpha || is_proof(score) || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        self.try_move(point, depth, alpha, beta)
    }

    fn search(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        self.clock.count_node()?;
        let threatened = match self.board.situation() {
            Situation::Decided(score) => return Ok(score),
            Situation::Block(point) => return self.try_move(point, depth, alpha, beta),
            Situation::Threatened => true,
            Situation::Quiet => false,
        };
        let estimate = self.board.score().clamp(HOPELESS / 2, -HOPELESS / 2);
        let horizon = if threatened { -THREAT_EXTENSION } else { 0 };
        if depth <= horizon {
            return Ok(self.win_by_fours()?.unwrap_or(estimate));
        }
        let known = self.tables.scores.get(self.board.key());
        if let Some(entry) = known
            && entry.settles(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        // A position in the table has had this search already.
        if known.is_none()
            && let Some(win) = self.win_by_fours()?
        {
            return Ok(win);
        }
        if !threatened && depth <= 6 * PLY && estimate - REVERSE_FUTILITY_MARGIN * depth >= beta {
            return Ok(estimate);
        }
        let moves = if threatened { self.board.defences() } else { self.board.empty() };
        if !threatened && moves.is_empty() {
            return Ok(0);
        }
        let depth =
            if known.is_none() && depth >= 4 * PLY { depth - TABLE_MISS_REDUCTION } else { depth };
        let breadth = if threatened {
            1 + depth.max(0) / PLY
        } else if depth <= 2 * PLY && estimate + FUTILITY_MARGIN * depth <= alpha {
            2
        } else {
            10 + 2 * depth / PLY
        };
        let list = MoveList { first: self.moves.len(), threatened, breadth: breadth as usize };
        self.push_moves(moves, known.map(|entry| entry.best), threatened);
        let entry = self.search_moves(list, depth, alpha, beta);
        self.moves.truncate(list.first);
        let entry = entry?;
        self.tables.scores.put(self.board.key(), entry);
        Ok(entry.score)
    }

    fn search_moves(
        &mut self,
        MoveList { first, threatened, breadth }: MoveList,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Aborted> {
        let cost = if threatened { DEFENCE } else { PLY };
        let mut score = if threatened { -win_in(4) } else { HOPELESS };
        let mut best = 0;
        for tried in 0..self.moves.len() - first {
            if tried >= breadth && score > HOPELESS || !threatened && tried >= 3 * breadth.max(6) {
                break;
            }
            let point = pick_best(&mut self.moves[first + tried..]);
            let floor = alpha.max(score).max(1 - PROVEN);
            let found = self.try_later_move(point, tried, depth - cost, floor, beta)?;
            if found > score {
                score = found;
                best = point;
            }

            if score >= beta {
                if !threatened {
                    let failed = self.moves[first..first + tried].iter().map(|tried| tried.played);
                    self.history.reward(&self.board, point, failed, depth);
                }
                break;
            }
        }
        Ok(Entry { score, depth, best, bound: Bound::of(score, alpha, beta) })
    }
}
