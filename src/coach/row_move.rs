//! What one move does to the lines of the row game.

use crate::board::{Cell, Game, Line, Mark};
use crate::tactics::live_lines;
use crate::tactics::prospects::{Attack, prospects};
use crate::tactics::threats::{Threat, row_threats};

/// A move of the row game, with the game before and after it.
pub(super) struct RowMove<'a> {
    pub before: &'a Game,
    pub after: Game,
    pub cell: Cell,
}

impl<'a> RowMove<'a> {
    pub fn new(before: &'a Game, cell: Cell) -> Self {
        Self { before, after: before.after(cell), cell }
    }

    /// Returns the lines of the fours and open threes that the move makes.
    pub fn lines_made(&self) -> Vec<Line> {
        let made = row_threats(&self.after, self.before.to_move()).into_iter();
        made.filter(|threat| threat.cells.contains(&self.cell)).map(|threat| threat.line).collect()
    }

    /// Returns the opponent's fours and open threes that the move stops.
    pub fn threats_stopped(&self) -> Vec<Threat> {
        let them = !self.before.to_move();
        let left = row_threats(&self.after, them);
        let mut stopped = row_threats(self.before, them);
        stopped.retain(|threat| left.iter().all(|still| still.cells != threat.cells));
        stopped
    }

    /// Returns the fullest line that `mark` has begun through the move's cell, in each direction
    /// that has one.
    pub fn fullest_lines(&self, mark: Mark) -> Vec<Line> {
        let mut begun = self.begun_lines(mark);
        begun.sort_by_key(|&(line, missing)| (line.direction(), missing));
        begun.dedup_by_key(|(line, _)| line.direction());
        begun.into_iter().map(|(line, _)| line).collect()
    }

    /// Returns the lines through the move's cell that `mark` has begun and can still complete, each
    /// with its number of empty cells before the move.
    fn begun_lines(&self, mark: Mark) -> Vec<(Line, usize)> {
        let length = self.before.rules().win_length();
        live_lines(self.before.board(), mark)
            .filter(|&(line, missing)| missing < length && line.contains(self.cell))
            .collect()
    }
}

/// Returns the attack that `mark` would make by playing `cell`, if any. With a win length of three,
/// only double fours, open fours and wins count.
pub(super) fn attack_at(game: &Game, mark: Mark, cell: Cell) -> Option<Attack> {
    let found = prospects(game.board(), mark).into_iter().find(|prospect| prospect.cell == cell)?;
    (game.rules().win_length() > 3 || found.attack >= Attack::DoubleFour).then_some(found.attack)
}
