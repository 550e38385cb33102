//! Lines of toned text, laid out for a width but not yet drawn or printed.

use crate::theme::Tone;
use crate::util::text;

pub type Span = (String, Tone);

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub spans: Vec<Span>,
    /// The item that the line belongs to, on a page with items to choose from.
    pub item: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub width: usize,
    pub lines: Vec<Line>,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { width, lines: Vec::new() }
    }

    pub fn line(&mut self, spans: Vec<Span>) {
        self.lines.push(Line { spans, item: None });
    }

    pub fn blank(&mut self) {
        self.line(Vec::new());
    }

    pub fn paragraph(&mut self, text: &str, tone: Tone) {
        for line in text::wrap(text, self.width) {
            self.line(vec![(line, tone)]);
        }
    }

    /// A blank line, then the heading.
    pub fn heading(&mut self, text: &str) {
        self.blank();
        self.paragraph(text, Tone::Accent);
    }

    /// `text` wrapped beside `lead`, which stands on the first line only.
    pub fn hanging(&mut self, lead: &Span, text: &str, item: Option<usize>) {
        let indent = text::width(&lead.0);
        for (index, line) in
            text::wrap(text, self.width.saturating_sub(indent)).into_iter().enumerate()
        {
            let lead = if index == 0 { lead.clone() } else { (" ".repeat(indent), Tone::Text) };
            self.lines.push(Line { spans: vec![lead, (line, Tone::Text)], item });
        }
    }
}
