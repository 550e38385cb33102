//! What the coach needs of a game. Each game answers in a file of its own.

use crate::ai::{Context, Difficulty};
use crate::board::{Cell, Line, Mark};
use crate::search::{self, Aborted, Aim, Assessment, Clock, Spot};
use crate::ultimate::assess;

use super::fault::Fault;
use super::idea::Shown;
use super::threat::Threat;
use super::tip::Reason;

/// What each game's search leaves for the next. It takes no room until it is used.
#[derive(Clone, Default)]
pub(super) struct Memory {
    pub row: search::Memory,
    pub ultimate: assess::Memory,
}

pub(super) trait CoachedGame {
    /// Searches a game that is not over. `given` is proven elsewhere.
    fn assess(
        &self,
        aim: Aim,
        given: Option<Spot>,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Assessment;

    /// A move that wins within `moves`, which is at least 1. `None` proves that there is none.
    fn win_within(
        &self,
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted>;

    /// The same, except that it may pass over wins that are slow to find.
    fn easy_win_within(
        &self,
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        self.win_within(moves, clock, memory)
    }

    /// The first of `cells` that wins within `moves`.
    fn first_to_win(
        &self,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted>;

    /// The legal moves, but for `known` and any like it by symmetry.
    fn other_moves(&self, known: Option<Cell>) -> Vec<Cell>;

    /// The lines of `mark` that must be answered.
    fn threats(&self, mark: Mark) -> Vec<Threat>;

    /// A reason for `spot` that says more than its verdict does, and the lines that show it.
    /// `spot` is not a loss.
    fn tactic(&self, spot: Spot) -> Option<(Reason, Vec<Line>)>;

    /// The idea behind `spot`, which is one of `spots`, and the lines that show it.
    fn idea(&self, spot: Spot, spots: &[Spot]) -> Option<Shown>;

    /// What `cell` does worse than `best`, given the best `reply` to it. Both are legal.
    fn fault(&self, cell: Cell, best: Cell, reply: Option<Cell>) -> Option<Fault>;

    /// The moves to the end of the game, by players who make the mistakes that puzzles come from.
    /// `opener` is a level for the first player, which a game need not use.
    fn play_out(&self, opener: Difficulty, context: &mut Context) -> Vec<Cell>;

    /// Whether a puzzle with O to move can be set for X, by swapping the marks.
    fn can_swap_marks(&self) -> bool;
}
