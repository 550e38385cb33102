//! Alpha-beta search, which keeps its table from move to move.
//!
//! Late moves are searched less deeply, but none is left out, so a win or a loss is a proof.

use crate::search::move_list::{Candidate, pick_best};
use crate::search::score::{self, PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::search::table::{Bound, Entry, Table};
use crate::search::{Aborted, Clock, Verdict};

use super::features::{Weights, estimate};
use super::state::{Move, State, finishing};

/// The score for odds of e to 1.
pub(crate) const UNIT: f32 = 400.0;
/// A position that scores this much over beta for each move of depth is not searched.
const REVERSE_FUTILITY_MARGIN: Score = 130;

#[derive(Clone)]
pub(crate) struct Search {
    table: Table,
    weights: Weights,
    /// For each side and move: how often it has been the best of late.
    history: [[i32; 256]; 2],
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<Move>>,
}

/// The scores between which a search must be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

/// A move, and the latest that was found of it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub played: Move,
    pub score: Score,
}

impl ScoredMove {
    pub fn verdict(self) -> Verdict {
        score::verdict(self.score)
    }
}

impl Search {
    pub fn new(weights: &Weights) -> Self {
        Self { table: Table::new(), weights: *weights, history: [[0; 256]; 2], moves: Vec::new() }
    }

    /// `moves` with the best first, from deeper and deeper searches until the clock is spent or
    /// nothing is left to decide.
    pub fn rank(
        &mut self,
        state: &State,
        moves: impl Iterator<Item = Move>,
        clock: &mut Clock,
    ) -> Vec<ScoredMove> {
        self.history = self.history.map(|side| side.map(|count| count / 4));
        let mut scored = self.score_moves(state, moves, 1, &mut Clock::unlimited());
        scored.sort_by_key(|scored| -scored.score);
        // Reductions shorten some lines, so the end of the game takes more than its length to reach.
        for depth in 2..=i32::from(state.moves_left()) + 6 {
            let is_open = scored.iter().filter(|scored| scored.score > -PROVEN).count() > 1
                && scored[0].score < PROVEN;
            if !is_open || self.deepen(state, &mut scored, depth, clock).is_err() {
                break;
            }
        }
        scored.sort_by_key(|scored| if is_proof(scored.score) { -scored.score } else { 0 });
        scored
    }

    /// The exact score of each of `moves` at `depth`, or at the greatest that the clock allows.
    pub fn score_moves(
        &mut self,
        state: &State,
        moves: impl Iterator<Item = Move>,
        depth: i32,
        clock: &mut Clock,
    ) -> Vec<ScoredMove> {
        let mut scored: Vec<_> = moves.map(|played| ScoredMove { played, score: 0 }).collect();
        for depth in 1..=depth {
            let mut deeper = scored.clone();
            for entry in &mut deeper {
                match self.try_move(state, entry.played, depth, 1 - PROVEN, PROVEN - 1, clock) {
                    Ok(score) => entry.score = score,
                    Err(Aborted) => return scored,
                }
            }
            scored = deeper;
        }
        scored
    }

    /// A move takes the lead only after a full search has shown it better.
    fn deepen(
        &mut self,
        state: &State,
        scored: &mut [ScoredMove],
        depth: i32,
        clock: &mut Clock,
    ) -> Result<(), Aborted> {
        let mut best = 1 - PROVEN;
        for tried in 0..scored.len() {
            if scored[tried].score > -PROVEN && best < PROVEN {
                let window = Window { alpha: best, beta: PROVEN - 1 };
                scored[tried].score =
                    self.try_later_move(state, scored[tried].played, tried, depth, window, clock)?;
                if scored[tried].score > best {
                    best = scored[tried].score;
                    scored[..=tried].rotate_right(1);
                }
            }
        }
        Ok(())
    }

    fn try_move(
        &mut self,
        state: &State,
        played: Move,
        depth: i32,
        alpha: Score,
        beta: Score,
        clock: &mut Clock,
    ) -> Result<Score, Aborted> {
        self.search(&state.after(played), depth - 1, -beta, -alpha, clock).map(for_previous_move)
    }

    /// For a move that `tried` others have gone before: first a cheap test of whether it beats
    /// alpha at all, and only then a full search.
    fn try_later_move(
        &mut self,
        state: &State,
        played: Move,
        tried: usize,
        depth: i32,
        Window { alpha, beta }: Window,
        clock: &mut Clock,
    ) -> Result<Score, Aborted> {
        if tried > 0 {
            let reduction =
                if depth >= 3 { (tried + 1).ilog2() as i32 * depth.ilog2() as i32 / 3 } else { 0 };
            let score = self.try_move(state, played, depth - reduction, alpha, alpha + 1, clock)?;
            if score <= alpha || is_proof(score) || reduction == 0 && score >= beta {
                return Ok(score);
            }
        }
        self.try_move(state, played, depth, alpha, beta, clock)
    }

    fn search(
        &mut self,
        state: &State,
        depth: i32,
        alpha: Score,
        beta: Score,
        clock: &mut Clock,
    ) -> Result<Score, Aborted> {
        if state.is_lost() {
            return Ok(-win_in(0));
        }
        if state.winning_move().is_some() {
            return Ok(win_in(1));
        }
        if !state.can_still_win(0) && !state.can_still_win(1) {
            return Ok(0);
        }
        let estimate = |weights| (UNIT * estimate(state, weights)) as Score;
        if depth <= 0 {
            return Ok(estimate(&self.weights));
        }
        clock.count_node()?;
        let known = self.table.get(state.key());
        if let Some(entry) = known
            && entry.settles(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        if depth <= 4
            && beta == alpha + 1
            && estimate(&self.weights) - REVERSE_FUTILITY_MARGIN * depth >= beta
        {
            return Ok(beta);
        }
        let first = self.moves.len();
        let side = state.parity();
        let history = &self.history[side];
        let priority = |played: Move| match known {
            Some(entry) if entry.best == played.0.into() => i32::MAX,
            _ => history[usize::from(played.0)] + static_priority(state, played),
        };
        self.moves
            .extend(state.moves().map(|played| Candidate { priority: priority(played), played }));
        let entry = self.search_moves(state, first, depth, Window { alpha, beta }, clock);
        self.moves.truncate(first);
        let entry = entry?;
        if entry.bound != Bound::Upper {
            let count = &mut self.history[side][entry.best];
            *count += (1024 - *count) * depth.min(16) / 128;
        }
        self.table.put(state.key(), entry);
        Ok(entry.score)
    }

    fn search_moves(
        &mut self,
        state: &State,
        first: usize,
        depth: i32,
        Window { alpha, beta }: Window,
        clock: &mut Clock,
    ) -> Result<Entry, Aborted> {
        let mut score = Score::MIN;
        let mut best = Move::default();
        for tried in 0..self.moves.len() - first {
            let played = pick_best(&mut self.moves[first + tried..]);
            let window = Window { alpha: alpha.max(score), beta };
            let found = self.try_later_move(state, played, tried, depth, window, clock)?;
            if found > score {
                score = found;
                best = played;
            }
            if score >= beta {
                break;
            }
        }
        Ok(Entry { score, depth, best: best.0.into(), bound: Bound::of(score, alpha, beta) })
    }
}

/// How good a move looks with no search: it should win its board, and give nothing away.
pub(super) fn static_priority(state: &State, played: Move) -> i32 {
    let board = played.board();
    let spot = played.spot();
    let has = |set: u16, place: usize| i32::from(set >> place & 1);
    let gives = if has(state.closed, spot) == 1 {
        900
    } else {
        600 * i32::from(state.captures(1, spot) != 0)
    };
    let threatens =
        finishing(state.marks[0][board] | 1 << spot) & state.empty(board) & !(1 << spot) != 0;
    1000 * has(state.captures(0, board), spot)
        + 200 * has(state.captures(1, board), spot)
        + 200 * i32::from(threatens)
        - gives
}
