//! What self-play needs of the engine, besides a best move.

use crate::board::Cell;
use crate::engine::score::Score;

use super::moves::Situation;
use super::points::{Points, cell_of};
use super::{Engine, Pruning};

impl Engine<'_> {
    pub fn for_self_play(self) -> Self {
        Self { pruning: Pruning::SELF_PLAY, ..self }
    }

    pub fn forced_move(&self) -> Option<Cell> {
        let Situation::Block(point) = self.board.situation() else { return None };
        Some(cell_of(point))
    }

    /// Whether neither a forced move nor a win by fours stands in for the network's score.
    pub fn needs_estimate(&mut self) -> bool {
        matches!(self.board.situation(), Situation::Quiet | Situation::Threatened)
            && matches!(self.win_by_fours(), Ok(None))
    }

    pub fn network_score(&mut self) -> Score {
        self.accumulator.score(&self.board)
    }

    /// The moves that a search might try, in its order.
    pub fn likely_moves(&mut self) -> Vec<Cell> {
        let moves = match self.board.situation() {
            Situation::Decided(_) => Points::default(),
            Situation::Block(point) => Points::only(point),
            Situation::Threatened => self.board.defences(),
            Situation::Quiet => self.board.empty(),
        };
        self.in_order(moves).into_iter().map(cell_of).collect()
    }
}
