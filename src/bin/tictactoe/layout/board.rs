//! The board's cells on the screen.

use ratatui::layout::{Position, Rect, Size};
use tictactoe::{Cell, Rules};

/// A character is about twice as tall as it is wide, so cells that are `pitch` rows apart are
/// twice as many columns apart. From a pitch of 2 the last row and column of each is a grid line.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub rules: Rules,
    pub pitch: u16,
    /// The cells and the lines between them, without the coordinates.
    pub area: Rect,
}

impl BoardLayout {
    pub(super) fn size(rules: Rules, pitch: u16) -> Size {
        let (cols, rows) = (rules.cols() as u16, rules.rows() as u16);
        Size::new(2 * pitch * cols - 1, pitch * rows - u16::from(pitch > 1))
    }

    /// The room that coordinates and the cursor's brackets take: on each side, and above.
    pub(super) fn margin(rules: Rules) -> Size {
        if rules.has_spot_numbers() { Size::new(1, 0) } else { Size::new(3, 1) }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        Rect::new(
            self.area.x + 2 * self.pitch * cell.col() as u16,
            self.area.y + self.pitch * cell.row() as u16,
            2 * self.pitch - 1,
            (self.pitch - 1).max(1),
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
        let cell = self.rules.cell((y / self.pitch).into(), (x / (2 * self.pitch)).into())?;
        (self.pitch == 1 || self.cell(cell).contains(at)).then_some(cell)
    }
}
