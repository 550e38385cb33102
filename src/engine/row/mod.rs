//! The search for the row game. [`RootSearch`] first asks the [prover](super::prover), an exact
//! solver for small positions, and passes the moves that stay unproven to the [`Engine`].
//! The engine is not used under misère.
//!
//! The engine is an alpha-beta search over the shapes that a mark on each empty cell would make. It
//! prunes freely in quiet positions and exactly under a threat, and only exact pruning can report a
//! loss. So a win or a loss from the engine is a proof, and any other score is an estimate.
//!
//! Start with [`root_search`], and then [`search`].
//!
//! - Main search: [`deepening`] (iterative deepening), [`search`] (principal variation search),
//!   [`pruning`] (late move reductions) and [`ordering`] (killer and history heuristics).
//! - Forced wins: [`moves`] (threats and defences), [`fours`] (victory by continuous fours, VCF),
//!   [`forcing`] (threat-space search) and [`faster_win`].
//! - Board representation: [`points`], [`view`], [`shapes`], [`lanes`] and [`board`].
//! - Evaluation: [`network`] (policy and value heads), [`accumulator`] (NNUE-style incremental
//!   updates), [`policy`] and [`calibration`].
//! - Caches: [`memory`] (owns the transposition table) and [`leaves`].
//! - Choosing among equal moves: [`heuristic`], [`traps`] and [`risk`].
//!
//! Depths are in sixteenths of a ply ([`PLY`]). Scores and move priorities are in points, where 256
//! points ([`ONE`](super::network::ONE)) are one unit of log-odds.
//!
//! An index such as `side % 2` or `point % POINTS` is already in range. The remainder only lets the
//! compiler drop the bounds check from an inner loop.

mod accumulator;
pub(crate) mod board;
mod calibration;
mod deepening;
mod faster_win;
mod forcing;
mod fours;
mod heuristic;
mod lanes;
mod leaves;
mod memory;
pub(crate) mod moves;
pub(crate) mod network;
mod ordering;
pub(crate) mod points;
mod policy;
mod pruning;
mod risk;
mod root_search;
mod search;
#[cfg(feature = "lab")]
mod self_play;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
mod traps;
mod view;

use crate::board::Game;

use super::alphabeta::{Candidate, PLY};
use super::{Clock, RootNoise};
use accumulator::Accumulator;
use board::ShapeBoard;
pub(crate) use forcing::WinBy;
pub(crate) use heuristic::heuristic_scores;
pub(crate) use memory::Memory;
use memory::Tables;
use network::{NETWORK, Network};
use pruning::Pruning;
pub(crate) use root_search::{RootSearch, is_big_empty_board};

/// The row game's alpha-beta engine, set up at one position. Its search methods are in the
/// submodules.
pub(crate) struct Engine<'a> {
    board: ShapeBoard,
    accumulator: Accumulator<'a>,
    tables: &'a mut Tables,
    clock: Clock,
    pruning: Pruning,
    root_noise: RootNoise,
    /// The move stack: the candidate moves of every position on the path being searched.
    moves: Vec<Candidate<points::Point>>,
    history: ordering::History,
}

impl<'a> Engine<'a> {
    /// Creates an engine for the position of `game`, with the built-in network and no time limit.
    pub fn new(game: &Game, memory: &'a mut Memory) -> Self {
        Self::with_network(game, memory, &NETWORK)
    }

    pub fn with_network(game: &Game, memory: &'a mut Memory, network: &'a Network) -> Self {
        let board = ShapeBoard::new(game);
        Self {
            accumulator: Accumulator::new(network, &board),
            board,
            tables: memory.tables(game.rules()),
            clock: Clock::unlimited(),
            pruning: Pruning::PLAY,
            root_noise: RootNoise::default(),
            moves: Vec::new(),
            history: ordering::History::new(),
        }
    }
}
