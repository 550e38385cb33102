//! Draws the grid lines between the cells, and the coordinates around them.

use ratatui::layout::{Margin, Rect};
use tictactoe::Cell;

use super::layout::{BoardLayout, Gridlines};
use super::painter::Painter;
use crate::theme::Tone;

/// The box-drawing characters for grid intersections, indexed by row (top, inner, bottom) and then
/// by column (left, inner, right).
const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];

pub fn lines(painter: &mut Painter, layout: BoardLayout) {
    let framed = layout.area.outer(Margin::new(1, 1));
    let area = match layout.scale.gridlines {
        Gridlines::Dots => return,
        Gridlines::Open => layout.area,
        Gridlines::Paper => framed,
    };
    let step = layout.scale.step;
    let edge = |at: u16, start: u16, end: u16| usize::from(at >= start) + usize::from(at >= end);
    for at in area.positions() {
        let is_down = (at.x + 1 - layout.area.x).is_multiple_of(step.width);
        let is_across = (at.y + 1 - layout.area.y).is_multiple_of(step.height);
        let glyph = match (is_down, is_across) {
            (true, true) => {
                CROSSINGS[edge(at.y, layout.area.y, layout.area.bottom())]
                    [edge(at.x, layout.area.x, layout.area.right())]
            }
            (true, false) => '│',
            (false, true) => '─',
            (false, false) => continue,
        };
        painter.put(at.x, at.y, glyph, Tone::Grid);
    }
}

/// Recolours the grid lines around `cell`. Does nothing unless the style is [`Gridlines::Paper`].
pub fn tint(painter: &mut Painter, layout: BoardLayout, cell: Cell, tone: Tone) {
    if layout.scale.gridlines != Gridlines::Paper {
        return;
    }
    let inside = layout.cell(cell);
    for at in inside.outer(Margin::new(1, 1)).positions().filter(|&at| !inside.contains(at)) {
        painter.put(at.x, at.y, painter.get(at.x, at.y), tone);
    }
}

/// Draws the board's column letters and row numbers, highlighting those of the `marked` cell.
pub fn coordinates(painter: &mut Painter, layout: BoardLayout, marked: Option<Cell>) {
    let border = u16::from(layout.scale.gridlines == Gridlines::Paper);
    let Rect { x: left, y: top, .. } = layout.area;
    let tone = |is_marked: bool| if is_marked { Tone::Accent } else { Tone::Quiet };
    for cell in layout.variant.cells() {
        let at = layout.middle(cell);
        if cell.row() == 0 {
            let tone = tone(marked.is_some_and(|marked| marked.col() == cell.col()));
            painter.text(at.x, top - 1 - border, &cell.to_string()[..1], tone);
        }
        if cell.col() == 0 {
            let tone = tone(marked.is_some_and(|marked| marked.row() == cell.row()));
            painter.text(left - 3 - border, at.y, &format!("{:2}", cell.row() + 1), tone);
        }
    }
}
