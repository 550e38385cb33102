//! Draws an [`App`]: one file a screen, and the parts that they share.

mod board;
mod canvas;
mod caption;
mod game;
mod notices;
mod players;
mod result;
mod review;
mod sheet;
#[cfg(test)]
mod tests;
mod welcome;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Screen};
use crate::theme::{Depth, Glyphs, Tone};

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
        notices::banner(canvas, notice);
    }
    whole.buffer
}

fn footer(canvas: &mut Canvas, app: &App) {
    for (place, binding) in app.footer() {
        let x = canvas.text(place.x, place.y, binding.label, Tone::Accent);
        canvas.text(x + 1, place.y, binding.word, Tone::Text);
    }
}
