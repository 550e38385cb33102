//! The engine's extra methods for generating training games by self-play.

use crate::board::Cell;
use crate::engine::score::Score;

use super::moves::Situation;
use super::points::{Points, cell_of};
use super::{Engine, Pruning};

impl Engine<'_> {
    /// Switches to the pruning parameters for short self-play searches.
    pub fn for_self_play(self) -> Self {
        Self { pruning: Pruning::SELF_PLAY, ..self }
    }

    /// Returns the one cell that stops the opponent from completing a line next move, or `None` if
    /// there is no such threat or the position is already decided.
    pub fn forced_move(&self) -> Option<Cell> {
        let Situation::Block(point) = self.board.situation() else { return None };
        Some(cell_of(point))
    }

    /// Returns whether a search would score this position with the network: it is undecided, no
    /// block is forced, and no victory by continuous fours is found.
    pub fn needs_estimate(&mut self) -> bool {
        matches!(self.board.situation(), Situation::Quiet | Situation::Threatened)
            && matches!(self.vcf_score(), Ok(None))
    }

    pub fn network_score(&mut self) -> Score {
        self.accumulator.score(&self.board)
    }

    /// Returns the moves that a search might try, sorted by the policy head.
    pub fn likely_moves(&mut self) -> Vec<Cell> {
        let moves = match self.board.situation() {
            Situation::Decided(_) => Points::default(),
            Situation::Block(point) => Points::only(point),
            Situation::Threatened => self.board.defences(),
            Situation::Quiet => self.board.empty(),
        };
        self.sorted_by_policy(moves).into_iter().map(cell_of).collect()
    }
}
