//! Plays positions that are too big to settle, where a line wins.
//!
//! It is an alpha-beta search over the shapes that each empty cell would make. It prunes freely
//! in quiet positions and exactly under a threat, and only the second kind can report a loss. So
//! a win or a loss from here is a proof, and any other score is an estimate.

mod alphabeta;
pub(crate) mod board;
pub(crate) mod eval;
mod forcing;
mod fours;
mod memory;
pub(crate) mod moves;
mod ordering;
pub(crate) mod points;
mod root;
mod shapes;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use crate::board::Game;

use super::Clock;
use super::move_list::Candidate;
use board::EvalBoard;
pub(crate) use forcing::Attack;
pub(crate) use memory::Memory;
use memory::Tables;

pub(crate) struct Engine<'a> {
    board: EvalBoard<'a>,
    tables: &'a mut Tables,
    clock: Clock,
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<points::Point>>,
    history: ordering::History,
}

impl<'a> Engine<'a> {
    pub fn new(game: &Game, memory: &'a mut Memory) -> Self {
        Self::with_eval(game, memory, &eval::EVAL_TABLES)
    }

    pub fn with_eval(game: &Game, memory: &'a mut Memory, eval: &'a eval::EvalTables) -> Self {
        let board = EvalBoard::new(game, eval);
        let tables = memory.tables(game.rules());
        Self {
            board,
            tables,
            clock: Clock::unlimited(),
            moves: Vec::new(),
            history: ordering::History::new(),
        }
    }
}
