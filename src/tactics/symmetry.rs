//! Rotations and reflections of a board.

use crate::board::{Board, Cell, Mark};
use crate::ultimate;
use crate::variant::Variant;

/// One of the eight rotations and reflections of a square. It maps lines to lines, and in Ultimate
/// it transforms the small boards and the spots within them alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// All eight rotations and reflections of a square, starting with the identity. The first four
    /// do not swap rows with columns.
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

    /// Returns the symmetries of the variant's board: all eight if it is square, and otherwise the
    /// four that do not transpose it.
    #[must_use]
    pub fn of(variant: Variant) -> &'static [Self] {
        if variant.cols() == variant.rows() { &Self::ALL } else { &Self::ALL[..4] }
    }

    /// Returns the image of `cell` under this symmetry. The symmetry must be one [of](Self::of) the
    /// variant's, and `cell` must be on its board.
    #[must_use]
    pub fn apply(self, variant: Variant, cell: Cell) -> Cell {
        let row = if self.flips_rows { variant.rows() - 1 - cell.row() } else { cell.row() };
        let col = if self.flips_columns { variant.cols() - 1 - cell.col() } else { cell.col() };
        if self.transposes { Cell::at(col, row) } else { Cell::at(row, col) }
    }
}

/// The symmetries that leave a position unchanged. A move and its images are worth the same, under
/// misère too, so only one of them needs a search.
pub(crate) struct Symmetries {
    variant: Variant,
    invariant: Vec<Symmetry>,
}

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        Self::of_marks(Variant::Row(board.rules()), |cell| board.get(cell))
    }

    /// Returns the symmetries that preserve both the marks of an Ultimate game and its legal moves,
    /// which depend on the board that the player is sent to.
    pub fn of_ultimate(game: &ultimate::Game) -> Self {
        let legal: Vec<_> = game.legal_moves().collect();
        let mut found = Self::of_marks(Variant::Ultimate, |cell| game.get(cell));
        found.invariant.retain(|symmetry| {
            legal.iter().all(|&cell| legal.contains(&symmetry.apply(Variant::Ultimate, cell)))
        });
        found
    }

    fn of_marks(variant: Variant, mark_at: impl Fn(Cell) -> Option<Mark>) -> Self {
        let mut invariant = Symmetry::of(variant).to_vec();
        invariant.retain(|symmetry| {
            variant.cells().all(|cell| mark_at(cell) == mark_at(symmetry.apply(variant, cell)))
        });
        Self { variant, invariant }
    }

    /// Returns the cell that `cell` maps to under each symmetry that leaves the position unchanged,
    /// including duplicates.
    pub fn images(&self, cell: Cell) -> Vec<Cell> {
        self.invariant.iter().map(|symmetry| symmetry.apply(self.variant, cell)).collect()
    }

    /// Returns the distinct cells that are symmetric to `cell`, including itself, in reading order.
    pub fn equivalents(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = self.images(cell);
        cells.sort();
        cells.dedup();
        cells
    }
}
