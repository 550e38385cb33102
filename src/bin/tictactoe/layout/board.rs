//! The board's cells on the screen.

use ratatui::layout::{Position, Rect, Size};
use tictactoe::{Cell, Rules};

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
    pub(super) const SMALLEST: Self =
        Self { step: Size::new(2, 1), cell: Size::new(1, 1), is_ruled: false };

    /// Those that suit a board, largest first, with rows at most `pitch` apart. On a big board,
    /// small cells give up their grid lines so that the marks can fill them.
    pub(super) fn all(rules: Rules, pitch: u16) -> impl Iterator<Item = Self> {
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
        let (least_ruled, most_stones) = if rules.has_spot_numbers() { (2, 0) } else { (4, 3) };
        (least_ruled..=pitch)
            .rev()
            .map(lined)
            .chain((1..=most_stones).rev().map(stones))
            .chain([Self::SMALLEST])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub rules: Rules,
    pub scale: Scale,
    /// The cells and the lines between them, without the coordinates.
    pub area: Rect,
}

impl BoardLayout {
    pub(super) fn size(rules: Rules, Scale { step, cell, .. }: Scale) -> Size {
        Size::new(
            step.width * (rules.cols() as u16 - 1) + cell.width,
            step.height * (rules.rows() as u16 - 1) + cell.height,
        )
    }

    /// The room that coordinates and the cursor's brackets take: on each side, and above.
    pub(super) fn margin(rules: Rules) -> Size {
        if rules.has_spot_numbers() { Size::new(1, 0) } else { Size::new(3, 1) }
    }

    /// How many rows of characters a cell has.
    pub fn height(self) -> u16 {
        self.scale.cell.height
    }

    pub fn cell(self, cell: Cell) -> Rect {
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
        let (x, y) = (at.x.checked_sub(self.area.x)?, at.y.checked_sub(self.area.y)?);
        let cell = self
            .rules
            .cell((y / self.scale.step.height).into(), (x / self.scale.step.width).into())?;
        (!self.scale.is_ruled || self.cell(cell).contains(at)).then_some(cell)
    }
}
