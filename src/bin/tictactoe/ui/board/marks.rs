//! An X or an O, at the size of its cell.

use std::f32::consts::{SQRT_2, TAU};

use ratatui::layout::Rect;
use tictactoe::{Cell, Mark};

use super::pen::Pen;
use crate::games::Grid;
use crate::layout::BoardLayout;
use crate::theme::{Glyphs, Tone};

use super::raster;

/// Whether marks are shapes worked out to size. Below that they are drawn by the character.
pub fn are_shapes(layout: BoardLayout) -> bool {
    layout.height() >= 4
}

pub fn solid(pen: &mut Pen, layout: BoardLayout, cell: Cell, mark: Mark, tone: Tone, drawn: f32) {
    // It starts well under way, so that the first frame already shows the move.
    let drawn = 0.3 + 0.7 * drawn;

    if are_shapes(layout) {
        shape(pen, layout.cell(cell), mark, tone, Stroke::Solid { drawn });
    } else {
        small(pen, layout, cell, mark, tone, drawn);
    }
}

/// A mark that is not yet placed: thinner than a real mark, or in lower case.
pub fn faint(pen: &mut Pen, layout: BoardLayout, cell: Cell, mark: Mark, tone: Tone) {
    if are_shapes(layout) {
        shape(pen, layout.cell(cell), mark, tone, Stroke::Faint);
    } else {
        let at = layout.middle(cell);
        pen.put(at.x, at.y, if mark == Mark::X { 'x' } else { 'o' }, Tone::Quiet);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// With how much of it has been drawn, from 0 to 1.
    Solid {
        drawn: f32,
    },
    Faint,
}

fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}

fn shape(pen: &mut Pen, area: Rect, mark: Mark, tone: Tone, stroke: Stroke) {
    let (letter, drawn) = match stroke {
        Stroke::Solid { drawn } => (letter(mark), drawn),
        Stroke::Faint => ('.', 1.0),
    };
    let centre = raster::centre(area);
    let height = f32::from(area.height);
    let radius = (height * 0.8).round();
    // Half the width of the pen.
    let full = radius * if pen.look.glyphs == Glyphs::Ascii { 0.11 } else { 0.18 };
    let finest = if pen.look.glyphs == Glyphs::Full && mark == Mark::X { 0.3 } else { 0.48 };
    let reach = if stroke == Stroke::Faint { (full * 0.3).max(finest) } else { full };
    raster::fill(pen, area, tone, letter, |(x, y)| {
        let x = x - centre.0;
        let y = y - centre.1;
        match mark {
            Mark::X => {
                let size = (radius * 0.92).round();
                let down = f32::midpoint(y / size, 1.0);
                let stroke =
                    |slope: f32, share| (x - slope * y).abs() <= reach * SQRT_2 && down <= share;
                x.abs().max(y.abs()) < size
                    && (stroke(1.0, 2.0 * drawn) || stroke(-1.0, 2.0 * drawn - 1.0))
            }
            Mark::O => {
                let on_ring = ((x * x + y * y).sqrt() - (radius - full)).abs() <= reach;
                on_ring && (drawn >= 1.0 || turn_from_top((x, y)) <= drawn)
            }
        }
    });
}

/// How far round a circle `point` lies, from 0 at the top to 1, as a pen would go.
fn turn_from_top((x, y): raster::Point) -> f32 {
    ((-x).atan2(-y) / TAU).rem_euclid(1.0)
}

fn small(pen: &mut Pen, layout: BoardLayout, cell: Cell, mark: Mark, tone: Tone, drawn: f32) {
    let sprite: &[&str] = match (layout.height(), pen.look.glyphs, mark) {
        (3, Glyphs::Full, Mark::X) => &[" ▜▙ ▟▛ ", "  ▐█▌  ", " ▟▛ ▜▙ "],
        (3, Glyphs::Console, Mark::X) => &[" █▄ ▄█ ", "  ███  ", " █▀ ▀█ "],
        (3, Glyphs::Full | Glyphs::Console, Mark::O) => &[" ▄███▄ ", " ██ ██ ", " ▀███▀ "],
        (3, Glyphs::Ascii, Mark::X) => &["  \\ /  ", "   X   ", "  / \\  "],
        (3, Glyphs::Ascii, Mark::O) => &["  .-.  ", " ( O ) ", "  '-'  "],
        (2, Glyphs::Full, Mark::X) => &["▝▜▄▛▘", "▗▟▀▙▖"],
        (2, Glyphs::Full, Mark::O) if layout.scale.is_ruled => &["▗▛▀▜▖", "▝▙▄▟▘"],
        (2, Glyphs::Full, Mark::O) => &["▗▟█▙▖", "▝▜█▛▘"],
        _ => &[],
    };
    let area = layout.cell(cell);
    let middle = layout.middle(cell);
    for (y, row) in (area.y..).zip(sprite).take((drawn * sprite.len() as f32).ceil() as usize) {
        pen.centred(middle.x, y, row, tone);
    }
    if !sprite.is_empty() {
        return;
    }
    pen.put(middle.x, middle.y, letter(mark), tone);
    if layout.grid != Grid::Numbered {
        // A stone: the letter is cut out of a block of the mark's colour.
        pen.reverse(Rect::new(middle.x, middle.y, 1, 1));
        if area.width > 1 && pen.look.glyphs != Glyphs::Ascii {
            pen.put(middle.x - 1, middle.y, '▐', tone);
            pen.put(middle.x + 1, middle.y, '▌', tone);
        }
    }
}
