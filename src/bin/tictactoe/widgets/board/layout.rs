//! The board's geometry: the size and screen position of each cell, and mouse hit testing.

use ratatui::layout::{Margin, Position, Rect, Size};
use tictactoe::Cell;
use tictactoe::variant::Variant;

/// The size of a board's cells, in columns and rows, and its grid style. A terminal character is
/// about twice as tall as it is wide.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The distance from the start of one cell to the start of the next, in columns and rows.
    pub step: Size,
    pub cell: Size,
    pub gridlines: Gridlines,
}

/// The style of the lines between a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gridlines {
    /// A board with no grid lines, on which an empty cell is a dot.
    Dots,
    /// Lines only between the cells, with no outer border, as the classic game is drawn.
    Open,
    /// Lines on all four sides of every cell, like squared paper.
    Paper,
}

/// The space around the board for coordinates, the outer border and the cursor's brackets, in
/// columns at the sides and rows at the top and bottom.
pub struct Margins {
    pub sides: u16,
    pub top: u16,
    pub bottom: u16,
}

impl Scale {
    /// Returns the cell dimensions of a board with grid lines, whose rows of cells start `pitch`
    /// terminal rows apart.
    fn ruled(pitch: u16, gridlines: Gridlines) -> Self {
        // At a pitch of 3 the mark is two rows by four columns, so its cell needs an even width, 6,
        // to centre it.
        let width = if pitch == 3 { 6 } else { 2 * pitch - 1 };
        Self { step: Size::new(width + 1, pitch), cell: Size::new(width, pitch - 1), gridlines }
    }

    const TILES: Self =
        Self { step: Size::new(3, 1), cell: Size::new(3, 1), gridlines: Gridlines::Dots };
    const LETTERS: Self =
        Self { step: Size::new(2, 1), cell: Size::new(1, 1), gridlines: Gridlines::Dots };

    /// Returns the cell sizes and grid styles at which `variant` can be drawn, largest first, with
    /// rows of cells at most `max_pitch` terminal rows apart.
    pub fn all(variant: Variant, max_pitch: u16) -> Vec<Self> {
        let gridlines =
            if variant.has_lettered_cells() { Gridlines::Paper } else { Gridlines::Open };
        let mut scales: Vec<_> =
            (2..=max_pitch).rev().map(|pitch| Self::ruled(pitch, gridlines)).collect();
        if variant.has_lettered_cells() {
            scales.push(Self::TILES);
        }
        scales.push(Self::smallest(variant));
        scales
    }

    pub fn smallest(variant: Variant) -> Self {
        match variant {
            Variant::Row(_) => Self::LETTERS,
            Variant::Ultimate => Self::TILES,
        }
    }

    pub fn is_ruled(self) -> bool {
        self.gridlines != Gridlines::Dots
    }

    /// Returns the scale of Ultimate's outer 3x3 grid, in which each cell holds a small board at
    /// this scale and the grid lines are the small boards' borders.
    fn of_boards(self) -> Self {
        let small = BoardLayout::size(Variant::default(), self);
        let cell = Size::new(small.width + 2 * u16::from(self.is_ruled()), small.height);
        Self { step: Size::new(cell.width + 1, cell.height + 1), cell, gridlines: Gridlines::Open }
    }
}

/// The size and position of a board and its cells on the screen.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub variant: Variant,

    pub scale: Scale,
    /// The screen area of the board's cells and the lines between them, excluding the column
    /// letters and row numbers.
    pub area: Rect,
}

impl BoardLayout {
    pub fn size(variant: Variant, scale: Scale) -> Size {
        let Scale { step, cell, .. } = scale;
        if variant == Variant::Ultimate {
            let inside = Self::size(Variant::default(), scale.of_boards());
            return Size::new(inside.width + 2, inside.height + 2);
        }
        Size::new(
            step.width * (variant.cols() as u16 - 1) + cell.width,
            step.height * (variant.rows() as u16 - 1) + cell.height,
        )
    }

    pub fn margins(variant: Variant, scale: Scale) -> Margins {
        let border = u16::from(scale.gridlines == Gridlines::Paper);
        if variant.has_lettered_cells() {
            Margins { sides: 3 + border, top: 1 + border, bottom: border }
        } else {
            Margins { sides: 1, top: 0, bottom: 0 }
        }
    }

    /// Returns the height of one cell, in terminal rows.
    pub fn height(self) -> u16 {
        self.scale.cell.height
    }

    /// Returns the layout of Ultimate's outer 3x3 grid, in which each cell is the interior of a
    /// small board.
    pub fn boards(self) -> Self {
        Self {
            variant: Variant::default(),

            scale: self.scale.of_boards(),
            area: self.area.inner(Margin::new(1, 1)),
        }
    }

    /// Returns the layout of the small Ultimate board at cell `board` of the outer grid.
    pub fn small_board(self, board: Cell) -> Self {
        let area = self.boards().cell(board).inner(Margin::new(self.scale.is_ruled().into(), 0));
        Self { variant: Variant::default(), area, ..self }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let parts = Cell::new(cell.row() / 3, cell.col() / 3)
            .zip(Cell::new(cell.row() % 3, cell.col() % 3));
        if let Some((board, spot)) = parts.filter(|_| self.variant == Variant::Ultimate) {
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

    /// Returns the screen position of the centre of `cell`, rounded up and to the left if its size
    /// is even.
    pub fn middle(self, cell: Cell) -> Position {
        let rect = self.cell(cell);
        Position::new(rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2)
    }

    /// Returns the cell at screen position `at`. Returns `None` outside the board, and on a grid
    /// line, so that a click there places nothing.
    pub fn cell_at(self, at: Position) -> Option<Cell> {
        if self.variant == Variant::Ultimate {
            return self.variant.cells().find(|&cell| self.cell(cell).contains(at));
        }
        let x = at.x.checked_sub(self.area.x)?;
        let y = at.y.checked_sub(self.area.y)?;
        let row = usize::from(y / self.scale.step.height);
        let col = usize::from(x / self.scale.step.width);
        let cell = Cell::new(row, col)
            .filter(|_| row < self.variant.rows() && col < self.variant.cols())?;
        (!self.scale.is_ruled() || self.cell(cell).contains(at)).then_some(cell)
    }
}
