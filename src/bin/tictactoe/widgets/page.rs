//! A page of wrapped, styled text, for a screen to scroll or for a command to print.
//!
//! Text is wrapped here because ratatui's `Paragraph` has no hanging indent, and cannot tell the
//! app how far there is to scroll.

use ratatui::text::{Line, Span};

use crate::text;
use crate::theme::{Palette, Tone};

#[derive(Clone)]
pub struct Page {
    pub lines: Vec<Line<'static>>,

    pub width: usize,
    pub palette: Palette,
}

impl Page {
    pub fn new(width: usize, palette: Palette) -> Self {
        Self { lines: Vec::new(), width, palette }
    }

    pub fn paragraph(&mut self, text: &str, tone: Tone) {
        self.lines.extend(self.palette.wrapped(text, tone, self.width));
    }

    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        self.palette.span(text, tone)
    }

    /// Appends a blank line, followed by `text` as a heading.
    pub fn heading(&mut self, text: &str) {
        self.lines.push(Line::default());
        self.paragraph(text, Tone::Accent);
    }

    /// Appends a paragraph with a hanging indent: `lead` starts the first line, and `text` wraps to
    /// its right.
    pub fn hanging(&mut self, lead: &str, tone: Tone, text: &str) {
        let indent = text::width(lead);
        let mut lead = self.span(lead, tone);
        for line in text::wrap(text, self.width.saturating_sub(indent)) {
            self.lines.push(lead + self.span(line, Tone::Text));
            lead = Span::raw(" ".repeat(indent));
        }
    }
}
