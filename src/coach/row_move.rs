//! What one move does to the lines of the row game.

use crate::board::{Cell, Game, Line, Mark};
use crate::tactics::live_lines;
use crate::tactics::prospects::{Attack, prospects};
use crate::tactics::threats::{Threat, row_threats};

/// A move, and the game on either side of it.
pub(super) struct RowMove<'a> {
    pub before: &'a Game,
    pub after: Game,
    pub cell: Cell,
}

impl<'a> RowMove<'a> {
    pub fn new(before: &'a Game, cell: Cell) -> Self {
        Self { before, after: before.after(cell), cell }
    }

    /// The fours and open threes that it makes.
    pub fn lines_made(&self) -> Vec<Line> {
        let made = row_threats(&self.after, self.before.to_move()).into_iter();
        made.filter(|threat| threat.cells.contains(&self.cell)).map(|threat| threat.line).collect()
    }

    /// The opponent's fours and open threes that it stops.
    pub fn threats_stopped(&self) -> Vec<Threat> {
        let them = !self.before.to_move();
        let left = row_threats(&self.after, them);
        let mut stopped = row_threats(self.before, them);
        stopped.retain(|threat| left.iter().all(|still| still.cells != threat.cells));
        stopped
    }

    /// For each direction in which `mark` has begun a line through the cell, the fullest such line.
    pub fn fullest_lines(&self, mark: Mark) -> Vec<Line> {
        let mut begun = self.begun_lines(mark);
        begun.sort_by_key(|&(line, missing)| (line.direction(), missing));
        begun.dedup_by_key(|(line, _)| line.direction());
        begun.into_iter().map(|(line, _)| line).collect()
    }

    fn begun_lines(&self, mark: Mark) -> Vec<(Line, usize)> {
        let length = self.before.rules().win_length();
        live_lines(self.before.board(), mark)
            .filter(|&(line, missing)| missing < length && line.contains(self.cell))
            .collect()
    }
}

/// Whether `cell` is within two steps of any mark. A move further out has no part in the play.
pub(super) fn is_near_a_mark(game: &Game, cell: Cell) -> bool {
    game.rules().cells().any(|other| cell.distance(other) <= 2 && game.board().get(other).is_some())
}

/// What `mark` would make on `cell`. Where three marks win, there are no open threes.
pub(super) fn attack_at(game: &Game, mark: Mark, cell: Cell) -> Option<Attack> {
    let found = prospects(game.board(), mark).into_iter().find(|prospect| prospect.cell == cell)?;
    (game.rules().win_length() > 3 || found.attack >= Attack::DoubleFour).then_some(found.attack)
}
