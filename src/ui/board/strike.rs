//! Lines across the board: solid through a win, and dotted through what a tip speaks of.

use ratatui::layout::Rect;
use tictactoe::Line;

use crate::layout::BoardLayout;
use crate::theme::Tone;
use crate::ui::canvas::Canvas;

use super::marks;
use super::raster::{self, Point, near_stroke, toward};

/// The box around `line`, and the ends of a stroke that runs a little past its end cells' centres.
fn course(layout: BoardLayout, line: Line) -> Option<(Rect, Point, Point)> {
    let (first, last) = (layout.cell(line.cells().next()?), layout.cell(line.cells().last()?));
    let (from, to) = (raster::centre(first), raster::centre(last));
    let past = if first.x == last.x || first.y == last.y { 0.4 } else { 0.33 }
        / (line.cells().count() - 1) as f32;
    Some((first.union(last), toward(from, to, -past), toward(from, to, 1.0 + past)))
}

/// Strikes through the first `share` of `line`.
pub fn solid(canvas: &mut Canvas, layout: BoardLayout, line: Line, share: f32) {
    if marks::are_shapes(layout) {
        if let Some((area, from, to)) = course(layout, line) {
            let (to, reach) = (toward(from, to, share), (f32::from(layout.pitch) * 0.06).max(0.55));
            raster::fill(canvas, area, Tone::Line, '#', |point| {
                near_stroke(point, from, to, reach)
            });
        }
        return;
    }
    let cells: Vec<_> = line.cells().collect();
    let cells = &cells[..(share * cells.len() as f32).ceil() as usize];
    if layout.pitch > 1 {
        for pair in cells.windows(2) {
            join(canvas, layout.cell(pair[0]), layout.cell(pair[1]));
        }
    }
    for &cell in cells {
        if layout.pitch <= 2 {
            let at = layout.middle(cell);
            marks::flank(canvas, layout, cell, ['━'; 2], Tone::Line);
            canvas.reverse(Rect::new(at.x, at.y, 1, 1));
        } else {
            canvas.reverse(layout.cell(cell));
        }
    }
}

/// Carries the strike over the grid line between two neighbouring cells.
fn join(canvas: &mut Canvas, from: Rect, to: Rect) {
    let both = from.union(to);
    let glyph = match () {
        () if from.y == to.y => '━',
        () if from.x == to.x => '┃',
        () if from.x < to.x => '╲',
        () => '╱',
    };
    canvas.put(both.x + both.width / 2, both.y + (both.height - 1) / 2, glyph, Tone::Line);
}

/// Dots the blank space along `line`.
pub fn dotted(canvas: &mut Canvas, layout: BoardLayout, line: Line) {
    if layout.pitch <= 2 {
        return line
            .cells()
            .for_each(|cell| marks::flank(canvas, layout, cell, [':'; 2], Tone::Line));
    }
    let Some((area, from, to)) = course(layout, line) else { return };
    let steps = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / 2.0).round();
    for (x, y) in (0..=steps as u16).map(|step| toward(from, to, f32::from(step) / steps)) {
        let (x, y) = (x as u16, (y / 2.0 - 0.25) as u16);
        if area.contains((x, y).into()) && " │─┼|-+".contains(canvas.get(x, y)) {
            canvas.put(x, y, '•', Tone::Line);
        }
    }
}
