//! The widgets: one for each screen, and the parts that they share.

mod board;
mod caption;
mod game;
mod graph;
mod hints;
mod learning;
mod lobby;
mod notices;
mod open;
mod playback;
mod players;
mod result;
mod review;
mod scrollbar;
mod sheet;
#[cfg(test)]
mod tests;
mod welcome;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use crate::app::{App, Screen, Shared};
use crate::theme::{Depth, Glyphs, Palette, Tone};

/// The whole screen, with the colours and glyphs that the terminal has.
pub struct AppView<'a> {
    pub app: &'a App,
    pub depth: Depth,
    pub glyphs: Glyphs,
}

/// The widget for a screen of type `T`.
struct View<'a, T> {
    screen: &'a T,
    shared: &'a Shared,
    look: Look,
}

#[derive(Clone, Copy)]
struct Look {
    palette: Palette,
    glyphs: Glyphs,
    has_colour: bool,
}

impl Look {
    fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        self.palette.span(text, tone)
    }

    fn centred(&self, text: impl Into<String>, tone: Tone) -> Line<'static> {
        Line::from(self.span(text, tone)).centered()
    }
}

impl Widget for AppView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shared = &self.app.shared;
        let settings = self.app.shared.settings();
        let look = Look {
            has_colour: self.depth != Depth::NoColour,
            palette: settings.theme.palette,
            glyphs: self.glyphs.unless_ascii(settings.ascii),
        };
        Block::new().style(look.palette.style(Tone::Text)).render(area, buf);
        match &self.app.screen {
            Screen::Welcome(screen) => View { screen, shared, look }.render(area, buf),
            Screen::Instructions(screen) => View { screen, shared, look }.render(area, buf),
            Screen::Game(playing) => View { screen: &**playing, shared, look }.render(area, buf),
            Screen::Learning(learning) => {
                View { screen: &**learning, shared, look }.render(area, buf);
            }
            Screen::Open(opening) => View { screen: &**opening, shared, look }.render(area, buf),
            Screen::Lobby(screen) => View { screen, shared, look }.render(area, buf),
            Screen::Result(finished) => {
                View { screen: &**finished, shared, look }.render(area, buf);
            }
            Screen::Review(reviewing) => {
                View { screen: &**reviewing, shared, look }.render(area, buf);
            }
            Screen::Stats(screen) => View { screen, shared, look }.render(area, buf),
        }
        if let Some(line) = &shared.copied {
            notices::Copied { line, look }.render(area, buf);
        }
        for (place, binding) in self.app.footer() {
            let keys = look.span(binding.label, Tone::Accent);
            let word = look.span(format!(" {}", binding.word), Tone::Text);
            Line::from(vec![keys, word]).render(place, buf);
        }
        if let Some(notice) = &shared.notice {
            notices::Banner { notice, look }.render(area, buf);
        }
        look.palette.reduce(buf, self.depth);
        look.glyphs.substitute(buf);
    }
}
