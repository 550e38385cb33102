//! The size of the board, and what ends a game on it.

use super::cell::parse_ordinal;
use super::line::{DIRECTIONS, Direction};
use super::{Cell, CellError, Line, MAX_SIDE};

/// The size of the board, the length of a line, and whether a line wins or loses.
///
/// The default is the classic game: 3x3, three in a row.
///
/// ```
/// use tictactoe::Rules;
/// let gomoku = Rules::new(15, 15)?;
/// assert_eq!(gomoku.win_length(), 5);
/// assert!(Rules::default().with_win_length(4).is_err());
/// # Ok::<(), tictactoe::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    cols: u8,
    rows: u8,
    win_length: u8,
    misere: bool,
}

/// An error from constructing [`Rules`] with an unsupported board size or win length.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is shorter than 3 or longer than 15.
    #[error("a board has 3 to 15 columns and 3 to 15 rows")]
    Size,
    /// The win length is under 3, over 6, or longer than both sides of the board.
    #[error("a line is 3 to 6 marks long, and must fit the board")]
    WinLength,
}

impl Default for Rules {
    fn default() -> Self {
        Self { cols: 3, rows: 3, win_length: 3, misere: false }
    }
}

impl Rules {
    /// Ultimate's 9x9 grid as a three-in-a-row board. Its lines include those of the small boards,
    /// and also lines that cross from one small board to another.
    pub(crate) const ULTIMATE_GRID: Self = Self { cols: 9, rows: 9, win_length: 3, misere: false };

    /// Creates the default rules for a board of `cols` by `rows`. The win length is 3 if the
    /// shorter side is 3, 4 if it is 4 to 7, and 5 if it is 8 or more.
    ///
    /// # Errors
    /// If a side is not from 3 to 15.
    pub fn new(cols: usize, rows: usize) -> Result<Self, RulesError> {
        if cols.min(rows) < 3 || cols.max(rows) > MAX_SIDE {
            return Err(RulesError::Size);
        }
        Ok(Self { cols: cols as u8, rows: rows as u8, ..Self::default() }.usual())
    }

    /// Returns these rules with a line defined as `length` or more marks in a row.
    ///
    /// # Errors
    /// If `length` is not from 3 to 6, or is longer than both sides of the board.
    pub fn with_win_length(self, length: usize) -> Result<Self, RulesError> {
        if !(3..=6).contains(&length) || length > self.cols().max(self.rows()) {
            return Err(RulesError::WinLength);
        }
        Ok(Self { win_length: length as u8, ..self })
    }

    /// Returns these rules with misère on or off. Under misère, whoever makes a line loses.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Returns the default rules for this board size, as [`new`](Self::new) creates them.
    #[must_use]
    pub fn usual(self) -> Self {
        let win_length = match self.cols.min(self.rows) {
            3 => 3,
            4..=7 => 4,
            _ => 5,
        };
        Self { win_length, misere: false, ..self }
    }

    /// Returns the width of the board, in cells.
    #[must_use]
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// Returns the height of the board, in cells.
    #[must_use]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// Returns the number of cells on the board.
    #[must_use]
    pub fn area(self) -> usize {
        self.cols() * self.rows()
    }

    /// Returns the number of marks in a row that ends the game.
    #[must_use]
    pub fn win_length(self) -> usize {
        self.win_length.into()
    }

    /// Returns whether making a line loses.
    #[must_use]
    pub fn is_misere(self) -> bool {
        self.misere
    }

    /// Returns whether the cells are also named by the numbers 1 to 9, which is true only on 3x3.
    #[must_use]
    pub fn has_spot_numbers(self) -> bool {
        (self.cols, self.rows) == (3, 3)
    }

    /// Returns whether gomoku-style threats, such as fours and open threes, apply: the win length
    /// is at least 4 and the game is not misère.
    pub(crate) fn has_gomoku_threats(self) -> bool {
        self.win_length() > 3 && !self.is_misere()
    }

    /// Returns the cell at the zero-based `row` and `col`, or `None` if it is off this board.
    #[must_use]
    pub fn cell(self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows() && col < self.cols()).then(|| Cell::at(row, col))
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell::at(row, col)))
    }

    /// Returns the name that players see for `cell`: its spot number on 3x3, and a name such as
    /// `h8` on other boards.
    #[must_use]
    pub fn cell_name(self, cell: Cell) -> String {
        if self.has_spot_numbers() { (self.index(cell) + 1).to_string() } else { cell.to_string() }
    }

    /// Parses a cell as people type it: `b2`, `B2`, `b 2`, or on 3x3 `5`.
    ///
    /// # Errors
    /// If the text is not a cell of this board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, CellError> {
        let text = text.trim();
        let cell = if self.has_spot_numbers() && text.starts_with(|c: char| c.is_ascii_digit()) {
            let spot = parse_ordinal(text)?;
            self.cell(spot / self.cols(), spot % self.cols())
        } else {
            let cell = Cell::parse(text)?;
            self.cell(cell.row(), cell.col())
        };
        cell.ok_or(CellError::OffBoard)
    }

    /// Returns the zero-based index of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row() * self.cols() + cell.col()
    }

    /// Returns the cell `count` steps from `cell`, or `None` if that is off the board. A negative
    /// `count` steps backwards.
    pub(crate) fn walk(self, cell: Cell, step: Direction, count: isize) -> Option<Cell> {
        self.cell(
            cell.row().checked_add_signed(count * step.down as isize)?,
            cell.col().checked_add_signed(count * step.right as isize)?,
        )
    }

    /// Returns every straight run of cells, of exactly the win length, that fits on the board.
    /// Every winning line contains one.
    ///
    /// ```
    /// assert_eq!(tictactoe::Rules::default().lines().count(), 8);
    /// ```
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let length = self.win_length();
        self.cells().flat_map(move |start| {
            DIRECTIONS
                .into_iter()
                .filter(move |&step| self.walk(start, step, length as isize - 1).is_some())
                .map(move |step| Line::new(start, step, length))
        })
    }
}
