//! Draws the stroke through a winning line.

use std::cmp::Ordering;
use std::f32::consts::SQRT_2;

use ratatui::layout::{Position, Rect};
use tictactoe::Line;

use super::layout::BoardLayout;
use super::painter::Painter;
use super::raster::{self, Point, is_near_segment, lerp};
use super::{indicators, marks};
use crate::theme::Tone;

/// Returns the bounding box of `line`, and the endpoints of a stroke that extends slightly past the
/// centres of its end cells.
fn stroke_geometry(layout: BoardLayout, line: Line) -> Option<(Rect, Point, Point)> {
    let first = layout.cell(line.cells().next()?);
    let last = layout.cell(line.cells().last()?);
    let from = raster::centre(first);
    let to = raster::centre(last);
    let past = if first.x == last.x || first.y == last.y { 0.4 } else { 0.33 }
        / (line.cells().count() - 1) as f32;
    Some((first.union(last), lerp(from, to, -past), lerp(from, to, 1.0 + past)))
}

/// Draws the stroke through `line`. `share` is the fraction of its length to draw, from 0 to 1.
pub fn draw(painter: &mut Painter, layout: BoardLayout, line: Line, tone: Tone, share: f32) {
    let Some((area, from, to)) = stroke_geometry(layout, line) else { return };
    if marks::are_shapes(layout) {
        // Shift a horizontal stroke down half a pixel onto one row of pixels, since a stroke two
        // rows thick would hide the marks.
        let drop = if area.height == layout.height() { 0.5 } else { 0.0 };
        let from = (from.0, from.1 + drop);
        let to = lerp(from, (to.0, to.1 + drop), share);
        let reach = (f32::from(layout.scale.step.height) * 0.06).max(0.55);
        // Detect a diagonal line of Xs. The stroke would coincide with one arm of each X, so it
        // needs gaps around the marks.
        let is_along_arms = tone == Tone::X
            && area.height > layout.height()
            && area.width > layout.scale.cell.width;
        let gap = if is_along_arms { marks::radius(layout) * SQRT_2 + 0.5 } else { 0.0 };
        let is_clear = |(x, y): Point| {
            let mut centres = line.cells().map(|cell| raster::centre(layout.cell(cell)));
            centres.all(|centre| libm::hypotf(x - centre.0, y - centre.1) >= gap)
        };
        let tone = if is_along_arms { Tone::Strong } else { tone };
        return raster::fill(painter, area, tone, '#', |point| {
            is_near_segment(point, from, to, reach) && is_clear(point)
        });
    }
    let cells: Vec<_> = line.cells().collect();
    let glyph = slant(layout.middle(cells[0]), layout.middle(cells[1]));
    let cells = &cells[..(share * cells.len() as f32).ceil() as usize];
    for pair in cells.windows(2) {
        join(painter, layout.middle(pair[0]), layout.middle(pair[1]), tone);
    }
    // Where marks are plain one-row letters (on 3x3, or without grid lines), also draw the winning
    // stroke on both sides of each mark.
    if layout.height() == 1 && (!layout.scale.is_ruled() || layout.variant.has_spot_numbers()) {
        for &cell in cells {
            let at = layout.middle(cell);
            indicators::flank(painter, layout, cell, [glyph; 2], tone);
            painter.reverse(Rect::new(at.x, at.y, 1, 1));
        }
    }
}

/// Draws a stroke between two cell centres, overwriting only blanks, dots and grid lines.
fn join(painter: &mut Painter, from: Position, to: Position, tone: Tone) {
    let glyph = slant(from, to);
    let steps = if to.y == from.y { to.x - from.x } else { to.y - from.y };
    let between = |from: u16, to: u16, step| (from * (steps - step) + to * step) / steps;
    for (x, y) in (0..=steps).map(|step| (between(from.x, to.x, step), between(from.y, to.y, step)))
    {
        if " ·│─┼".contains(painter.get(x, y)) && !painter.is_reversed(x, y) {
            painter.join(x, y, glyph, tone);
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
