//! What one move of Ultimate does: in its own board, to the lines of boards, and by where it sends.

use crate::board::{Cell, Line, Mark, Rules};
use crate::tactics::threats::ultimate_threats;
use crate::ultimate::{self, Game, board_of, spot_of};

/// A move, and the game on either side of it.
pub(super) struct UltimateMove<'a> {
    pub before: &'a Game,
    pub after: Game,
    pub cell: Cell,
}

impl<'a> UltimateMove<'a> {
    /// `None` if the move is not legal.
    pub fn new(before: &'a Game, cell: Cell) -> Option<Self> {
        let mut after = before.clone();
        after.play(cell).ok()?;
        Some(Self { before, after, cell })
    }

    pub fn board(&self) -> u8 {
        board_of(self.cell) as u8
    }

    /// The one board in which the opponent must answer.
    pub fn target(&self) -> Option<u8> {
        self.after.forced_board().map(|board| board as u8)
    }

    pub fn replies(&self) -> impl Iterator<Item = UltimateMove<'_>> {
        self.after.legal_moves().filter_map(|cell| UltimateMove::new(&self.after, cell))
    }

    pub fn wins_game(&self) -> bool {
        self.after.outcome().is_some_and(|outcome| outcome.winner().is_some())
    }

    pub fn wins_board(&self) -> bool {
        self.after.winner_of(board_of(self.cell)).is_some()
    }

    /// The line with which it wins its board.
    pub fn line_finished(&self) -> Option<Line> {
        threat_through(self.before, self.cell, self.before.to_move())
    }

    /// The opponent's two in a row that it blocks.
    pub fn line_blocked(&self) -> Option<Line> {
        threat_through(self.before, self.cell, !self.before.to_move())
    }

    /// The two in a row that it makes.
    pub fn line_made(&self) -> Option<Line> {
        threat_through(&self.after, self.cell, self.before.to_move())
    }

    pub fn gives_free_move(&self) -> bool {
        self.after.outcome().is_none() && self.target().is_none()
    }

    /// The board that the opponent is sent to, if one move wins it.
    pub fn board_given(&self) -> Option<u8> {
        self.target().filter(|_| self.gives_any_board())
    }

    pub fn gives_any_board(&self) -> bool {
        self.replies().any(|reply| reply.wins_board())
    }

    /// The board that the opponent is sent to, if they cannot win it, and every spot there gives
    /// the player a board or a free move.
    pub fn trap(&self) -> Option<u8> {
        let backfires = |reply: UltimateMove| {
            !reply.wins_board() && (reply.gives_free_move() || reply.gives_any_board())
        };
        self.target().filter(|_| self.replies().all(backfires))
    }

    /// How many marks the opponent has in the one board that they are sent to.
    pub fn their_marks_in_target(&self) -> usize {
        let them = Some(self.after.to_move());
        let cells = (1..=9).filter_map(|spot| ultimate::cell(self.after.forced_board()?, spot));
        cells.filter(|&cell| self.after.get(cell) == them).count()
    }

    /// How many lines of its board that pass through it hold none of the opponent's marks.
    pub fn open_lines(&self) -> usize {
        let them = !self.before.to_move();
        self.marks_by_line().filter(|marks| !marks.contains(&them)).count()
    }

    /// Whether it stands in a line that held one mark, the opponent's.
    pub fn spoils_begun_line(&self) -> bool {
        let them = !self.before.to_move();
        self.marks_by_line().any(|marks| marks == [them])
    }

    /// The marks that each line of its board through it held before.
    fn marks_by_line(&self) -> impl Iterator<Item = Vec<Mark>> {
        let mark_on = |spot| self.before.get(ultimate::cell(board_of(self.cell), spot)?);
        lines_through(spot_of(self.cell))
            .map(move |line| line.into_iter().filter_map(mark_on).collect())
    }
}

/// The most boards that `mark` has won in any line through `board` that it can still make.
pub(super) fn boards_beside(game: &Game, board: u8, mark: Mark) -> usize {
    boards_won_by_line(game, board, mark).max().unwrap_or(0)
}

/// Whether the open `board` lies in two lines at most that `mark` can still make, and in none that
/// either side has begun.
pub(super) fn is_minor(game: &Game, board: u8, mark: Mark) -> bool {
    boards_won_by_line(game, board, mark).count() <= 2
        && Mark::ALL.iter().all(|&side| boards_beside(game, board, side) == 0)
}

/// The lines of a three by three grid that pass through `place`. Places are from 1 to 9.
pub(super) fn lines_through(place: usize) -> impl Iterator<Item = Vec<usize>> {
    Rules::default()
        .lines()
        .map(|line| line.cells().map(spot_of).collect::<Vec<_>>())
        .filter(move |line| line.contains(&place))
}

/// For each line through `board` that `mark` can still make, the boards of it that `mark` has won.
fn boards_won_by_line(game: &Game, board: u8, mark: Mark) -> impl Iterator<Item = usize> {
    let is_won = move |board: usize| game.winner_of(board) == Some(mark);
    lines_through(board.into())
        .filter(move |line| line.iter().all(|&board| is_won(board) || !game.is_closed(board)))
        .map(move |line| line.into_iter().filter(|&board| is_won(board)).count())
}

fn threat_through(game: &Game, cell: Cell, mark: Mark) -> Option<Line> {
    ultimate_threats(game, mark)
        .into_iter()
        .map(|threat| threat.line)
        .find(|line| line.contains(cell))
}
