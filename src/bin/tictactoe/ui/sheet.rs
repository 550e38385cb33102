//! The screens that are a page of text: Instructions and Stats.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use crate::app::{Instructions, StatsPage};
use crate::layout::SheetLayout;
use crate::pages::Page;
use crate::theme::Tone;

use super::scrollbar::scrollbar;
use super::{Look, View};

impl Widget for View<'_, Instructions> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        Sheet { heading: "Instructions", page: screen.page(shared), scroll: screen.scroll, look }
            .render(area, buf);
        let mut prompt = Line::default().centered();
        if let Some(mark) = screen.mark() {
            prompt.extend([
                look.span("Play as < ", Tone::Text),
                look.span(mark.to_string(), mark.into()),
                look.span(" >", Tone::Text),
            ]);
        }
        prompt.render(SheetLayout::new(area.as_size()).prompt, buf);
    }
}

impl Widget for View<'_, StatsPage> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        let mut page = screen.page(shared);
        page.point_at(screen.chosen);
        Sheet { heading: "Stats", page, scroll: screen.scroll, look }.render(area, buf);
    }
}

struct Sheet {
    heading: &'static str,
    page: Page,
    scroll: usize,
    look: Look,
}

impl Widget for Sheet {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let layout = SheetLayout::new(area.as_size());
        let total = self.page.lines.len();
        let first = layout.first_line(self.scroll, total);
        Block::new()
            .borders(Borders::TOP)
            .border_style(self.look.palette.style(Tone::Grid))
            .title(self.look.centred(format!(" {} ", self.heading), Tone::Strong))
            .render(layout.heading, buf);
        Paragraph::new(self.page.lines).scroll((first as u16, 0)).render(layout.body, buf);
        let with_scrollbar = Rect { width: layout.body.width + 1, ..layout.body };
        scrollbar(with_scrollbar, first, total, self.look, buf);
    }
}
