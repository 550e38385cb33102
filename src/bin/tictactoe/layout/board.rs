//! The board's cells on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};
use tictactoe::Cell;
use tictactoe::variant::Variant;

use crate::games::{self, Grid};

/// How large the cells are. A character is about twice as tall as it is wide.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// From one cell to the next.
    pub step: Size,
    pub cell: Size,
    /// Whether there are grid lines between the cells.
    pub is_ruled: bool,
}

impl Scale {
    const SMALLEST: Self = Self { step: Size::new(2, 1), cell: Size::new(1, 1), is_ruled: false };

    /// Those that suit a board, largest first, with rows at most `pitch` apart. On a big board,
    /// small cells give up their grid lines so that the marks can fill them.
    pub(super) fn all(variant: Variant, pitch: u16) -> impl Iterator<Item = Self> {
        let lined = |pitch| Self {
            step: Size::new(2 * pitch, pitch),
            cell: Size::new(2 * pitch - 1, pitch - 1),
            is_ruled: true,
        };
        let stones = |rows| Self {
            step: Size::new(2 * rows + 1, rows),
            cell: Size::new(2 * rows + 1, rows),
            is_ruled: false,
        };
        let grid = games::of(variant).grid();
        let smallest = match grid {
            Grid::Numbered | Grid::Lettered => Some(Self::SMALLEST),
            Grid::Nested => None,
        };
        let (least_ruled, most_stones) = match grid {
            Grid::Numbered => (2, 0),
            Grid::Lettered => (4, 3),
            Grid::Nested => (2, 1),
        };
        (least_ruled..=pitch)
            .rev()
            .map(lined)
            .chain((1..=most_stones).rev().map(stones))
            .chain(smallest)
    }

    pub(super) fn smallest(variant: Variant) -> Self {
        Self::all(variant, 0).last().unwrap_or(Self::SMALLEST)
    }

    /// Ultimate's boards as the cells of one big board, whose grid lines are their frames.
    fn of_boards(self) -> Self {
        let small = BoardLayout::size(Variant::default(), self);
        let cell = Size::new(small.width + 2 * u16::from(self.is_ruled), small.height);
        Self { step: Size::new(cell.width + 1, cell.height + 1), cell, is_ruled: true }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub variant: Variant,
    pub grid: Grid,
    pub scale: Scale,
    /// The cells and the lines between them, without the coordinates.
    pub area: Rect,
}

impl BoardLayout {
    pub(super) fn size(variant: Variant, scale: Scale) -> Size {
        let Scale { step, cell, .. } = scale;
        if games::of(variant).grid() == Grid::Nested {
            let inside = Self::size(Variant::default(), scale.of_boards());
            return Size::new(inside.width + 2, inside.height + 2);
        }
        Size::new(
            step.width * (variant.cols() as u16 - 1) + cell.width,
            step.height * (variant.rows() as u16 - 1) + cell.height,
        )
    }

    /// The room that coordinates and the cursor's brackets take: on each side, and above.
    pub(super) fn margin(variant: Variant) -> Size {
        match games::of(variant).grid() {
            Grid::Numbered | Grid::Nested => Size::new(1, 0),
            Grid::Lettered => Size::new(3, 1),
        }
    }

    /// How many rows of characters a cell has.
    pub fn height(self) -> u16 {
        self.scale.cell.height
    }

    /// Ultimate's big board, in which each cell is the inside of a small one.
    pub fn boards(self) -> Self {
        Self {
            variant: Variant::default(),
            grid: Grid::Numbered,
            scale: self.scale.of_boards(),
            area: self.area.inner(Margin::new(1, 1)),
        }
    }

    /// The small board of Ultimate that is this cell of the big one.
    pub fn small_board(self, board: Cell) -> Self {
        let area = self.boards().cell(board).inner(Margin::new(self.scale.is_ruled.into(), 0));
        Self { variant: Variant::default(), grid: Grid::Numbered, area, ..self }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let parts = Cell::new(cell.row() / 3, cell.col() / 3)
            .zip(Cell::new(cell.row() % 3, cell.col() % 3));
        if let Some((board, spot)) = parts.filter(|_| self.grid == Grid::Nested) {
            return self.small_board(board).cell(spot);
        }
        let Scale { step, cell: size, .. } = self.scale;
        Rect::new(
            self.area.x + step.width * cell.col() as u16,
            self.area.y + step.height * cell.row() as u16,
            size.width,
            size.height,
        )
    }

    /// The middle character of a cell, or the upper of two.
    pub fn middle(self, cell: Cell) -> Position {
        let rect = self.cell(cell);
        Position::new(rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2)
    }

    /// Grid lines belong to no cell, so a click on one places nothing.
    pub fn cell_at(self, at: Position) -> Option<Cell> {
        if self.grid == Grid::Nested {
            return self.variant.cells().find(|&cell| self.cell(cell).contains(at));
        }
        let x = at.x.checked_sub(self.area.x)?;
        let y = at.y.checked_sub(self.area.y)?;
        let row = usize::from(y / self.scale.step.height);
        let col = usize::from(x / self.scale.step.width);
        let cell = Cell::new(row, col)
            .filter(|_| row < self.variant.rows() && col < self.variant.cols())?;
        (!self.scale.is_ruled || self.cell(cell).contains(at)).then_some(cell)
    }
}
