//! Lines across the board: solid through a win, and dotted through what a tip speaks of.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use tictactoe::{Cell, Line};

use super::pen::Pen;
use crate::layout::BoardLayout;
use crate::theme::Tone;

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
pub fn solid(pen: &mut Pen, layout: BoardLayout, line: Line, share: f32) {
    let Some((area, from, to)) = course(layout, line) else { return };
    if marks::are_shapes(layout) {
        let (to, reach) = (toward(from, to, share), (f32::from(layout.pitch) * 0.06).max(0.55));
        return raster::fill(pen, area, Tone::Line, '#', |point| {
            near_stroke(point, from, to, reach)
        });
    }
    let cells: Vec<_> = line.cells().collect();
    let cells = &cells[..(share * cells.len() as f32).ceil() as usize];
    for pair in cells.windows(2).filter(|_| layout.pitch > 1) {
        join(pen, layout.middle(pair[0]), layout.middle(pair[1]));
    }
    for &cell in cells.iter().filter(|_| layout.pitch <= 2) {
        let at = layout.middle(cell);
        marks::flank(pen, layout, cell, ['━'; 2], Tone::Line);
        pen.reverse(Rect::new(at.x, at.y, 1, 1));
    }
}

/// Carries the strike from the middle of one small mark to the next, passing behind them.
fn join(pen: &mut Pen, from: Position, to: Position) {
    let (glyph, steps) = match (to.x.cmp(&from.x), to.y - from.y) {
        (_, 0) => ('━', to.x - from.x),
        (Ordering::Equal, down) => ('┃', down),
        (Ordering::Greater, down) => ('╲', down),
        (Ordering::Less, down) => ('╱', down),
    };
    let between = |from: u16, to: u16, step| (from * (steps - step) + to * step) / steps;
    for step in 1..steps {
        behind(pen, between(from.x, to.x, step), between(from.y, to.y, step), glyph);
    }
}

/// Dots the blank space along `line`, except in the cell that holds the tip itself.
pub fn dotted(pen: &mut Pen, layout: BoardLayout, line: Line, tip: Cell) {
    if layout.pitch <= 2 {
        return line.cells().for_each(|cell| marks::flank(pen, layout, cell, [':'; 2], Tone::Line));
    }
    let Some((area, from, to)) = course(layout, line) else { return };
    let steps = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / 2.0).round();
    for (x, y) in (0..=steps as u16).map(|step| toward(from, to, f32::from(step) / steps)) {
        let at = Position::new(x as u16, (y / 2.0 - 0.25) as u16);
        if area.contains(at) && !layout.cell(tip).contains(at) {
            behind(pen, at.x, at.y, '•');
        }
    }
}

/// Draws over blank space and grid lines only.
fn behind(pen: &mut Pen, x: u16, y: u16, glyph: char) {
    if " │─┼|-+".contains(pen.get(x, y)) {
        pen.put(x, y, glyph, Tone::Line);
    }
}
