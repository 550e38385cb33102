//! The lines under the board.

use ratatui::layout::Rect;

use crate::page::Span;
use crate::util::text;

use super::canvas::Canvas;

/// Draws `status`, then each of `notes` that there is still room for. The first note is always
/// shown, and takes the status's line too if it must.
pub fn draw(canvas: &mut Canvas, area: Rect, status: Vec<Span>, notes: &[Span]) {
    if !canvas.shows(area) {
        return;
    }
    let (mut lines, height) = (vec![status], usize::from(area.height));
    for (index, (note, tone)) in notes.iter().enumerate() {
        let wrapped = text::wrap(note, area.width.into());
        let fits = lines.len() + wrapped.len() <= height;
        if !fits && index == 0 {
            lines.clear();
        }
        if fits || index == 0 {
            lines.extend(wrapped.into_iter().map(|line| vec![(line, *tone)]));
        }
    }
    for (y, line) in (area.y..area.bottom()).zip(lines) {
        canvas.centre(Rect { y, ..area }, &line);
    }
}

/// The first wording that fits on one line of `area`, or else the last.
pub fn fitting<const N: usize>(area: Rect, wordings: [String; N]) -> String {
    let fits = wordings.iter().position(|wording| text::width(wording) <= area.width.into());
    wordings.into_iter().nth(fits.unwrap_or(N - 1)).unwrap_or_default()
}
