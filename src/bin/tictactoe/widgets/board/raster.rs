//! Rasterises shapes with quadrant block characters, each of which holds 2x2 pixels.
//!
//! Coordinates are in columns across and half rows down, so that a circle comes out round.

use ratatui::layout::Rect;

use crate::theme::{Glyphs, Tone};

use super::painter::Painter;

pub type Point = (f32, f32);

/// The quadrant block characters, indexed by a bitmask of filled pixels: top left 1, top right 2,
/// bottom left 4, bottom right 8.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

pub fn centre(area: Rect) -> Point {
    (f32::from(area.x) + f32::from(area.width) / 2.0, f32::from(2 * area.y + area.height))
}

/// Returns whether `point` is within distance `reach` of the line segment from `from` to `to`.
pub fn is_near_segment(point: Point, from: Point, to: Point, reach: f32) -> bool {
    let along = (to.0 - from.0, to.1 - from.1);
    let offset = (point.0 - from.0, point.1 - from.1);
    let length = (along.0 * along.0 + along.1 * along.1).max(f32::EPSILON);
    let share = ((offset.0 * along.0 + offset.1 * along.1) / length).clamp(0.0, 1.0);
    (offset.0 - share * along.0).powi(2) + (offset.1 - share * along.1).powi(2) <= reach * reach
}

/// Interpolates linearly between `from`, at a `share` of 0, and `to`, at 1.
pub fn lerp(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Fills the pixels of `area` for which `inside` is true. With ASCII glyphs it writes `letter`
/// instead of block characters.
pub fn fill(
    painter: &mut Painter,
    area: Rect,
    tone: Tone,
    letter: char,
    inside: impl Fn(Point) -> bool,
) {
    let across = if painter.look.glyphs == Glyphs::Full { [0.25, 0.75] } else { [0.5; 2] };
    for at in area.intersection(painter.buf.area).positions() {
        let x = f32::from(at.x);
        let y = f32::from(2 * at.y);
        let pixel = |n: usize| {
            usize::from(inside((x + across[n % 2], y + if n < 2 { 0.5 } else { 1.5 }))) << n
        };
        let pixels: usize = (0..4).map(pixel).sum();
        if pixels != 0 {
            let glyph =
                if painter.look.glyphs == Glyphs::Ascii { letter } else { QUADRANTS[pixels] };
            // A character has only two colours. If an earlier shape fills most of the remaining
            // pixels, use its colour as the background.
            let under =
                QUADRANTS.iter().position(|&own| own == painter.get(at.x, at.y)).unwrap_or(0);
            if 2 * (under & !pixels).count_ones() > 4 - pixels.count_ones() {
                painter.put_over(at.x, at.y, glyph, tone);
            } else {
                painter.put(at.x, at.y, glyph, tone);
            }
        }
    }
}
