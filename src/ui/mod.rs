//! Draws an [`App`]: one file a screen, and the parts that they share.

mod board;
mod canvas;
mod caption;
mod game;
mod players;
mod result;
mod review;
mod sheet;
#[cfg(test)]
mod tests;
mod welcome;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tictactoe::Rules;

use crate::app::{App, Screen};
use crate::config::Value;
use crate::layout::GameLayout;
use crate::theme::{Depth, Glyphs, Tone};
use crate::util::text;

use canvas::Canvas;

/// Draws `part` of the screen, with the colours and glyphs that the terminal has.
pub fn draw(app: &App, part: Rect, depth: Depth, glyphs: Glyphs) -> Buffer {
    let (shared, settings) = (&app.shared, app.shared.settings());
    let glyphs = glyphs.unless_ascii(settings.ascii);
    let mut whole =
        Canvas::new(shared.size.into(), part, settings.theme.palette.reduced(depth), glyphs);
    let canvas = &mut whole;
    match &app.screen {
        Screen::Welcome(welcome) => welcome::draw(canvas, welcome, shared),
        Screen::Instructions(instructions) => sheet::instructions(canvas, instructions, shared),
        Screen::Game(playing) => game::draw(canvas, playing, shared),
        Screen::Result(finished) => result::draw(canvas, finished, shared),
        Screen::Review(reviewing) => review::draw(canvas, reviewing, shared),
        Screen::Stats(stats) => sheet::stats(canvas, stats, shared),
    }
    if part.bottom() >= shared.size.height {
        footer(canvas, app);
    }
    if let Some(notice) = &shared.notice {
        banner(canvas, notice);
    }
    whole.buffer
}

fn footer(canvas: &mut Canvas, app: &App) {
    for (place, binding) in app.footer() {
        let x = canvas.text(place.x, place.y, binding.label, Tone::Accent);
        canvas.text(x + 1, place.y, binding.word, Tone::Text);
    }
}

/// The layout for a board, or where it cannot fit, a message in its place.
fn board_layout(canvas: &mut Canvas, rules: Rules) -> Option<GameLayout> {
    let area = canvas.area();
    let explain = |needed: &ratatui::layout::Size| {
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

fn banner(canvas: &mut Canvas, notice: &str) {
    let area = canvas.area();
    for (y, line) in (0..area.height).zip(text::wrap(notice, area.width.saturating_sub(2).into())) {
        let row = Rect { y, height: 1, ..area };
        canvas.text(0, y, &" ".repeat(area.width.into()), Tone::Warning);
        canvas.text(1, y, &line, Tone::Warning);
        canvas.reverse(row);
    }
}
