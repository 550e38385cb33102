//! Lines across the board: solid through a win, and thin through what the coach speaks of.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use tictactoe::Line;

use super::pen::Pen;
use crate::layout::BoardLayout;
use crate::theme::{Glyphs, Tone};

use super::raster::{self, Point, near_stroke, toward};
use super::{marks, signs};

/// The box around `line`, and the ends of a stroke that runs a little past its end cells' centres.
fn course(layout: BoardLayout, line: Line) -> Option<(Rect, Point, Point)> {
    let first = layout.cell(line.cells().next()?);
    let last = layout.cell(line.cells().last()?);
    let from = raster::centre(first);
    let to = raster::centre(last);
    let past = if first.x == last.x || first.y == last.y { 0.4 } else { 0.33 }
        / (line.cells().count() - 1) as f32;
    Some((first.union(last), toward(from, to, -past), toward(from, to, 1.0 + past)))
}

/// Strikes through the first `share` of `line`.
pub fn solid(pen: &mut Pen, layout: BoardLayout, line: Line, share: f32) {
    let Some((area, from, to)) = course(layout, line) else { return };
    if marks::are_shapes(layout) {
        let to = toward(from, to, share);
        let reach = (f32::from(layout.scale.step.height) * 0.06).max(0.55);
        return raster::fill(pen, area, Tone::Line, '#', |point| {
            near_stroke(point, from, to, reach)
        });
    }
    let cells: Vec<_> = line.cells().collect();
    let cells = &cells[..(share * cells.len() as f32).ceil() as usize];
    for pair in cells.windows(2) {
        join(pen, layout.middle(pair[0]), layout.middle(pair[1]), Tone::Line);
    }
    for &cell in cells.iter().filter(|_| layout.height() == 1) {
        let at = layout.middle(cell);
        signs::flank(pen, layout, cell, ['━'; 2], Tone::Line);
        pen.reverse(Rect::new(at.x, at.y, 1, 1));
    }
}

/// Carries a line from the middle of one cell to the next, over blank space and grid lines only.
fn join(pen: &mut Pen, from: Position, to: Position, tone: Tone) {
    let glyph = slant(from, to);
    let steps = if to.y == from.y { to.x - from.x } else { to.y - from.y };
    let between = |from: u16, to: u16, step| (from * (steps - step) + to * step) / steps;
    for (x, y) in (0..=steps).map(|step| (between(from.x, to.x, step), between(from.y, to.y, step)))
    {
        if " ·.│─┼".contains(pen.get(x, y)) {
            pen.put(x, y, glyph, tone);
        }
    }
}

/// A thin, unbroken line, for the marks and labels to be drawn over.
pub fn thin(pen: &mut Pen, layout: BoardLayout, line: Line, tone: Tone) {
    let Some((area, from, to)) = course(layout, line) else { return };
    let is_slanted = area.width > layout.scale.cell.width && area.height > layout.height();
    if layout.height() > 1
        && pen.look.glyphs == Glyphs::Full
        && (is_slanted || layout.height() == 2)
    {
        let reach = if is_slanted { 0.4 } else { 0.5 };
        return raster::fill(pen, area, tone, '#', |(x, y)| {
            near_stroke((x, y - 0.01), from, to, reach)
        });
    }
    for (cell, next) in line.cells().zip(line.cells().skip(1)) {
        join(pen, layout.middle(cell), layout.middle(next), tone);
    }
}

/// Stones of one row leave no room for a line between them, so theirs take its colour at the edges.
pub fn through_stones(pen: &mut Pen, layout: BoardLayout, line: Line, tone: Tone) {
    let cells: Vec<_> = line.cells().collect();
    let glyph = slant(layout.middle(cells[0]), layout.middle(cells[1]));
    for cell in cells {
        let at = layout.middle(cell);
        if matches!(pen.get(at.x, at.y), 'X' | 'O') && layout.scale.cell.width > 1 {
            signs::flank(pen, layout, cell, [glyph; 2], tone);
        }
    }
}

fn slant(from: Position, to: Position) -> char {
    match to.x.cmp(&from.x) {
        _ if to.y == from.y => '━',
        Ordering::Equal => '┃',
        Ordering::Greater => '╲',
        Ordering::Less => '╱',
    }
}
