//! Plays positions that are too big to settle, where a line wins.
//!
//! It is an alpha-beta search over the shapes that each empty cell would make. It prunes freely
//! in quiet positions and exactly under a threat, and only the second kind can report a loss. So
//! a win or a loss from here is a proof, and any other score is an estimate.

mod alphabeta;
mod field;
mod fours;
mod moves;
mod points;
mod root;
mod score;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod weights;

use crate::board::Game;

use super::Clock;
use field::Field;
use table::Table;

pub(super) struct Engine {
    field: Field,
    table: Table,
    clock: Clock,
    /// The moves of every position on the path being searched, each with its priority.
    moves: Vec<(i32, points::Point)>,
}

impl Engine {
    pub fn new(game: &Game) -> Self {
        let (field, table) = (Field::new(game), Table::new());
        Self { field, table, clock: Clock::unlimited(), moves: Vec::new() }
    }
}
