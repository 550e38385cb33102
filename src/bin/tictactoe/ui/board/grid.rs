//! The lines between the cells, and the coordinates around them.

use tictactoe::Cell;

use super::pen::Pen;
use crate::games::Grid;
use crate::layout::BoardLayout;
use crate::theme::Tone;

pub fn draw(pen: &mut Pen, layout: BoardLayout, cursor: Option<Cell>) {
    let BoardLayout { variant, grid, scale, area } = layout;
    if scale.is_ruled {
        let columns = (area.x + scale.cell.width..area.right()).step_by(scale.step.width.into());
        for x in columns.clone() {
            for y in area.y..area.bottom() {
                pen.put(x, y, '│', Tone::Grid);
            }
        }
        for y in (area.y + scale.cell.height..area.bottom()).step_by(scale.step.height.into()) {
            for x in area.x..area.right() {
                pen.put(x, y, '─', Tone::Grid);
            }
            for x in columns.clone() {
                pen.put(x, y, '┼', Tone::Grid);
            }
        }
    }
    if grid != Grid::Lettered {
        return;
    }
    let tone = |at_cursor: bool| if at_cursor { Tone::Accent } else { Tone::Quiet };
    for cell in variant.cells().filter(|cell| cell.row() == 0 || cell.col() == 0) {
        let at = layout.middle(cell);
        let name = cell.to_string();
        let (letter, number) = name.split_at(1);
        if cell.row() == 0 {
            pen.text(at.x, area.y - 1, letter, tone(cursor.is_some_and(|c| c.col() == cell.col())));
        }
        if cell.col() == 0 {
            pen.text(
                area.x - 3,
                at.y,
                &format!("{number:>2}"),
                tone(cursor.is_some_and(|c| c.row() == cell.row())),
            );
        }
    }
}
