//! Principal variation search (PVS), with a transposition table, late move reductions and reverse
//! futility pruning. Forced blocks cost no depth, and defences cost less than a ply. A leaf is
//! scored by a search for a victory by continuous fours (VCF), and otherwise by the network.
//!
//! Under a threat, defences are searched until one holds, so if none does the loss is proven. In a
//! quiet position only the most promising moves are searched, and the late ones less deeply, so its
//! score is never a proven loss and is at worst [`HOPELESS`].

use crate::engine::alphabeta::{Candidate, pick_best, pvs_search};
use crate::engine::clock::Aborted;
use crate::engine::score::{HOPELESS, PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::engine::table::{Bound, Entry};

use super::moves::Situation;
use super::points::{NOWHERE, Point};
use super::shapes::Force;
use super::{Engine, PLY};

/// The depth that a defence to a threat costs, in sixteenths of a ply.
const DEFENCE_DEPTH_COST: i32 = 10;
/// The distance past the search's depth limit at which a threat is still answered instead of scored
/// statically, in sixteenths of a ply.
const THREAT_EXTENSION: i32 = PLY;
/// The margin for reverse futility pruning, in points of score per sixteenth of a ply of depth. A
/// quiet position whose estimate exceeds beta by the margin is not searched.
const REVERSE_FUTILITY_MARGIN: Score = 5;
/// The internal iterative reduction, in sixteenths of a ply. It applies to a position that is not
/// in the transposition table, and so has no best move to try first.
const TABLE_MISS_REDUCTION: i32 = 20;
/// The extra reduction for a late move that makes a four, in sixteenths of a ply. A four that leads
/// to no win is usually only a delay.
const FOUR_REDUCTION: i32 = 12;

impl Engine<'_> {
    /// Plays `point`, searches the new position to `depth`, undoes the move and returns its score.
    /// `alpha` and `beta` must lie strictly between `-PROVEN` and `PROVEN`.
    pub(super) fn search_move(
        &mut self,
        point: Point,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        let key = self.board.key_after(point);
        if depth > 0 {
            self.tables.transpositions.prefetch(key);
        }
        self.tables.leaf_cache.prefetch(key);
        self.board.play(point);
        let score = self.search(depth, -beta, -alpha);
        self.board.undo();
        score.map(for_previous_move)
    }

    /// Returns the late move reduction for `point`, in sixteenths of a ply. The move comes after
    /// `tried` others, and its priority is `priority_gap` points of score below the highest.
    pub(super) fn reduction(
        &self,
        point: Point,
        tried: usize,
        priority_gap: i32,
        depth: i32,
    ) -> i32 {
        let is_four = self.board.forcing(self.board.mover(), Force::Four).contains(point);
        self.pruning.late_moves.of(tried, priority_gap, depth) + FOUR_REDUCTION * i32::from(is_four)
    }

    /// Returns the negamax score of the position for the side to move (fail-soft).
    fn search(&mut self, mut depth: i32, alpha: Score, beta: Score) -> Result<Score, Aborted> {
        self.clock.count_node()?;
        let threatened = match self.board.situation() {
            Situation::Decided(score) => return Ok(score),
            Situation::Block(point) => return self.search_move(point, depth, alpha, beta),
            Situation::Threatened => true,
            Situation::Quiet if self.board.empty().is_empty() => return Ok(0),
            Situation::Quiet => false,
        };
        let horizon = if threatened { -THREAT_EXTENSION } else { 0 };
        if depth <= horizon {
            return self.leaf_score();
        }
        let stored = self.tables.transpositions.get(self.board.key());
        if let Some(entry) = stored
            && entry.allows_cutoff(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        let static_score = self.leaf_score()?;
        if is_proof(static_score) {
            return Ok(static_score);
        }
        let estimate = corrected_estimate(static_score, stored);
        if !threatened && estimate - REVERSE_FUTILITY_MARGIN * depth >= beta {
            return Ok(estimate);
        }
        // In a null-window search, reduce the depth by how far the estimate is from the window. A
        // side that seems to be ahead but is under a threat must still show that it has a defence.
        let is_trusted = estimate < alpha || !threatened;
        if beta == alpha + 1 && is_ordinary_estimate(alpha) && is_trusted {
            depth -= (estimate - alpha).abs() / self.pruning.score_per_depth;
            if depth <= horizon {
                return Ok(estimate);
            }
        }
        if stored.is_none() && depth >= 2 * PLY {
            depth -= TABLE_MISS_REDUCTION;
        }
        let first = self.moves.len();
        let table_move =
            stored.map(|entry| entry.best).filter(|&best| self.board.empty().contains(best));
        let entry = self.search_moves(table_move, threatened, depth, alpha, beta);
        self.moves.truncate(first);
        let entry = entry?;
        self.tables.transpositions.put(self.board.key(), entry);
        Ok(entry.score)
    }

    /// Returns the position's static score: that of a victory by continuous fours if one is found,
    /// and otherwise the network's estimate. The score is cached.
    fn leaf_score(&mut self) -> Result<Score, Aborted> {
        let key = self.board.key();
        if let Some(score) = self.tables.leaf_cache.get(key) {
            return Ok(score);
        }
        let score = self.vcf_score()?.unwrap_or_else(|| self.accumulator.score(&self.board));
        self.tables.leaf_cache.put(key, score);
        Ok(score)
    }

    /// Searches the position's moves, and returns the entry for the transposition table.
    /// `table_move`, the best move of an earlier search, is tried first. The caller must remove the
    /// generated moves from the move stack.
    fn search_moves(
        &mut self,
        table_move: Option<Point>,
        threatened: bool,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Aborted> {
        let child_depth = depth - if threatened { DEFENCE_DEPTH_COST } else { PLY };
        // Late move pruning: stop after this many moves, provided that one of them does not lose.
        let breadth =
            if threatened { 2 + depth.max(0) / PLY } else { 4 + 2 * depth / PLY } as usize;
        // In a quiet position, stop after this many moves even if they all lose.
        let max_quiet_moves = 3 * breadth.max(6);
        let mut score = if threatened { -win_in(4) } else { HOPELESS };
        let mut best = NOWHERE;
        let mut top_priority = 0;
        let first = self.moves.len();
        self.moves.extend(table_move.map(|played| Candidate { priority: i32::MAX, played }));
        for tried in 0.. {
            // Generate moves only after the table move: if that causes a cutoff, the policy head is
            // never run.
            if tried == usize::from(table_move.is_some()) {
                top_priority = self.push_moves(table_move, threatened);
            }
            let is_enough = tried >= breadth && score > HOPELESS;
            let is_at_limit = tried >= max_quiet_moves && !threatened;
            if is_enough || is_at_limit || first + tried == self.moves.len() {
                break;
            }
            let point = pick_best(&mut self.moves[first + tried..]);
            let floor = alpha.max(score).max(1 - PROVEN);
            let found = if tried == 0 {
                self.search_move(point, child_depth, floor, beta)?
            } else {
                let priority_gap = top_priority - self.moves[first + tried].priority;
                let reduction = self.reduction(point, tried, priority_gap, child_depth);
                let search = |depth, alpha, beta| self.search_move(point, depth, alpha, beta);
                pvs_search(child_depth, reduction, floor, beta, search)?
            };
            if found > score {
                score = found;
                best = point;
            }
            if score >= beta {
                if !threatened {
                    let failed = self.moves[first..first + tried].iter().map(|tried| tried.played);
                    self.history.record_cutoff(&self.board, point, failed, depth);
                }
                break;
            }
        }
        Ok(Entry { score, depth, best, bound: Bound::of(score, alpha, beta) })
    }
}

/// Returns the network's `static_score`, corrected by the `stored` transposition table entry if
/// that shows it to be too high or too low.
fn corrected_estimate(static_score: Score, stored: Option<Entry>) -> Score {
    match stored.filter(|entry| is_ordinary_estimate(entry.score)) {
        Some(Entry { bound: Bound::Exact, score, .. }) => score,
        Some(Entry { bound: Bound::Lower, score, .. }) => static_score.max(score),
        Some(Entry { bound: Bound::Upper, score, .. }) => static_score.min(score),
        None => static_score,
    }
}

/// Returns whether `score` is an ordinary estimate: not a proof, and not [`HOPELESS`] for either
/// side.
fn is_ordinary_estimate(score: Score) -> bool {
    score.abs() < -HOPELESS / 2
}
