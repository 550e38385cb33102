//! A straight run of cells.

use super::Cell;

/// One step along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Direction {
    pub down: i8,
    pub right: i8,
}

/// The four ways a line can run.
pub(crate) const DIRECTIONS: [Direction; 4] = [
    Direction { down: 0, right: 1 },
    Direction { down: 1, right: 0 },
    Direction { down: 1, right: 1 },
    Direction { down: 1, right: -1 },
];

/// Neighbouring cells in a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Cell,
    step: Direction,
    len: u8,
}

impl Line {
    /// The caller has checked that the last cell is on the board.
    pub(crate) fn new(start: Cell, step: Direction, len: usize) -> Self {
        Self { start, step, len: len as u8 }
    }

    /// The line's cells, in reading order.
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

    /// Whether the line passes through `cell`.
    #[must_use]
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }
}
