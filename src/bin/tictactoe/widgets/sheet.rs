//! A scrollable page of text under a heading.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use super::page::Page;
use super::scrollbar::scrollbar;
use super::{Look, centred};
use crate::theme::Tone;

/// The maximum width of a scrollable page of text, in columns.
const WIDTH: u16 = 76;
/// The maximum height of a scrollable page of text, with its heading, in rows. On a taller terminal
/// it is centred vertically.
const HEIGHT: u16 = 26;

/// The screen areas of a scrollable page of text under a heading.
#[derive(Clone, Copy, Debug)]
pub struct SheetLayout {
    pub heading: Rect,
    /// The area of the scrolling text. The column to its right is reserved for the scrollbar.
    pub body: Rect,
    /// The fixed row below the scrolling text, for a prompt such as the choice of mark.
    pub prompt: Rect,
}

impl SheetLayout {
    pub fn new(size: Size) -> Self {
        let height = size.height.saturating_sub(1).min(HEIGHT);
        let top = size.height.saturating_sub(1 + height) / 2;
        let padding = u16::from(height >= 16);
        let width = size.width.saturating_sub(2).min(WIDTH);
        let rows = [top, 1, padding, height.saturating_sub(2 + padding), 1].map(Constraint::Length);
        let [_, heading, _, body, prompt] =
            centred(size, width, 0, size.height).layout(&Layout::vertical(rows));
        Self { heading, body, prompt: Rect { x: 0, width: size.width, ..prompt } }
    }

    /// Returns the index of the first visible line: `scroll`, clamped so that a page of `total`
    /// lines does not scroll past its end.
    pub fn first_line(self, scroll: usize, total: usize) -> usize {
        scroll.min(total.saturating_sub(self.body.height.into()))
    }
}

pub struct Sheet<'a> {
    pub heading: &'a str,
    pub page: Page,
    pub scroll: usize,
    pub look: Look,
}

impl Widget for Sheet<'_> {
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
