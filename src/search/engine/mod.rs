//! Plays positions that are too big to settle, where a line wins.
//!
//! It is an alpha-beta search over the shapes that each empty cell would make. It prunes freely
//! in quiet positions and exactly under a threat, and only the second kind can report a loss. So
//! a win or a loss from here is a proof, and any other score is an estimate.

mod alphabeta;
pub(crate) mod field;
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
pub(crate) mod worth;

use crate::board::Game;

use super::Clock;
use super::move_list::Candidate;
use field::Field;
pub(crate) use forcing::Attack;
pub(crate) use memory::Memory;
use memory::Tables;

pub(crate) struct Engine<'a> {
    field: Field<'a>,
    tables: &'a mut Tables,
    clock: Clock,
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<Candidate<points::Point>>,
    history: ordering::History,
}

impl<'a> Engine<'a> {
    pub fn new(game: &Game, memory: &'a mut Memory) -> Self {
        Self::with_worths(game, memory, &worth::WORTHS)
    }

    pub fn with_worths(game: &Game, memory: &'a mut Memory, worths: &'a worth::Worths) -> Self {
        let field = Field::new(game, worths);
        let tables = memory.tables(game.rules());
        Self {
            field,
            tables,
            clock: Clock::unlimited(),
            moves: Vec::new(),
            history: ordering::History::new(),
        }
    }
}
