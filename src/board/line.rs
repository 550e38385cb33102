//! A straight run of cells.

use super::Cell;

/// The row and column offsets of one step along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Direction {
    pub down: i8,
    pub right: i8,
}

/// The four directions of a line: horizontal, vertical and the two diagonals.
pub(crate) const DIRECTIONS: [Direction; 4] = [
    Direction { down: 0, right: 1 },
    Direction { down: 1, right: 0 },
    Direction { down: 1, right: 1 },
    Direction { down: 1, right: -1 },
];

/// A run of adjacent cells along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Cell,
    step: Direction,
    len: u8,
}

impl Line {
    /// Creates a line of `len` cells from `start`. The caller must check that it fits the board.
    pub(crate) fn new(start: Cell, step: Direction, len: usize) -> Self {
        Self { start, step, len: len as u8 }
    }

    /// Returns the line's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len as isize).map(move |n| {
            Cell::at(
                self.start.row().wrapping_add_signed(n * self.step.down as isize),
                self.start.col().wrapping_add_signed(n * self.step.right as isize),
            )
        })
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.step.down != 0 && self.step.right != 0
    }

    pub(crate) fn direction(self) -> Direction {
        self.step
    }

    /// Returns whether the line passes through `cell`.
    #[must_use]
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }
}
