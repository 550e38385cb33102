//! The row game's search. [`RootSearch`] asks the prover first, and the [`Engine`] plays what is too
//! big to settle, where a line wins.
//!
//! That is an alpha-beta search over the shapes that each empty cell would make. It prunes freely
//! in quiet positions and exactly under a threat, and only the second kind can report a loss. So
//! a win or a loss from here is a proof, and any other score is an estimate.
//!
//! An index such as `side % 2` or `point % POINTS` is in range already. The remainder only spares
//! the inner loops a check.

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
mod root_search;
mod search;
#[cfg(feature = "lab")]
mod self_play;
pub(crate) mod shapes;
mod slips;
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

pub(crate) struct Engine<'a> {
    board: ShapeBoard,
    accumulator: Accumulator<'a>,
    tables: &'a mut Tables,
    clock: Clock,
    pruning: Pruning,
    root_noise: RootNoise,
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<points::Point>>,
    history: ordering::History,
}

impl<'a> Engine<'a> {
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
