//! A page of text, as ratatui's lines, for a screen to scroll or for a command to print.
//!
//! It is wrapped here and not by `Paragraph`, which has no hanging indent, and cannot tell the
//! app how far there is to scroll.

use std::ops::Range;

use ratatui::text::{Line, Span};

use crate::text;
use crate::theme::{Palette, Tone};

#[derive(Clone)]
pub struct Page {
    pub lines: Vec<Line<'static>>,
    /// The lines of each item that can be chosen.
    pub items: Vec<Range<usize>>,
    /// Whether figures come without their bars, for a screen reader.
    pub in_words: bool,
    pub width: usize,
    pub palette: Palette,
}

impl Page {
    pub fn new(width: usize, palette: Palette) -> Self {
        Self { lines: Vec::new(), items: Vec::new(), in_words: false, width, palette }
    }

    pub fn paragraph(&mut self, text: &str, tone: Tone) {
        self.lines.extend(self.palette.wrapped(text, tone, self.width));
    }

    /// Puts the pointer on one of the items.
    pub fn point_at(&mut self, item: usize) {
        let Some(lines) = self.items.get(item).cloned() else { return };
        self.lines[lines.start].spans[0].content = "> ".into();
        for span in self.lines[lines].iter_mut().flat_map(|line| &mut line.spans) {
            span.style = self.palette.style(Tone::Accent);
        }
    }

    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        self.palette.span(text, tone)
    }

    /// A blank line, then the heading.
    pub fn heading(&mut self, text: &str) {
        self.lines.push(Line::default());
        self.paragraph(text, Tone::Accent);
    }

    /// `text` wrapped beside `lead`, which stands on the first line only.
    pub fn hanging(&mut self, lead: &str, tone: Tone, text: &str) {
        let indent = text::width(lead);
        let mut lead = self.span(lead, tone);
        for line in text::wrap(text, self.width.saturating_sub(indent)) {
            self.lines.push(lead + self.span(line, Tone::Text));
            lead = Span::raw(" ".repeat(indent));
        }
    }

    /// An item, with room for a pointer before it.
    pub fn item(&mut self, text: &str) {
        let start = self.lines.len();
        self.hanging("  ", Tone::Text, text);
        self.items.push(start..self.lines.len());
    }
}
