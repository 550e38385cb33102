//! The whole frame: the screen that shows, the footer, and any message over them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::app::App;
use crate::theme::{Depth, Glyphs, Tone};
use crate::widgets::{Banner, Copied, Look};

/// The whole screen, with the colours and glyphs that the terminal has.
pub struct AppView<'a> {
    pub app: &'a App,
    pub depth: Depth,
    pub glyphs: Glyphs,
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
        self.app.stack.top.draw(shared, look, area, buf);
        if let Some(line) = &shared.copied {
            Copied { line, look }.render(area, buf);
        }
        for (place, binding) in self.app.footer() {
            let keys = look.span(binding.label, Tone::Accent);
            let word = look.span(format!(" {}", binding.word), Tone::Text);
            Line::from(vec![keys, word]).render(place, buf);
        }
        if let Some(notice) = &shared.notice {
            Banner { notice, look }.render(area, buf);
        }
        look.palette.reduce(buf, self.depth);
        look.glyphs.substitute(buf);
    }
}
