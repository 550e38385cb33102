//! Principal-variation search, in which forced moves cost little depth.
//!
//! Under a threat, defences are searched until one holds, so if none does the loss is proven. In a
//! quiet position only the most promising moves are, and the late ones less deeply, so the worst
//! that it can score is [`HOPELESS`].

use crate::search::clock::Aborted;
use crate::search::move_list::pick_best;
use crate::search::score::{HOPELESS, PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::search::table::{Bound, Entry};
use crate::tune::p;

use super::Engine;
use super::shapes::Force;
use super::moves::Situation;
use super::points::{NOWHERE, Point};

/// The depth that a quiet move costs.
pub(super) const PLY: i32 = 16;

/// The moves of one position, from `first` on the stack.
#[derive(Clone, Copy)]
struct MoveList {
    first: usize,
    threatened: bool,
    /// How many are worth a search, once one of them does not lose.
    breadth: usize,
    top: i32,
    estimate: Score,
}

impl Engine<'_> {
    /// The score of playing `point`. The window must lie inside the proven scores.
    pub(super) fn try_move(&mut self, point: Point, depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        self.board.play(point);
        let score = self.search(depth, -beta, -alpha);
        self.board.undo();
        score.map(for_previous_move)
    }

    /// The same for a move that others have gone before: first a cheap test of whether it
    /// beats `alpha` at all, and only then a full search.
    pub(super) fn try_later_move(&mut self, point: Point, reduction: i32, depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        let reduction = reduction.min(depth - p(32, 1)).max(0);
        let score = self.try_move(point, depth - reduction, alpha, alpha + 1)?;
        if score <= alpha || is_proof(score) || (reduction == 0 && score >= beta) {
            return Ok(score);
        }
        self.try_move(point, depth, alpha, beta)
    }

    pub(super) fn reduction(&self, point: Point, tried: usize, behind: i32, depth: i32) -> i32 {
        // A four that leads to no win is most often only a delay.
        let is_four = self.board.forcing(self.board.mover(), Force::Four).contains(point);
        let lateness = tried.ilog2() as i32 * p(2, 64) + behind * p(3, 0) / 256 + p(33, 0);
        lateness * (depth + p(4, 64)) / 1024 + p(5, 16) * i32::from(is_four)
    }

    fn search(&mut self, mut depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        self.clock.count_node()?;
        let threatened = match self.board.situation() {
            Situation::Decided(score) => return Ok(score),
            Situation::Block(point) => return self.try_move(point, depth - p(34, 0), alpha, beta),
            Situation::Threatened => true,
            Situation::Quiet => false,
        };
        let horizon = if threatened { -p(6, 64) } else { 0 };
        if depth <= horizon {
            return Ok(self.win_by_fours()?.unwrap_or_else(|| self.accumulator.score(&self.board)));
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
        if self.board.empty().is_empty() {
            return Ok(0);
        }
        let mut estimate = self.accumulator.score(&self.board);
        if p(35, 0) == 1 && let Some(entry) = known && entry.score > HOPELESS / 2 && entry.score < -HOPELESS / 2 && entry.bound != (if entry.score > estimate { Bound::Upper } else { Bound::Lower }) { estimate = entry.score; }
        let is_pv = beta > alpha + 1;
        if !threatened && depth <= p(7, 96) && estimate - p(8, 230) * depth / 16 - p(36, 0) >= beta {
            return Ok(estimate);
        }
        if !is_pv && (!threatened || p(37, 0) == 1) {
            depth -= (estimate - beta).max(0) * p(9, 0) / 256;
            if depth <= horizon { return Ok(estimate); }
        }
        if !is_pv && p(38, 0) > 0 && alpha > HOPELESS / 2 && alpha < -HOPELESS / 2 {
            depth -= (alpha - estimate).max(0) * p(38, 0) / 256;
            if depth <= horizon { return Ok(estimate); }
        }
        if p(10, 0) > 0 && !threatened && !is_pv && depth >= 3 * PLY && estimate >= beta + p(11, 200) && beta > HOPELESS / 2 {
            self.board.pass();
            let score = self.search(depth - p(10, 0) - depth / 4, -beta, 1 - beta);
            self.board.pass();
            if -score? >= beta { return Ok(beta); }
        }
        if known.is_none() && depth >= p(12, 64) { depth -= p(13, 24); }
        let breadth = if threatened {
            p(39, 1) + depth.max(0) / PLY
        } else if depth <= p(14, 32) && estimate + p(15, 200) * depth / 16 <= alpha {
            2
        } else {
            p(16, 10) + p(17, 32) * depth / 256
        };
        let first = self.moves.len();
        let margin = p(1, 1000) + p(40, 0) * depth / 16;
        let top = self.push_moves(known.map(|entry| entry.best), threatened, margin);
        let list = MoveList { first, threatened, breadth: breadth as usize, top, estimate };
        let entry = self.search_moves(list, depth, alpha, beta);
        self.moves.truncate(list.first);
        let entry = entry?;
        self.tables.scores.put(self.board.key(), entry);
        Ok(entry.score)
    }

    fn search_moves(&mut self, MoveList { first, threatened, breadth, top, estimate }: MoveList, depth: i32, alpha: Score, beta: Score) -> Result<Entry, Aborted> {
        let cost = if threatened { p(18, 8) } else { PLY };
        let mut score = if threatened { -win_in(4) } else { HOPELESS };
        let mut best = NOWHERE;
        for tried in 0..self.moves.len() - first {
            if tried >= breadth && score > HOPELESS || !threatened && tried >= 3 * breadth.max(6) {
                break;
            }
            let point = pick_best(&mut self.moves[first + tried..]);
            let behind = (top - self.moves[first + tried].priority).max(0);
            if tried > 0 && score > HOPELESS && behind > p(19, 2000) + p(30, 100) * depth.max(0) / 16 + ((estimate - alpha) * p(41, 0) / 16).min(0) {
                break;
            }
            let floor = alpha.max(score).max(1 - PROVEN);
            let found = if tried == 0 {
                self.try_move(point, depth - cost, floor, beta)?
            } else {
                let reduction = self.reduction(point, tried, behind, depth - cost) - p(42, 0) * i32::from(beta > alpha + 1);
                self.try_later_move(point, reduction, depth - cost, floor, beta)?
            };
            if found > score {
                score = found;
                best = point;
            }
            if score >= beta {
                if !threatened || p(43, 0) == 1 {
                    let failed = self.moves[first..first + tried].iter().map(|tried| tried.played);
                    self.history.reward(&self.board, point, failed, depth);
                }
                break;
            }
        }
        if p(44, 0) == 1 && score <= alpha && !is_proof(score) { best = NOWHERE; }
        Ok(Entry { score, depth, best, bound: Bound::of(score, alpha, beta) })
    }
}
