//! The signs of the cursor and the last move. Where both are on one cell, each keeps a part.

use ratatui::layout::Rect;
use tictactoe::Cell;

use crate::games::Grid;
use crate::layout::BoardLayout;
use crate::theme::Tone;

use super::pen::Pen;

pub fn last_move(pen: &mut Pen, layout: BoardLayout, cell: Cell, tone: Tone) {
    let area = layout.cell(cell);
    let middle = layout.middle(cell);
    if area.height > 1 {
        pen.put(area.x, middle.y, '▸', Tone::Accent);
        pen.put(area.right() - 1, middle.y, '◂', Tone::Accent);
    } else if layout.grid == Grid::Numbered {
        flank(pen, layout, cell, ['(', ')'], tone);
        pen.reverse(Rect::new(middle.x, middle.y, 1, 1));
    } else {
        flank(pen, layout, cell, ['▸', '◂'], Tone::Accent);
    }
}

pub fn cursor(pen: &mut Pen, layout: BoardLayout, cell: Cell) {
    let area = layout.cell(cell);
    let middle = layout.middle(cell);
    if area.height == 1 {
        let is_last_move = pen.get(middle.x - 1, middle.y) == '▸';
        return flank(pen, layout, cell, [if is_last_move { '▸' } else { '[' }, ']'], Tone::Accent);
    }
    let left = area.x;
    let right = area.right() - 1;
    let top = area.y;
    let bottom = area.bottom() - 1;
    for (x, y, corner) in
        [(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')]
    {
        // In a cell two rows high, the last move's pointers stand where the top corners would.
        if matches!(pen.get(x, y), '▸' | '◂') {
            continue;
        }
        pen.put(x, y, corner, Tone::Accent);
        for step in 1..=area.width / 12 {
            pen.put(if x == left { x + step } else { x - step }, y, '━', Tone::Accent);
        }
    }
}

/// Puts a glyph on each side of a small cell's mark, where no label is in the way.
pub fn flank(pen: &mut Pen, layout: BoardLayout, cell: Cell, glyphs: [char; 2], tone: Tone) {
    let at = layout.middle(cell);
    for (x, glyph) in [at.x - 1, at.x + 1].into_iter().zip(glyphs) {
        if !pen.get(x, at.y).is_ascii_alphanumeric() {
            pen.put(x, at.y, glyph, tone);
        }
    }
}
