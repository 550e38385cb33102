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

/// Why there is no game with the rules asked for.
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
    /// Ultimate's cells. Its lines include those of the small boards, and others that cross them.
    pub(crate) const ULTIMATE_GRID: Self = Self { cols: 9, rows: 9, win_length: 3, misere: false };

    /// A board of `cols` by `rows`, won by a line of 3, 4 or 5 where the shorter side is 3,
    /// 4 to 7, or 8 and more.
    ///
    /// # Errors
    /// If a side is not from 3 to 15.
    pub fn new(cols: usize, rows: usize) -> Result<Self, RulesError> {
        if cols.min(rows) < 3 || cols.max(rows) > MAX_SIDE {
            return Err(RulesError::Size);
        }
        Ok(Self { cols: cols as u8, rows: rows as u8, ..Self::default() }.usual())
    }

    /// The same board, where a line is `length` marks or more.
    ///
    /// # Errors
    /// If `length` is not from 3 to 6, or is longer than both sides of the board.
    pub fn with_win_length(self, length: usize) -> Result<Self, RulesError> {
        if !(3..=6).contains(&length) || length > self.cols().max(self.rows()) {
            return Err(RulesError::WinLength);
        }
        Ok(Self { win_length: length as u8, ..self })
    }

    /// The same board, where whoever makes a line loses if `misere` is true.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The same board, with the rules that [`new`](Self::new) gives it.
    #[must_use]
    pub fn usual(self) -> Self {
        let win_length = match self.cols.min(self.rows) {
            3 => 3,
            4..=7 => 4,
            _ => 5,
        };
        Self { win_length, misere: false, ..self }
    }

    /// The width of the board.
    #[must_use]
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The height of the board.
    #[must_use]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of cells on the board.
    #[must_use]
    pub fn area(self) -> usize {
        self.cols() * self.rows()
    }

    /// How many marks in a row end the game.
    #[must_use]
    pub fn win_length(self) -> usize {
        self.win_length.into()
    }

    /// Whether making a line loses.
    #[must_use]
    pub fn is_misere(self) -> bool {
        self.misere
    }

    /// Whether the cells also go by the numbers 1 to 9, as they do on 3x3.
    #[must_use]
    pub fn has_spot_numbers(self) -> bool {
        (self.cols, self.rows) == (3, 3)
    }

    /// Whether the game is one of fours and open threes.
    pub(crate) fn has_long_lines(self) -> bool {
        self.win_length() > 3 && !self.is_misere()
    }

    /// The cell at `row` and `col`, both from 0, if it is on this board.
    #[must_use]
    pub fn cell(self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows() && col < self.cols()).then(|| Cell::at(row, col))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell::at(row, col)))
    }

    /// What players call `cell`: its spot number on 3x3, and a name such as `h8` elsewhere.
    #[must_use]
    pub fn cell_name(self, cell: Cell) -> String {
        if self.has_spot_numbers() { (self.index(cell) + 1).to_string() } else { cell.to_string() }
    }

    /// Reads a cell as people type it: `b2`, `B2`, `b 2`, or on 3x3 `5`.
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

    /// The place of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row() * self.cols() + cell.col()
    }

    /// The cell `count` steps from `cell`, if that is on the board.
    pub(crate) fn walk(self, cell: Cell, step: Direction, count: isize) -> Option<Cell> {
        self.cell(
            cell.row().checked_add_signed(count * step.down as isize)?,
            cell.col().checked_add_signed(count * step.right as isize)?,
        )
    }

    /// Every stretch of exactly the win length. A longer run holds one of these.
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
