//! Positions, and the checks that play could reach them.

use std::cmp::Ordering;

use super::{Board, Cell, Mark, Rules};

/// The marks on a grid and the side to move, as written in `X.O/.X./...`.
///
/// Rows run from the top, joined by `/`, which a square board may leave out. The side with fewer
/// marks is to move, and X on a tie unless the text ends in `:o`. The text says nothing of win
/// length or misère: [`Game::from_position`](crate::Game::from_position) adds them.
///
/// That is the form which it prints. It also reads boards as they are usually drawn or listed: on
/// several lines, with bars, commas, borders and coordinates, or as a list in a program. And it
/// reads moves: see [`read`](Self::read).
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

/// Why play under some rules cannot reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalPosition {
    /// This side is two or more marks ahead.
    TooMany(Mark),
    /// This side is named to move, though it has more marks.
    WrongTurn(Mark),
    BothHaveLines,
    /// A move was made after this side's line had ended the game.
    PlayAfterEnd(Mark),
    /// The rules are for a board of another size.
    OtherBoard,
}

impl Position {
    /// `marks` are in reading order. Without a side `to_move`, their counts decide it.
    pub(crate) fn new(
        rules: Rules,
        marks: Vec<Option<Mark>>,
        to_move: Option<Mark>,
    ) -> Result<Self, IllegalPosition> {
        let to_move = side_to_move(&marks, to_move)?;
        Ok(Self { rules, marks, to_move })
    }

    /// The same marks, with O to move if they are level and X has made a line under `rules`.
    pub(crate) fn after_any_line(self, rules: Rules) -> Self {
        let is_by_x = |line: super::Line| line.cells().all(|cell| self.get(cell) == Some(Mark::X));
        let named = rules.lines().any(is_by_x).then_some(Mark::O);
        let to_move = side_to_move(&self.marks, named).unwrap_or(self.to_move);
        Self { to_move, ..self }
    }

    /// `cell` must be on the board.
    pub(crate) fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(cell)]
    }

    pub(crate) fn is_o_to_move_on_a_tie(&self) -> bool {
        side_to_move(&self.marks, None) != Ok(self.to_move)
    }

    /// The usual rules for a board of this size.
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

    pub(super) fn board_under(&self, rules: Rules) -> Result<Board, IllegalPosition> {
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
        let stale = lines_of(self.to_move);
        let fresh = lines_of(!self.to_move);
        // A game ends at its first line, so the last move must have made every line there is.
        let one_move = || rules.cells().any(|cell| fresh.iter().all(|line| line.contains(cell)));
        match (stale.is_empty(), fresh.is_empty()) {
            (false, false) => Err(IllegalPosition::BothHaveLines),
            (false, true) => Err(IllegalPosition::PlayAfterEnd(self.to_move)),
            (true, false) if !one_move() => Err(IllegalPosition::PlayAfterEnd(!self.to_move)),
            (true, _) => Ok(board),
        }
    }
}

pub(crate) fn side_to_move(
    marks: &[Option<Mark>],
    named: Option<Mark>,
) -> Result<Mark, IllegalPosition> {
    let [xs, os] = Mark::ALL.map(|mark| marks.iter().filter(|&&own| own == Some(mark)).count());
    let ahead = match xs.cmp(&os) {
        Ordering::Equal => return Ok(named.unwrap_or(Mark::X)),
        Ordering::Greater => Mark::X,
        Ordering::Less => Mark::O,
    };
    if xs.abs_diff(os) > 1 {
        Err(IllegalPosition::TooMany(ahead))
    } else if named == Some(ahead) {
        Err(IllegalPosition::WrongTurn(ahead))
    } else {
        Ok(!ahead)
    }
}
