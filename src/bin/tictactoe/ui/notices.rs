//! Messages that stand over a screen, or in its place.

use ratatui::layout::{Rect, Size};
use tictactoe::Rules;

use crate::config::Value;
use crate::layout::GameLayout;
use crate::theme::Tone;
use crate::util::text;

use super::canvas::Canvas;

/// The layout for a board, or where it cannot fit, a message in its place.
pub fn board_layout(canvas: &mut Canvas, rules: Rules) -> Option<GameLayout> {
    let area = canvas.area();
    let explain = |needed: &Size| {
        let message = format!(
            "The {} board needs a terminal of {needed}. This one is {}.",
            rules.show(),
            area.as_size()
        );
        let lines = text::wrap(&message, area.width.into());
        let top = area.height.saturating_sub(lines.len() as u16 + 1) / 2;
        for (y, line) in (top..area.height.saturating_sub(1)).zip(lines) {
            canvas.centre(Rect { y, ..area }, &[(line, Tone::Warning)]);
        }
    };
    GameLayout::new(area.as_size(), rules).inspect_err(explain).ok()
}

pub fn banner(canvas: &mut Canvas, notice: &str) {
    let area = canvas.area();
    for (y, line) in (0..area.height).zip(text::wrap(notice, area.width.saturating_sub(2).into())) {
        let row = Rect { y, height: 1, ..area };
        canvas.text(0, y, &" ".repeat(area.width.into()), Tone::Warning);
        canvas.text(1, y, &line, Tone::Warning);
        canvas.reverse(row);
    }
}
