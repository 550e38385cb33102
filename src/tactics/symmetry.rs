//! Turning and mirroring a board.

use crate::board::{Board, Cell, Mark};
use crate::ultimate;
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
        Self::of_marks(Variant::Row(board.rules()), |cell| board.get(cell))
    }

    /// They must also keep the board that the mover is sent to.
    pub fn of_ultimate(game: &ultimate::Game) -> Self {
        let legal: Vec<_> = game.legal_moves().collect();
        let mut found = Self::of_marks(Variant::Ultimate, |cell| game.get(cell));
        found.holding.retain(|symmetry| {
            legal.iter().all(|&cell| legal.contains(&symmetry.apply(Variant::Ultimate, cell)))
        });
        found
    }

    fn of_marks(variant: Variant, mark_at: impl Fn(Cell) -> Option<Mark>) -> Self {
        let mut holding = Symmetry::of(variant).to_vec();
        holding.retain(|symmetry| {
            variant.cells().all(|cell| mark_at(cell) == mark_at(symmetry.apply(variant, cell)))
        });
        Self { variant, holding }
    }

    /// Where each of them takes `cell`.
    pub fn images(&self, cell: Cell) -> Vec<Cell> {
        self.holding.iter().map(|symmetry| symmetry.apply(self.variant, cell)).collect()
    }

    /// The cells that are as good as `cell`, itself among them, in reading order.
    pub fn equivalents(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = self.images(cell);
        cells.sort();
        cells.dedup();
        cells
    }
}
