//! Ultimate's alpha-beta search: iterative deepening over a principal variation search, with late
//! move reductions and a transposition table that is kept from move to move.
//!
//! Moves are ordered by the table's best move, the network's policy head and the history heuristic.
//! Unlikely moves are searched less deeply, and are pruned only once another move is found not to
//! lose. So every win or loss that the search reports is a proof.

use crate::engine::alphabeta::{Candidate, PLY, Reductions, pick_best, pvs_search};
use crate::engine::purpose::Purpose;
use crate::engine::score::{PROVEN, Score, for_previous_move, is_proof, win_in};
use crate::engine::table::{Bound, Entry, Table};
use crate::engine::{Aborted, Clock, RootNoise};

use super::history::History;
use super::network::{Accumulator, Network};
use crate::ultimate::state::{Move, State};

/// The reduction, in depth units (see [`PLY`]), for a position that is not in the transposition
/// table and so has no best move to try first. This is an internal iterative reduction.
const TABLE_MISS_REDUCTION: i32 = 27;
/// The extra depth for the first move searched in a position, in sixteenths of a ply.
const FIRST_MOVE_EXTENSION: i32 = 6;
/// The extra depth for a position's only legal move, in sixteenths of a ply.
const ONLY_MOVE_EXTENSION: i32 = 8;
/// The growth, for each sixteenth of a ply of depth, of the [`Pruning::unlikely`] margin: how far a
/// move's priority must trail the highest for the move to be pruned.
const UNLIKELY_PER_DEPTH: i32 = 6;
const LATE_MOVES: Reductions = Reductions { per_doubling: 72, per_log_odds: 72, depth_offset: 136 };

/// The margins of forward pruning.
#[derive(Clone, Copy)]
struct Pruning {
    /// The points of score by which a position's estimate must exceed beta for each ply that its
    /// search is reduced: a gradual form of reverse futility pruning.
    surplus: Score,
    /// The margin by which a move's ordering priority must trail the highest for the move to be
    /// pruned, before the part that grows with depth.
    unlikely: i32,
}

impl Pruning {
    /// Returns the pruning margins for `purpose`. A review of a game's moves reduces the depth less
    /// after a good score than play does, since it looks for the losses that such a score can hide.
    fn of(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Play => Self { surplus: 60, unlikely: 610 },
            Purpose::Review => Self { surplus: 200, unlikely: 400 },
        }
    }
}

/// Ultimate's alpha-beta search, with the tables that it keeps from one search to the next.
#[derive(Clone)]
pub(crate) struct Engine<'a> {
    pruning: Pruning,
    table: Table,
    network: &'a Network,
    clock: Clock,
    pub root_noise: RootNoise,
    /// The network's accumulator for each position on the path being searched, indexed by ply.
    accumulators: Vec<Accumulator>,
    history: History,
    /// A stack of the moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<Move>>,
}

/// A position on the path being searched.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The distance from the root, in plies.
    ply: usize,
}

/// The moves of one position: those on the engine's move stack from index `first` to the top.
#[derive(Clone, Copy)]
struct MoveList {
    first: usize,
    /// The highest ordering priority among a position's moves, ignoring the boost for the
    /// transposition table's move. A move is reduced or pruned by how far it trails this.
    top: i32,
}

/// A root move, with its score from the latest search of it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub played: Move,
    pub score: Score,
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network, table: Table) -> Self {
        let accumulators = vec![Accumulator::default(); 82];
        let clock = Clock::unlimited();
        Self {
            pruning: Pruning::of(Purpose::Play),
            table,
            network,
            clock,
            root_noise: RootNoise::default(),
            accumulators,
            history: History::new(),
            moves: Vec::new(),
        }
    }

    /// Returns an engine with the table size and the pruning for `purpose`: live play, or a review
    /// of a game's moves.
    pub fn for_purpose(network: &'a Network, purpose: Purpose) -> Self {
        let table = Table::with_slots(purpose.table_slots());
        Self { pruning: Pruning::of(purpose), ..Self::new(network, table) }
    }

    /// Searches `moves` by iterative deepening, and returns them with the best first. Stops when
    /// the clock expires, a win is proven or every move loses. If `stop_when_forced`, it also stops
    /// when only one move does not lose.
    pub fn rank(
        &mut self,
        state: &State,
        moves: impl Iterator<Item = Move>,
        stop_when_forced: bool,
        clock: Clock,
    ) -> Vec<ScoredMove> {
        self.history.decay();
        let mut scored = self.score_moves(state, moves, 1, Clock::unlimited());
        scored.sort_by_key(|scored| -scored.score);
        self.clock = clock;
        // Reductions shorten some lines, so reaching the end takes more depth than the moves left.
        for plies in 2..=2 * i32::from(state.moves_left()) + 6 {
            let is_open = scored.iter().filter(|scored| scored.score > -PROVEN).count()
                > usize::from(stop_when_forced)
                && scored[0].score < PROVEN;
            if !is_open || self.deepen(state, &mut scored, plies * PLY).is_err() {
                break;
            }
        }
        scored.sort_by_key(|scored| if is_proof(scored.score) { -scored.score } else { 0 });
        scored
    }

    /// Returns a score for each of `moves`, from its own full-window search to a depth of `plies`.
    /// If the clock expires, the scores are those of the last complete iteration.
    pub fn score_moves(
        &mut self,
        state: &State,
        moves: impl Iterator<Item = Move>,
        plies: i32,
        clock: Clock,
    ) -> Vec<ScoredMove> {
        self.clock = clock;
        self.accumulators[0] = self.network.accumulate(state);
        let root = Node { state: *state, ply: 0 };
        let mut scored: Vec<_> = moves.map(|played| ScoredMove { played, score: 0 }).collect();
        for depth in (1..=plies).map(|plies| plies * PLY) {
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

    /// Runs one iteration at the root, to `depth`, and moves each new best move to the front of
    /// `scored`. A move takes the lead only after a full search has shown it better.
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
                let played = scored[tried].played;
                let root_noise = self.root_noise;
                let mut search =
                    |depth, alpha, beta| self.try_move(&root, played, depth, alpha, beta);
                scored[tried].score = root_noise.score(played.0.into(), best, |alpha| {
                    if tried == 0 {
                        search(depth, alpha, PROVEN - 1)
                    } else {
                        pvs_search(
                            depth,
                            LATE_MOVES.of(tried + 1, 0, depth),
                            alpha,
                            PROVEN - 1,
                            search,
                        )
                    }
                })?;
                if scored[tried].score > best {
                    best = scored[tried].score;
                    scored[..=tried].rotate_right(1);
                }
            }
        }
        Ok(())
    }

    /// Returns the score of `played` for the side that plays it.
    fn try_move(
        &mut self,
        node: &Node,
        played: Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Aborted> {
        self.search(node, played, depth - PLY, -beta, -alpha).map(for_previous_move)
    }

    /// Returns the negamax score of the position after `played`, for the side that is then to move.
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
        self.table.prefetch(state.key());
        let estimate = self.estimate(parent, played, state);
        let known = self.table.get(state.key());
        if let Some(entry) = known
            && entry.allows_cutoff(depth, alpha, beta)
        {
            return Ok(entry.score);
        }
        let surplus = if beta == alpha + 1 { (estimate - beta).max(0) } else { 0 };
        let mut depth = depth - surplus * PLY / self.pruning.surplus;
        if depth <= 0 {
            // No move was searched, so return only half of the estimate's surplus over beta.
            return Ok(estimate.midpoint(beta));
        }
        if known.is_none() && depth >= 3 * PLY {
            depth -= TABLE_MISS_REDUCTION;
        }
        let list =
            self.push_moves(parent, played, state, known.map(|entry| Move(entry.best as u8)));
        let entry = self.search_moves(node, list, depth, alpha, beta);
        self.moves.truncate(list.first);
        let entry = entry?;
        if entry.bound != Bound::Upper {
            self.history.reward(state, played, Move(entry.best as u8), depth);
        }
        self.table.put(state.key(), entry);
        Ok(entry.score)
    }

    /// Returns the network's score of `state`, the position after `played`, and begins its
    /// accumulator.
    fn estimate(&mut self, parent: &Node, played: Move, state: &State) -> Score {
        let (earlier, later) = self.accumulators.split_at_mut(parent.ply + 1);
        let before = (&parent.state, &earlier[parent.ply]);
        self.network.advance(before, state, played.board(), &mut later[0])
    }

    /// Pushes the moves of `state` onto the move stack with their priorities, of which `table_move`
    /// gets the highest. [`Self::estimate`] must have been called for `state`.
    fn push_moves(
        &mut self,
        parent: &Node,
        played: Move,
        state: &State,
        table_move: Option<Move>,
    ) -> MoveList {
        let first = self.moves.len();
        let (earlier, later) = self.accumulators.split_at_mut(parent.ply + 1);
        let before = (&parent.state, &earlier[parent.ply]);
        self.network.expand(before, state, played.board(), &mut later[0], &mut self.moves);
        let bonus = self.history.bonuses(state, played);
        let mut top = i32::MIN;
        for candidate in &mut self.moves[first..] {
            candidate.priority += bonus(candidate.played);
            top = top.max(candidate.priority);
            if table_move == Some(candidate.played) {
                candidate.priority = i32::MAX;
            }
        }
        MoveList { first, top }
    }

    /// Searches a node's moves in order of priority until a beta cutoff, and returns the result as
    /// an entry for the transposition table.
    fn search_moves(
        &mut self,
        node: &Node,
        MoveList { first, top }: MoveList,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Aborted> {
        let mut score = Score::MIN;
        let mut best = Move::default();
        let count = self.moves.len() - first;
        for tried in 0..count {
            let played = pick_best(&mut self.moves[first + tried..]);
            let found = if tried == 0 {
                let extension = if count == 1 { ONLY_MOVE_EXTENSION } else { FIRST_MOVE_EXTENSION };
                self.try_move(node, played, depth + extension, alpha, beta)?
            } else {
                let priority_gap = top - self.moves[first + tried].priority;
                if score > -PROVEN
                    && priority_gap > self.pruning.unlikely + UNLIKELY_PER_DEPTH * depth
                {
                    break;
                }
                let search = |depth, alpha, beta| self.try_move(node, played, depth, alpha, beta);
                let reduction = LATE_MOVES.of(tried + 1, priority_gap, depth);
                pvs_search(depth, reduction, alpha.max(score), beta, search)?
            };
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::engine::Verdict;
    use crate::engine::score::verdict;
    use crate::engine::ultimate::network::NETWORK;
    use crate::engine::ultimate::prover::Prover;

    /// Returns the position after up to 42 random moves, stopping before either side can win at
    /// once.
    fn middle_game(seed: u64) -> State {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut state = State::START;
        for _ in 0..42 {
            let next = state.after(state.moves().choose(&mut rng).unwrap());
            if next.winning_move().is_some() || next.moves().next().is_none() {
                break;
            }
            state = next;
        }
        state
    }

    #[test]
    fn every_win_and_loss_that_it_claims_is_real() {
        let mut prover = Prover::default();
        let mut long_wins = 0;
        let mut long_losses = 0;
        for state in (0..1_000).map(middle_game) {
            let mut engine = Engine::new(&NETWORK, Table::with_slots(1 << 14));
            let clock = Clock::unlimited().with_nodes(1_000);
            for ScoredMove { played, score } in engine.rank(&state, state.moves(), false, clock) {
                let clock = &mut Clock::unlimited();
                let is_real = match verdict(score) {
                    Verdict::Win(moves) => {
                        long_wins += usize::from(moves >= 5);
                        prover.wins(&state, played, moves, clock).unwrap()
                    }
                    Verdict::Loss(moves) => {
                        long_losses += usize::from(moves >= 5);
                        prover.loses(&state, played, moves, clock).unwrap()
                    }
                    Verdict::Draw | Verdict::Unproven => continue,
                };
                assert!(is_real, "{played:?} scores {score} in {state:?}");
            }
        }
        assert!(long_wins >= 20 && long_losses >= 20, "only {long_wins} and {long_losses}");
    }
}
