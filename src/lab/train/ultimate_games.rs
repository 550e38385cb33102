//! Self-play games and test matches for Ultimate's network.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::engine::Clock;
use crate::engine::score::PROVEN;
use crate::engine::table::Table;
use crate::engine::ultimate::network::Network;
use crate::engine::ultimate::search::{Engine, ScoredMove};
use crate::ultimate::state::{Move, State};

use super::Rng;
use super::sample::{Sample, Searched, samples};

/// The fraction of self-play moves that are random. A search mostly evaluates positions that good
/// play would avoid, so the network must be trained on such positions too.
const RANDOM_MOVES: f64 = 0.06;
/// The range of the number of random plies that start a self-play game. With fewer, many games
/// would be identical, and the network would overfit to them.
const OPENING: Range<u32> = 4..10;

/// A training position of Ultimate, with its policy target.
#[derive(Clone, Copy)]
pub struct Position {
    pub state: State,
    /// The search's best move, which is the policy head's target, or `None` if every move loses.
    pub best: Option<Move>,
}

/// Plays one self-play game with a search budget of `nodes` per move, and returns a training sample
/// for each position.
pub(super) fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Position>> {
    let mut engine = Engine::new(network, Table::with_slots(1 << 14));
    let mut state = random_opening(rng.random_range(OPENING), rng);
    let mut path = Vec::new();
    while is_open(&state) {
        let ranked = rank(&mut engine, &state, nodes);
        let choice =
            if rng.random_bool(RANDOM_MOVES) { rng.random_range(0..ranked.len()) } else { 0 };
        let ScoredMove { played, score } = ranked[0];
        let position = Position { state, best: (score > -PROVEN).then_some(played) };
        path.push(Searched { position, score, was_followed: choice == 0 });
        state = state.after(ranked[choice].played);
    }
    samples(path, Some(if state.winning_move().is_some() { 1.0 } else { 0.5 }))
}

/// Plays two games from the same random starting position, with the sides swapped, and returns the
/// first network's score: 2 for each win and 1 for each draw.
pub(super) fn duel([first, second]: [&Network; 2], nodes: u64, rng: &mut Rng) -> u32 {
    let opening = random_opening(6, rng);
    let as_mover = play_out(opening, [first, second], nodes);
    let as_waiter = 2 - play_out(opening, [second, first], nodes);
    as_mover + as_waiter
}

/// Plays a game from `state` with a budget of `nodes` per move. Returns the score of the first
/// network, which moves first: 2 for a win, 1 for a draw and 0 for a loss.
fn play_out(mut state: State, networks: [&Network; 2], nodes: u64) -> u32 {
    let mut engines = networks.map(|network| Engine::new(network, Table::with_slots(1 << 15)));
    let mut mover = 0;
    while is_open(&state) {
        state = state.after(rank(&mut engines[mover], &state, nodes)[0].played);
        mover = 1 - mover;
    }
    match state.winning_move() {
        Some(_) if mover == 0 => 2,
        Some(_) => 0,
        None => 1,
    }
}

fn rank(engine: &mut Engine, state: &State, nodes: u64) -> Vec<ScoredMove> {
    engine.rank(state, state.moves(), true, Clock::unlimited().with_nodes(nodes))
}

fn random_opening(moves: u32, rng: &mut Rng) -> State {
    let mut state = State::START;
    for _ in 0..moves {
        state = state.moves().choose(rng).map_or(state, |played| state.after(played));
    }
    state
}

/// Returns whether the game is undecided: there is no immediate win, and a side can still win.
fn is_open(state: &State) -> bool {
    state.winning_move().is_none() && (state.can_still_win(0) || state.can_still_win(1))
}
