//! A theme's colours, and the roles that they play.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use serde::Deserialize;
use tictactoe::Mark;

use crate::util::{text, text_file};

use super::Depth;

/// What a piece of the screen is, which the theme turns into a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Strong,
    Quiet,
    Grid,
    /// The cursor, keys and tips.
    Accent,
    X,
    O,
    /// The winning line, and good news.
    Line,
    Warning,
}

impl From<Mark> for Tone {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Colour(Color);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if name.trim().eq_ignore_ascii_case("default") {
            return Ok(Self(Color::Reset));
        }
        name.trim().parse().map(Self).map_err(|_| {
            let allowed = r##""default", a name such as "cyan", or "#rrggbb""##;
            format!("{} is not a colour: use {allowed}", text::quote(&name))
        })
    }
}

/// A theme file. What it leaves out is the terminal's own foreground or background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Palette {
    background: Colour,
    text: Colour,
    quiet: Colour,
    grid: Colour,
    accent: Colour,
    x: Colour,
    o: Colour,
    line: Colour,
    warning: Colour,
}

impl Palette {
    pub(super) fn parse(source: &str) -> Result<Self, String> {
        toml::from_str(source).map_err(|error| {
            let line = text_file::line_at(source, error.span().map_or(0, |span| span.start));
            format!("line {line}: {}", text::escape(error.message()))
        })
    }

    /// Gives each cell the nearest colours that a terminal of `depth` can show.
    pub fn reduce(&self, buf: &mut Buffer, depth: Depth) {
        let mut known = HashMap::new();
        for cell in &mut buf.content {
            let nearest = || {
                let (fg, bg) = (depth.reduce(cell.fg), depth.reduce(cell.bg));
                // With few colours, a faint one can come out the same as the background.
                (if fg == bg && cell.fg != cell.bg { depth.reduce(self.text.0) } else { fg }, bg)
            };
            (cell.fg, cell.bg) = *known.entry((cell.fg, cell.bg)).or_insert_with(nearest);
        }
    }

    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.style(tone))
    }

    /// `text` on as many lines of `width` as it needs.
    pub fn wrapped(&self, text: &str, tone: Tone, width: usize) -> Vec<Line<'static>> {
        text::wrap(text, width).into_iter().map(|line| self.span(line, tone).into()).collect()
    }

    pub fn style(&self, tone: Tone) -> Style {
        let (colour, bold) = match tone {
            Tone::Text => (self.text, false),
            Tone::Strong => (self.text, true),
            Tone::Quiet => (self.quiet, false),
            Tone::Grid => (self.grid, false),
            Tone::Accent => (self.accent, true),
            Tone::X => (self.x, true),
            Tone::O => (self.o, true),
            Tone::Line => (self.line, true),
            Tone::Warning => (self.warning, true),
        };
        let style = Style::new().fg(colour.0).bg(self.background.0);
        if bold { style.bold() } else { style.not_bold() }
    }
}
