//! Positions, and the checks that legal play could reach them.

use std::cmp::Ordering;

use super::{Board, Cell, Mark, Rules};

/// The marks on a grid and the side to move, as written in `X.O/.X./...`.
///
/// Rows run from the top, joined by `/`, which a square board may leave out. The side with fewer
/// marks is to move, and X on a tie unless the text ends in `:o`. The text does not include the win
/// length or misère: [`Game::from_position`](crate::Game::from_position) adds them.
///
/// A position prints in that form. The parser also accepts boards as they are usually drawn or
/// listed: on several lines, with bars, commas, borders and coordinates, or as an array in source
/// code. It accepts move lists too: see [`read`](Self::read).
///
/// ```
/// use tictactoe::{Game, Mark, Position};
/// let position: Position = "x_o_x____".parse()?;
/// assert_eq!(position.to_string(), "X.O/.X./...");
/// let game = Game::from_position(&position, position.rules())?;
/// assert_eq!(game.to_move(), Mark::O);
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: Vec<Option<Mark>>,
    to_move: Mark,
}

/// The reason that a position cannot arise in legal play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalPosition {
    /// An impossible position in which this side has at least two more marks than the other.
    TooMany(Mark),
    /// An impossible position in which this side is said to be to move, though it has more marks.
    WrongTurn(Mark),
    BothHaveLines,
    /// An impossible position in which play continued after this side's line had ended the game.
    PlayAfterEnd(Mark),
    /// A position whose board size differs from that of the rules it is to be played under.
    OtherBoard,
}

impl Position {
    /// Creates a position from `marks` in reading order. If `to_move` is `None`, the side to move
    /// is inferred from the mark counts. Fails if alternating turns cannot produce those counts.
    pub(crate) fn new(
        rules: Rules,
        marks: Vec<Option<Mark>>,
        to_move: Option<Mark>,
    ) -> Result<Self, IllegalPosition> {
        let to_move = side_to_move(&marks, to_move)?;
        Ok(Self { rules, marks, to_move })
    }

    /// Returns this position with the side to move inferred for a finished game. With equal mark
    /// counts, that is O if X has a line under `rules`, and X otherwise.
    pub(crate) fn with_final_turn(self, rules: Rules) -> Self {
        let is_by_x = |line: super::Line| line.cells().all(|cell| self.get(cell) == Some(Mark::X));
        let stated = rules.lines().any(is_by_x).then_some(Mark::O);
        let to_move = side_to_move(&self.marks, stated).unwrap_or(self.to_move);
        Self { to_move, ..self }
    }

    /// Returns the mark on `cell`, or `None` if it is empty. The cell must be on the board.
    pub(crate) fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(cell)]
    }

    pub(crate) fn is_o_to_move_on_a_tie(&self) -> bool {
        side_to_move(&self.marks, None) != Ok(self.to_move)
    }

    /// Returns the default rules for a board of this size.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn of(board: &Board, to_move: Mark) -> Self {
        let rules = board.rules();
        let marks = rules.cells().map(|cell| board.get(cell)).collect();
        Self { rules: rules.usual(), marks, to_move }
    }

    pub(super) fn to_move(&self) -> Mark {
        self.to_move
    }

    /// Builds a board with these marks and `rules`. Fails if the sizes differ, or if the lines on
    /// the board show that play continued after the game ended.
    pub(super) fn to_board(&self, rules: Rules) -> Result<Board, IllegalPosition> {
        if (rules.cols(), rules.rows()) != (self.rules.cols(), self.rules.rows()) {
            return Err(IllegalPosition::OtherBoard);
        }
        let mut board = Board::with_rules(rules);
        for (cell, &mark) in rules.cells().zip(&self.marks) {
            board.set(cell, mark);
        }
        let lines_of = |mark| -> Vec<_> {
            rules.lines().filter(|line| line.cells().all(|c| board.get(c) == Some(mark))).collect()
        };
        let mover_lines = lines_of(self.to_move);
        let last_mover_lines = lines_of(!self.to_move);
        // A game ends at its first line, so every line must pass through the last move.
        let share_a_cell =
            || rules.cells().any(|cell| last_mover_lines.iter().all(|line| line.contains(cell)));
        match (mover_lines.is_empty(), last_mover_lines.is_empty()) {
            (false, false) => Err(IllegalPosition::BothHaveLines),
            (false, true) => Err(IllegalPosition::PlayAfterEnd(self.to_move)),
            (true, false) if !share_a_cell() => Err(IllegalPosition::PlayAfterEnd(!self.to_move)),
            (true, _) => Ok(board),
        }
    }
}

/// Returns the side with fewer marks, or on equal counts the `stated` side, which defaults to X.
/// Fails if a side is two or more marks ahead, or if the `stated` side is ahead.
pub(crate) fn side_to_move(
    marks: &[Option<Mark>],
    stated: Option<Mark>,
) -> Result<Mark, IllegalPosition> {
    let [xs, os] = Mark::ALL.map(|mark| marks.iter().filter(|&&own| own == Some(mark)).count());
    let ahead = match xs.cmp(&os) {
        Ordering::Equal => return Ok(stated.unwrap_or(Mark::X)),
        Ordering::Greater => Mark::X,
        Ordering::Less => Mark::O,
    };
    if xs.abs_diff(os) > 1 {
        Err(IllegalPosition::TooMany(ahead))
    } else if stated == Some(ahead) {
        Err(IllegalPosition::WrongTurn(ahead))
    } else {
        Ok(!ahead)
    }
}
