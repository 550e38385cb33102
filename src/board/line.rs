//! A straight run of cells.

use super::Cell;

/// The four ways a line can run, as steps of (row, column).
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Neighbouring cells in a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Cell,
    step: (i8, i8),
    len: u8,
}

impl Line {
    /// The caller has checked that the last cell is on the board.
    pub(crate) fn new(start: Cell, step: (i8, i8), len: usize) -> Self {
        Self { start, step, len: len as u8 }
    }

    /// The line's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len as isize).map(move |n| {
            Cell::at(
                self.start.row().wrapping_add_signed(n * self.step.0 as isize),
                self.start.col().wrapping_add_signed(n * self.step.1 as isize),
            )
        })
    }

    pub(crate) fn direction(self) -> (i8, i8) {
        self.step
    }

    /// Whether the line passes through `cell`.
    #[must_use]
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }
}
