//! A buffer that takes tones rather than colours, clips at its edges, and shows only the glyphs
//! that the terminal has.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::page::Span;
use crate::theme::{Glyphs, Palette, Tone};
use crate::util::text;

pub struct Canvas {
    /// The part of the screen that is being drawn. What falls outside it is dropped.
    pub buffer: Buffer,
    pub glyphs: Glyphs,
    screen: Rect,
    palette: Palette,
}

impl Canvas {
    /// The `part` of `screen`, in the theme's background.
    pub fn new(screen: Rect, part: Rect, palette: Palette, glyphs: Glyphs) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(palette.style(Tone::Text));
        Self { buffer: Buffer::filled(part, blank), glyphs, screen, palette }
    }

    /// The whole screen.
    pub fn area(&self) -> Rect {
        self.screen
    }

    /// Whether anything drawn in `area` would be kept. Asking only saves work.
    pub fn shows(&self, area: Rect) -> bool {
        self.buffer.area.intersects(area)
    }

    pub fn get(&self, x: u16, y: u16) -> char {
        self.buffer.cell((x, y)).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ')
    }

    /// `glyph` must be one column wide.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, tone: Tone) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            *cell = Cell::EMPTY;
            cell.set_char(self.glyphs.show(glyph)).set_style(self.palette.style(tone));
        }
    }

    /// The same, on a background of the colour that the character there had.
    pub fn put_over(&mut self, x: u16, y: u16, glyph: char, tone: Tone) {
        let under = self.buffer.cell((x, y)).map(|cell| cell.fg);
        self.put(x, y, glyph, tone);
        if let Some((cell, under)) = self.buffer.cell_mut((x, y)).zip(under) {
            cell.bg = under;
        }
    }

    /// Returns the column after the text.
    pub fn text(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        let shown: String = text.chars().map(|glyph| self.glyphs.show(glyph)).collect();
        if shown.is_ascii() {
            (x..).zip(shown.chars()).for_each(|(x, glyph)| self.put(x, y, glyph, tone));
            return x + shown.len() as u16;
        }
        let end = x + text::width(&shown) as u16;
        (x..end).for_each(|x| self.put(x, y, ' ', tone));
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_stringn(x, y, shown, usize::MAX, self.palette.style(tone));
        }
        end
    }

    pub fn spans(&mut self, x: u16, y: u16, spans: &[Span]) {
        spans.iter().fold(x, |x, (text, tone)| self.text(x, y, text, *tone));
    }

    /// Centres `spans` on the first row of `area`.
    pub fn centre(&mut self, area: Rect, spans: &[Span]) {
        if area.height > 0 {
            self.spans(area.x + area.width.saturating_sub(width(spans)) / 2, area.y, spans);
        }
    }

    pub fn reverse(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::new().reversed());
    }
}

pub fn width(spans: &[Span]) -> u16 {
    spans.iter().map(|span| text::width(&span.0)).sum::<usize>() as u16
}
