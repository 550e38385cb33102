//! Principal-variation search, in which forced moves cost little depth.
//!
//! Under a threat, defences are searched until one holds, so if none does the loss is proven. In a
//! quiet position only the most promising moves are, and the late ones less deeply, so the worst
//! that it can score is [`HOPELESS`].

use crate::engine::alphabeta::{Candidate, pick_best, scout};
use crate::engine::clock::Aborted;
use crate::engine::score::{HOPELESS, PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::engine::table::{Bound, Entry};

use super::moves::Situation;
use super::points::{NOWHERE, Point};
use super::shapes::Force;
use super::{Engine, PLY};

/// The depth that an answer to a threat costs.
const DEFENCE: i32 = 10;
/// A threat is still answered this far past the end of the depth.
const THREAT_EXTENSION: i32 = PLY;
/// A position that scores this much over beta for each unit of depth is not searched.
const REVERSE_FUTILITY_MARGIN: Score = 5;
/// A position that is not in the table has no best move to start from, and gets this much less.
const TABLE_MISS_REDUCTION: i32 = 20;
/// A four that leads to no win is most often only a delay, and gets this much less.
const FOUR_REDUCTION: i32 = 12;

impl Engine<'_> {
    /// The score of playing `point`. The window must lie inside the proven scores.
    pub(super) fn try_move(
        &mut self,
        point: Point,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        let key = self.board.key_after(point);
        if depth > 0 {
            self.tables.scores.prefetch(key);
        }
        self.tables.leaves.prefetch(key);
        self.board.play(point);
        let score = self.search(depth, -beta, -alpha);
        self.board.undo();
        score.map(for_previous_move)
    }

    /// For a move that comes after `tried` others, with a priority so far `behind` the highest.
    pub(super) fn reduction(&self, point: Point, tried: usize, behind: i32, depth: i32) -> i32 {
        let is_four = self.board.forcing(self.board.mover(), Force::Four).contains(point);
        self.pruning.late_moves.of(tried, behind, depth) + FOUR_REDUCTION * i32::from(is_four)
    }

    fn search(&mut self, mut depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        self.clock.count_node()?;
        let threatened = match self.board.situation() {
            Situation::Decided(score) => return Ok(score),
            Situation::Block(point) => return self.try_move(point, depth, alpha, beta),
            Situation::Threatened => true,
            Situation::Quiet if self.board.empty().is_empty() => return Ok(0),
            Situation::Quiet => false,
        };
        let horizon = if threatened { -THREAT_EXTENSION } else { 0 };
        if depth <= horizon {
            return self.leaf_score();
        }
        let known = self.tables.scores.get(self.board.key());
        if let Some(entry) = known
            && entry.settles(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        let own = self.leaf_score()?;
        if is_proof(own) {
            return Ok(own);
        }
        let estimate = corrected(own, known);
        if !threatened && estimate - REVERSE_FUTILITY_MARGIN * depth >= beta {
            return Ok(estimate);
        }
        // A side that looks ahead, but is under a threat, must still show that it has an answer.
        let is_trusted = estimate < alpha || !threatened;
        if beta == alpha + 1 && is_ordinary(alpha) && is_trusted {
            depth -= (estimate - alpha).abs() / self.pruning.score_per_depth;
            if depth <= horizon {
                return Ok(estimate);
            }
        }
        if known.is_none() && depth >= 2 * PLY {
            depth -= TABLE_MISS_REDUCTION;
        }
        let first = self.moves.len();
        let hint = known.map(|entry| entry.best).filter(|&best| self.board.empty().contains(best));
        let entry = self.search_moves(hint, threatened, depth, alpha, beta);
        self.moves.truncate(first);
        let entry = entry?;
        self.tables.scores.put(self.board.key(), entry);
        Ok(entry.score)
    }

    /// A win by fours, or else the network's score.
    fn leaf_score(&mut self) -> Result<Score, Aborted> {
        let key = self.board.key();
        if let Some(score) = self.tables.leaves.get(key) {
            return Ok(score);
        }
        let score = self.win_by_fours()?.unwrap_or_else(|| self.accumulator.score(&self.board));
        self.tables.leaves.put(key, score);
        Ok(score)
    }

    /// The `hint` was the best when the position was last searched. The moves stay on the stack.
    fn search_moves(
        &mut self,
        hint: Option<Point>,
        threatened: bool,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Aborted> {
        let left = depth - if threatened { DEFENCE } else { PLY };
        // How many moves are worth a search, once one of them does not lose.
        let breadth =
            if threatened { 2 + depth.max(0) / PLY } else { 4 + 2 * depth / PLY } as usize;
        // And how many quiet ones are searched even if they all lose.
        let most_quiet = 3 * breadth.max(6);
        let mut score = if threatened { -win_in(4) } else { HOPELESS };
        let mut best = NOWHERE;
        let mut top = 0;
        let first = self.moves.len();
        self.moves.extend(hint.map(|played| Candidate { priority: i32::MAX, played }));
        for tried in 0.. {
            // Where the hint is enough, the network is never asked about the other moves.
            if tried == usize::from(hint.is_some()) {
                top = self.push_moves(hint, threatened);
            }
            let is_enough = tried >= breadth && score > HOPELESS;
            let gives_up = tried >= most_quiet && !threatened;
            if is_enough || gives_up || first + tried == self.moves.len() {
                break;
            }
            let point = pick_best(&mut self.moves[first + tried..]);
            let floor = alpha.max(score).max(1 - PROVEN);
            let found = if tried == 0 {
                self.try_move(point, left, floor, beta)?
            } else {
                let behind = top - self.moves[first + tried].priority;
                let reduction = self.reduction(point, tried, behind, left);
                let search = |depth, alpha, beta| self.try_move(point, depth, alpha, beta);
                scout(left, reduction, floor, beta, search)?
            };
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

/// The network's `own` score, unless an earlier search has shown it too high or too low.
fn corrected(own: Score, known: Option<Entry>) -> Score {
    match known.filter(|entry| is_ordinary(entry.score)) {
        Some(Entry { bound: Bound::Exact, score, .. }) => score,
        Some(Entry { bound: Bound::Lower, score, .. }) => own.max(score),
        Some(Entry { bound: Bound::Upper, score, .. }) => own.min(score),
        None => own,
    }
}

/// Whether it is one that the network could give: no proof, and not hopeless for either side.
fn is_ordinary(score: Score) -> bool {
    score.abs() < -HOPELESS / 2
}
