//! Draws an X or an O to fit its cell: as a letter, a tile, a sprite or a rasterised shape.

use std::f32::consts::{SQRT_2, TAU};

use ratatui::layout::Rect;
use tictactoe::{Cell, Mark};

use super::layout::BoardLayout;
use super::painter::Painter;
use super::raster;
use crate::theme::{Glyphs, Tone};

/// Returns whether cells are tall enough for marks to be rasterised as shapes. Smaller marks are
/// fixed sprites or letters.
pub fn are_shapes(layout: BoardLayout) -> bool {
    layout.height() >= 4
}

/// Draws a placed mark in `cell`. `drawn` is the progress of its animation, from 0 to 1.
pub fn solid(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark, drawn: f32) {
    // Start the animation at 30%, so that the first frame already shows the move.
    let drawn = 0.3 + 0.7 * drawn;
    match layout.height() {
        // In a one-row cell, draw a plain letter instead of a coloured block if there are no grid
        // lines to separate the blocks. Without colour, do so for O, so that the marks differ at a
        // glance.
        1 if !layout.scale.is_ruled() || (mark == Mark::O && !painter.look.has_colour) => {
            plain_letter(painter, layout, cell, mark);
        }
        1 if !layout.variant.has_spot_numbers() => tile(painter, layout, cell, mark),
        1 => plain_letter(painter, layout, cell, mark),
        2 | 3 => sprite(painter, layout, cell, mark, drawn),
        _ => shape(painter, layout, cell, mark, mark.into(), Stroke::Solid { drawn }),
    }
}

/// Draws a dimmed mark, for one that is not part of the winning line.
pub fn faded(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark) {
    if layout.height() == 1 {
        plain_letter(painter, layout, cell, mark);
    } else {
        solid(painter, layout, cell, mark, 1.0);
    }
    painter.fade(layout.cell(cell));
}

/// Draws a thin preview of a mark that is not yet placed. Use it only if [`are_shapes`] is true.
pub fn faint(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark, tone: Tone) {
    shape(painter, layout, cell, mark, tone, Stroke::Faint);
}

/// Draws a move's `number` in the corner of a large mark, or in place of a small one. A cell one
/// column wide shows only the last digit.
pub fn number(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark, number: usize) {
    let area = layout.cell(cell);
    if are_shapes(layout) {
        return painter.text(area.x, area.y, &number.to_string(), Tone::Strong);
    }
    let middle = layout.middle(cell);
    let digits = if area.width < 3 { (number % 10).to_string() } else { format!("{number:^3}") };
    let width = digits.len() as u16;
    painter.centred(middle.x, middle.y, &digits, mark.into());
    painter.reverse(Rect::new(middle.x - width / 2, middle.y, width, 1));
}

/// Draws, in an empty `cell`, the move numbered `order` in the line of play that the coach expects.
/// It is styled so that it cannot be mistaken for a placed mark or an Ultimate spot's digit.
pub fn expected(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark, order: usize) {
    let marks_are_tiles = layout.height() == 1 && layout.scale.is_ruled();
    if are_shapes(layout) {
        faint(painter, layout, cell, mark, mark.into());
        number(painter, layout, cell, mark, order);
    } else if layout.cell(cell).width >= 3
        && (marks_are_tiles || !layout.variant.has_lettered_cells())
    {
        let middle = layout.middle(cell);
        painter.text(middle.x - 1, middle.y, &format!("#{order}"), mark.into());
    } else {
        number(painter, layout, cell, mark, order);
    }
}

/// The style of the lines of a large, rasterised X or O.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// The full-width stroke of a placed X or O. `drawn` is the progress of its animation, from 0
    /// to 1.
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

/// Returns the radius of a rasterised mark, in raster units (columns, or half rows).
pub fn radius(layout: BoardLayout) -> f32 {
    (f32::from(layout.height()) * 0.8).round()
}

fn shape(
    painter: &mut Painter,
    layout: BoardLayout,
    cell: Cell,
    mark: Mark,
    tone: Tone,
    stroke: Stroke,
) {
    let (letter, drawn) = match stroke {
        Stroke::Solid { drawn } => (letter(mark), drawn),
        Stroke::Faint => ('.', 1.0),
    };
    let area = layout.cell(cell);
    let centre = raster::centre(area);

    let radius = radius(layout);
    // Half the stroke width of a placed mark, in raster units (columns, or half rows).
    let full = radius * if painter.look.glyphs == Glyphs::Ascii { 0.11 } else { 0.18 };
    let finest = if painter.look.glyphs == Glyphs::Full && mark == Mark::X { 0.3 } else { 0.48 };
    let reach = if stroke == Stroke::Faint { (full * 0.3).max(finest) } else { full };
    raster::fill(painter, area, tone, letter, |(x, y)| {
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
                // Measure the pixel's signed distance from the centre line of the O's ring. A solid
                // ring extends a little further inwards, or the coarse pixels would leave notches.
                let off_ring = (x * x + y * y).sqrt() - (radius - full);
                let slack = if stroke == Stroke::Faint { 0.0 } else { 0.2 };
                let on_ring = (-reach - slack..=reach).contains(&off_ring);
                on_ring && (drawn >= 1.0 || turn_from_top((x, y)) <= drawn)
            }
        }
    });
}

/// Returns the angle of a point about the origin as a fraction of a turn, from 0 at the top, going
/// anticlockwise as an O is handwritten.
fn turn_from_top((x, y): raster::Point) -> f32 {
    (libm::atan2f(-x, -y) / TAU).rem_euclid(1.0)
}

fn sprite(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark, drawn: f32) {
    let rows: &[&str] = match (layout.height(), painter.look.glyphs, mark) {
        (2, Glyphs::Ascii, Mark::X) => &[" \\/ ", " /\\ "],
        (2, Glyphs::Ascii, Mark::O) => &[".--.", "'--'"],
        (2, Glyphs::Full, Mark::X) => &["▀▙▟▀", "▄▛▜▄"],
        (2, Glyphs::Console, Mark::X) => &["▀▄▄▀", "▄▀▀▄"],
        (2, _, Mark::O) => &["▄▀▀▄", "▀▄▄▀"],
        (_, Glyphs::Ascii, Mark::X) => &[" \\ / ", "  X  ", " / \\ "],
        (_, Glyphs::Ascii, Mark::O) => &[" .-. ", "( O )", " '-' "],
        (_, Glyphs::Full, Mark::X) => &["▜▖ ▗▛", " ▐█▌ ", "▟▘ ▝▙"],
        (_, Glyphs::Full, Mark::O) => &["▗▛▀▜▖", "█   █", "▝▙▄▟▘"],
        (_, Glyphs::Console, Mark::X) => &["█▄ ▄█", " ███ ", "█▀ ▀█"],
        (_, Glyphs::Console, Mark::O) => &["▄█▀█▄", "█   █", "▀█▄█▀"],
    };
    let shown = (drawn * rows.len() as f32).ceil() as usize;
    for (y, row) in (layout.cell(cell).y..).zip(rows).take(shown) {
        painter.centred(layout.middle(cell).x, y, row, mark.into());
    }
}

fn plain_letter(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark) {
    let middle = layout.middle(cell);
    painter.put(middle.x, middle.y, letter(mark), mark.into());
}

/// Draws the mark as a tile: its letter in reverse video, on a block of the mark's colour.
fn tile(painter: &mut Painter, layout: BoardLayout, cell: Cell, mark: Mark) {
    let middle = layout.middle(cell);
    painter.centred(middle.x, middle.y, &format!(" {mark} "), mark.into());
    painter.reverse(layout.cell(cell));
}
