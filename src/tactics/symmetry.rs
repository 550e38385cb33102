//! Turning and mirroring a board.

use crate::board::{Board, Cell};
use crate::variant::Variant;

/// One of the eight ways to turn and mirror a square. It maps lines to lines, and at Ultimate it
/// turns the small boards with their spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// The first changes nothing.
    pub const ALL: [Self; 8] = {
        let mut all = [Self { flips_rows: false, flips_columns: false, transposes: false }; 8];
        let mut bits = 0;
        while bits < 8 {
            all[bits] = Self {
                flips_rows: bits & 1 != 0,
                flips_columns: bits & 2 != 0,
                transposes: bits & 4 != 0,
            };
            bits += 1;
        }
        all
    };

    /// Those that fit a board: all eight if it is square, and otherwise four.
    #[must_use]
    pub fn of(variant: Variant) -> &'static [Self] {
        if variant.cols() == variant.rows() { &Self::ALL } else { &Self::ALL[..4] }
    }

    /// Where `cell` goes. The symmetry must be one [of](Self::of) the board's, and the cell on it.
    #[must_use]
    pub fn apply(self, variant: Variant, cell: Cell) -> Cell {
        let row = if self.flips_rows { variant.rows() - 1 - cell.row() } else { cell.row() };
        let col = if self.flips_columns { variant.cols() - 1 - cell.col() } else { cell.col() };
        if self.transposes { Cell::at(col, row) } else { Cell::at(row, col) }
    }
}

/// Those that leave a position as it is. A move and its images are worth the same, under misère
/// too, so only one of them needs a search.
pub(crate) struct Symmetries {
    variant: Variant,
    holding: Vec<Symmetry>,
}

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let variant = Variant::Row(board.rules());
        let mut holding = Symmetry::of(variant).to_vec();
        holding.retain(|symmetry| {
            variant.cells().all(|cell| board.get(cell) == board.get(symmetry.apply(variant, cell)))
        });
        Self { variant, holding }
    }

    /// The cells that are as good as `cell`, itself among them, in reading order.
    pub fn equivalents(&self, cell: Cell) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.holding.iter().map(|symmetry| symmetry.apply(self.variant, cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
