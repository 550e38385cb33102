//! Alpha-beta search, which keeps its table from move to move.
//!
//! Late moves are searched less deeply, but none is left out, so a win or a loss is a proof.

use crate::engine::alphabeta::{Candidate, pick_best, scout};
use crate::engine::score::{PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::engine::table::{Bound, Entry, Table};
use crate::engine::{Aborted, Clock};

use super::network::{Accumulator, Network};
use crate::ultimate::state::{Move, State, finishing};

/// A position is searched one move less deeply for each this much that it scores over beta.
const MARGIN: Score = 60;

#[derive(Clone)]
pub(crate) struct Engine<'a> {
    table: Table,
    network: &'a Network,
    clock: Clock,
    /// For each position on the path being searched.
    accumulators: Vec<Accumulator>,
    /// For each side and move: how often it has been the best of late.
    history: [[i32; 256]; 2],
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<Move>>,
}

/// A position on the path being searched.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// How many moves it is from the root.
    ply: usize,
}

/// A move, and the latest that was found of it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub played: Move,
    pub score: Score,
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network, table: Table) -> Self {
        let accumulators = vec![Accumulator::default(); 82];
        let clock = Clock::unlimited();
        Self { table, network, clock, accumulators, history: [[0; 256]; 2], moves: Vec::new() }
    }

    /// `moves` with the best first, from deeper and deeper searches until the clock is spent or
    /// nothing is left to decide. If `hurry`, the last one that does not lose needs no more search.
    pub fn rank(
        &mut self,
        state: &State,
        moves: impl Iterator<Item = Move>,
        hurry: bool,
        clock: Clock,
    ) -> Vec<ScoredMove> {
        self.history = self.history.map(|side| side.map(|count| count / 4));
        let mut scored = self.score_moves(state, moves, 1, Clock::unlimited());
        scored.sort_by_key(|scored| -scored.score);
        self.clock = clock;
        // Reductions shorten some lines, so the end of the game takes more than its length to reach.
        for depth in 2..=i32::from(state.moves_left()) + 6 {
            let is_open = scored.iter().filter(|scored| scored.score > -PROVEN).count()
                > usize::from(hurry)
                && scored[0].score < PROVEN;
            if !is_open || self.deepen(state, &mut scored, depth).is_err() {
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
        clock: Clock,
    ) -> Vec<ScoredMove> {
        self.clock = clock;
        self.accumulators[0] = self.network.accumulate(state);
        let root = Node { state: *state, ply: 0 };
        let mut scored: Vec<_> = moves.map(|played| ScoredMove { played, score: 0 }).collect();
        for depth in 1..=depth {
            let mut deeper = scored.clone();
            for entry in &mut deeper {
                match self.try_move(&root, entry.played, depth, 1 - PROVEN, PROVEN - 1) {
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
    ) -> Result<(), Aborted> {
        let root = Node { state: *state, ply: 0 };
        let mut best = 1 - PROVEN;
        for tried in 0..scored.len() {
            if scored[tried].score > -PROVEN && best < PROVEN {
                scored[tried].score =
                    self.try_in_turn(&root, scored[tried].played, tried, depth, best, PROVEN - 1)?;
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
        node: &Node,
        played: Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        self.search(node, played, depth - 1, -beta, -alpha).map(for_previous_move)
    }

    /// The score of a move that `tried` others have gone before.
    fn try_in_turn(
        &mut self,
        node: &Node,
        played: Move,
        tried: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        if tried == 0 {
            return self.try_move(node, played, depth, alpha, beta);
        }
        let search = |depth, alpha, beta| self.try_move(node, played, depth, alpha, beta);
        scout(depth, late_move_reduction(tried, depth), alpha, beta, search)
    }

    /// The score of the position after `played`, for the side that is then to move.
    fn search(
        &mut self,
        parent: &Node,
        played: Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        let node = &Node { state: parent.state.after(played), ply: parent.ply + 1 };
        let state = &node.state;
        if state.is_lost() {
            return Ok(-win_in(0));
        }
        if state.winning_move().is_some() {
            return Ok(win_in(1));
        }
        if !state.can_still_win(0) && !state.can_still_win(1) {
            return Ok(0);
        }
        if depth <= 0 {
            return Ok(self.estimate(parent, played, state));
        }
        self.clock.count_node()?;
        let known = self.table.get(state.key());
        if let Some(entry) = known
            && entry.settles(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        let estimate = self.estimate(parent, played, state);
        let surplus = if beta == alpha + 1 { (estimate - beta).max(0) } else { 0 };
        let depth = depth - surplus / MARGIN;
        if depth <= 0 {
            // Nothing was searched, so it claims only half of the surplus.
            return Ok(estimate.midpoint(beta));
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
        let entry = self.search_moves(node, first, depth, alpha, beta);
        self.moves.truncate(first);
        let entry = entry?;
        if entry.bound != Bound::Upper {
            let count = &mut self.history[side][entry.best];
            *count += (1024 - *count) * depth.min(16) / 128;
        }
        self.table.put(state.key(), entry);
        Ok(entry.score)
    }

    /// Also brings the accumulators up to `state`, which is after `played`.
    fn estimate(&mut self, parent: &Node, played: Move, state: &State) -> Score {
        let (earlier, later) = self.accumulators.split_at_mut(parent.ply + 1);
        let before = (&parent.state, &earlier[parent.ply]);
        self.network.advance(before, state, played.board(), &mut later[0])
    }

    fn search_moves(
        &mut self,
        node: &Node,
        first: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Aborted> {
        let mut score = Score::MIN;
        let mut best = Move::default();
        for tried in 0..self.moves.len() - first {
            let played = pick_best(&mut self.moves[first + tried..]);
            let found = self.try_in_turn(node, played, tried, depth, alpha.max(score), beta)?;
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

/// How much less deeply to search a move that `tried` others have gone before.
fn late_move_reduction(tried: usize, depth: i32) -> i32 {
    if depth < 3 {
        return 0;
    }
    let reduction = (tried + 1).ilog2() * depth.ilog2() * 2 / 3;
    (reduction as i32).min(depth - 1)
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
