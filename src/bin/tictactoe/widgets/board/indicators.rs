//! Draws the indicators of the cursor and the last move. When both are on one cell, part of each
//! stays visible.

use ratatui::layout::{Margin, Rect};
use tictactoe::Cell;

use super::layout::{BoardLayout, Gridlines};
use super::painter::Painter;
use crate::theme::Tone;

pub fn last_move(painter: &mut Painter, layout: BoardLayout, cell: Cell, tone: Tone) {
    let area = layout.cell(cell);
    let middle = layout.middle(cell);
    if area.height == 1 && layout.variant.has_spot_numbers() {
        flank(painter, layout, cell, ['(', ')'], tone);
        return painter.reverse(Rect::new(middle.x, middle.y, 1, 1));
    }
    // In a one-row cell without grid lines, the other marks are plain letters, so reverse video
    // makes the last move stand out.
    if !layout.scale.is_ruled() && area.height == 1 {
        painter.put(middle.x - 1, middle.y, '▸', tone);
        painter.put(middle.x + 1, middle.y, '◂', tone);
        return painter.reverse(area);
    }
    // In a one-row cell the mark's coloured block fills the cell, so the last move's pointers go on
    // the grid lines beside it.
    let is_outside = area.height == 1;
    let reach = area.outer(Margin::new(is_outside.into(), 0));
    painter.put(reach.x, middle.y, '▸', Tone::Accent);
    painter.put(reach.right() - 1, middle.y, '◂', Tone::Accent);
}

/// Draws the cursor on `cell`, which is empty if `is_free`. It is a full frame on a fully ruled
/// grid or in a large empty cell, brackets in a one-row cell, and otherwise only corners.
pub fn cursor(painter: &mut Painter, layout: BoardLayout, cell: Cell, is_free: bool) {
    let area = layout.cell(cell);
    let middle = layout.middle(cell);
    if layout.scale.gridlines == Gridlines::Paper {
        border(painter, area.outer(Margin::new(1, 1)));
    } else if area.height == 1 {
        let is_last_move = painter.get(middle.x - 1, middle.y) == '▸';
        flank(painter, layout, cell, [if is_last_move { '▸' } else { '[' }, ']'], Tone::Accent);
    } else {
        corners(painter, area, area.width / 12);
        if is_free && area.height > 2 {
            sides(painter, area);
        }
    }
}

/// Draws the cursor's edges between the corners of `area`, without overwriting a label or a tip.
fn sides(painter: &mut Painter, area: Rect) {
    let inside = area.inner(Margin::new(1, 1));
    for at in area.positions().filter(|&at| !inside.contains(at)) {
        if painter.get(at.x, at.y) == ' ' {
            let is_across = at.y == area.y || at.y + 1 == area.bottom();
            painter.put(at.x, at.y, if is_across { '━' } else { '┃' }, Tone::Accent);
        }
    }
}

fn border(painter: &mut Painter, area: Rect) {
    for y in area.y + 1..area.bottom() - 1 {
        put_unless_pointer(painter, area.x, y, '┃');
        put_unless_pointer(painter, area.right() - 1, y, '┃');
    }
    corners(painter, area, (area.width - 1) / 2);
}

/// Draws the cursor's four corners in `area`, each with a horizontal arm of `length` columns.
fn corners(painter: &mut Painter, area: Rect, length: u16) {
    let left = area.x;
    let right = area.right() - 1;
    for (y, [first, last]) in [(area.y, ['┏', '┓']), (area.bottom() - 1, ['┗', '┛'])] {
        for step in 1..=length {
            painter.put(left + step, y, '━', Tone::Accent);
            painter.put(right - step, y, '━', Tone::Accent);
        }
        put_unless_pointer(painter, left, y, first);
        put_unless_pointer(painter, right, y, last);
    }
}

fn put_unless_pointer(painter: &mut Painter, x: u16, y: u16, glyph: char) {
    if !matches!(painter.get(x, y), '▸' | '◂') {
        painter.join(x, y, glyph, Tone::Accent);
    }
}

/// Draws `glyphs` to the left and right of the centre of `cell`, without overwriting a label.
pub fn flank(
    painter: &mut Painter,
    layout: BoardLayout,
    cell: Cell,
    glyphs: [char; 2],
    tone: Tone,
) {
    let at = layout.middle(cell);
    for (x, glyph) in [at.x - 1, at.x + 1].into_iter().zip(glyphs) {
        if !painter.get(x, at.y).is_ascii_alphanumeric() {
            painter.put(x, at.y, glyph, tone);
        }
    }
}
