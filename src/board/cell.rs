//! The coordinates of a cell, and parsing and printing its name.

use std::fmt;

use super::MAX_SIDE;

/// A row and column on a board, counted from the top left. Cells sort in reading order.
///
/// A cell prints as its column letter and row number. [`Rules::cell_name`](crate::Rules::cell_name)
/// gives the name that players see, which on 3x3 is the spot number.
///
/// ```
/// use tictactoe::Cell;
/// assert_eq!(Cell::new(1, 2).map(|cell| cell.to_string()), Some("c2".into()));
/// assert_eq!(Cell::new(15, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

/// An error from parsing the name of a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// Text that is not a well-formed cell name or spot number.
    #[error("not a spot")]
    Unreadable,
    /// A well-formed name of a cell that is outside the board.
    #[error("off the board")]
    OffBoard,
}

impl Cell {
    /// Returns the cell at the zero-based `row` and `col`, or `None` if it is outside the largest
    /// board, 15x15.
    #[must_use]
    pub fn new(row: usize, col: usize) -> Option<Self> {
        (row < MAX_SIDE && col < MAX_SIDE).then(|| Self::at(row, col))
    }

    /// Returns the cell at the zero-based `row` and `col`, which the caller has checked are in
    /// range.
    pub(crate) fn at(row: usize, col: usize) -> Self {
        debug_assert!(row < MAX_SIDE && col < MAX_SIDE);
        Self { row: row as u8, col: col as u8 }
    }

    /// Returns the Chebyshev distance to `other`: the number of steps, where a step may be
    /// diagonal.
    #[must_use]
    pub fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.col().abs_diff(other.col()))
    }

    /// Returns the row, counted from 0 at the top.
    #[must_use]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Returns the column, counted from 0 at the left.
    #[must_use]
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// Parses a column letter of either case and a row number, with optional whitespace between.
    pub(super) fn parse(text: &str) -> Result<Self, CellError> {
        let mut chars = text.chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic).ok_or(CellError::Unreadable)?;
        let row = parse_ordinal(chars.as_str().trim_start())?;
        let col = letter.to_ascii_lowercase() as usize - 'a' as usize;
        Self::new(row, col).ok_or(CellError::OffBoard)
    }
}

/// Parses a one-based number into a zero-based index.
pub(super) fn parse_ordinal(digits: &str) -> Result<usize, CellError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CellError::Unreadable);
    }
    digits.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).ok_or(CellError::OffBoard)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.col), self.row + 1)
    }
}
