//! Rendering of a whole frame: the top screen, the footer and any overlay.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::app::App;
use crate::theme::{Depth, Glyphs, Tone};
use crate::widgets::{Banner, Copied, Look};

/// The widget that renders the whole app, limited to the terminal's colour depth and glyphs.
pub struct AppView<'a> {
    pub app: &'a App,
    pub depth: Depth,
    pub glyphs: Glyphs,
}

impl Widget for AppView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let context = self.app.state.context();
        let settings = context.settings();
        let look = Look {
            has_colour: self.depth != Depth::NoColour,
            palette: settings.theme.palette,
            glyphs: self.glyphs.unless_ascii(settings.ascii),
        };
        Block::new().style(look.palette.style(Tone::Text)).render(area, buf);
        self.app.stack.top.draw(context, look, area, buf);
        if let Some(line) = &self.app.copied {
            Copied { line, look }.render(area, buf);
        }
        for (place, binding) in self.app.footer() {
            let keys = look.span(binding.label, Tone::Accent);
            let word = look.span(format!(" {}", binding.word), Tone::Text);
            Line::from(vec![keys, word]).render(place, buf);
        }
        let question = self.app.state.question.as_ref().filter(|question| question.is_in_banner);
        if let Some(notice) =
            question.map(|question| &question.wordings[0]).or(self.app.notice.as_ref())
        {
            Banner { notice, look }.render(area, buf);
        }
        look.palette.reduce(buf, self.depth);
        look.glyphs.substitute(buf);
    }
}
