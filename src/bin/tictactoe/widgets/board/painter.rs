//! Character-level drawing into the terminal buffer, used only by the board widget.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::symbols::merge::MergeStrategy;

use crate::theme::Tone;
use crate::widgets::Look;

pub struct Painter<'a> {
    pub buf: &'a mut Buffer,
    pub look: Look,
}

impl Painter<'_> {
    pub fn get(&self, x: u16, y: u16) -> char {
        self.buf.cell((x, y)).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ')
    }

    pub fn is_reversed(&self, x: u16, y: u16) -> bool {
        self.buf.cell((x, y)).is_some_and(|cell| cell.modifier.contains(Modifier::REVERSED))
    }

    /// Writes `glyph`, which must be one column wide, at (`x`, `y`). Positions off the buffer are
    /// ignored.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, tone: Tone) {
        if let Some(cell) = self.buf.cell_mut((x, y)) {
            *cell = Cell::EMPTY;
            cell.set_char(glyph).set_style(self.look.palette.style(tone));
        }
    }

    /// Writes `glyph` at (`x`, `y`), using the foreground colour of the character that it replaces
    /// as its background.
    pub fn put_over(&mut self, x: u16, y: u16, glyph: char, tone: Tone) {
        let under = self.buf.cell((x, y)).map(|cell| cell.fg);
        self.put(x, y, glyph, tone);
        if let Some((cell, under)) = self.buf.cell_mut((x, y)).zip(under) {
            cell.bg = under;
        }
    }

    /// Writes the box-drawing character `glyph` at (`x`, `y`), merged with any line already there.
    pub fn join(&mut self, x: u16, y: u16, glyph: char, tone: Tone) {
        let under = self.get(x, y).to_string();
        let over = glyph.to_string();
        let joined = MergeStrategy::Exact.merge(&under, &over).chars().next();
        let is_on_line = ('─'..='╋').contains(&self.get(x, y));
        self.put(x, y, joined.filter(|_| is_on_line).unwrap_or(glyph), tone);
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, tone: Tone) {
        for (x, glyph) in (x..).zip(text.chars()) {
            self.put(x, y, glyph, tone);
        }
    }

    pub fn centred(&mut self, x: u16, y: u16, text: &str, tone: Tone) {
        self.text(x - (text.chars().count() as u16).saturating_sub(1) / 2, y, text, tone);
    }

    pub fn fade(&mut self, area: Rect) {
        self.buf.set_style(area, Style::new().not_bold().dim());
    }

    pub fn reverse(&mut self, area: Rect) {
        self.buf.set_style(area, Style::new().reversed());
    }
}
