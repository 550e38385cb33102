//! A theme's colours, and the roles that they play.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use serde::Deserialize;
use tictactoe::Mark;

use super::Depth;
use super::depth::is_light;
use crate::files::text_file;
use crate::text;

/// The role of an element on screen, which the theme maps to a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Strong,
    Quiet,
    Grid,
    /// The highlight style, for the cursor and the names of keys.
    Accent,
    X,
    O,
    /// The style reserved for the coach's advice and for right answers. A theme file calls it
    /// `line`.
    Advice,
    Warning,
}

impl Tone {
    fn is_bold(self) -> bool {
        match self {
            Self::Text | Self::Quiet | Self::Grid => false,
            Self::Strong | Self::Accent | Self::X | Self::O | Self::Advice | Self::Warning => true,
        }
    }
}

impl From<Mark> for Tone {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

/// A colour as a theme file specifies it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
enum Colour {
    #[default]
    Default,
    /// The terminal's default text colour, dimmed.
    Faint,
    Given(Color),
}

impl Colour {
    fn value(self) -> Color {
        match self {
            Self::Given(colour) => colour,
            Self::Default | Self::Faint => Color::Reset,
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.trim().to_lowercase().as_str() {
            "default" => Ok(Self::Default),
            "faint" => Ok(Self::Faint),
            other => other.parse().map(Self::Given).map_err(|_| {
                let allowed = r##""default", "faint", a name such as "cyan", or "#rrggbb""##;
                format!("{} is not a colour: use {allowed}", text::quote(&name))
            }),
        }
    }
}

/// The colours in a theme file. Omitted ones default to the terminal's foreground or background.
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
            format!("line {line}: {}", text::long_excerpt(error.message()))
        })
    }

    /// Replaces the colours of each screen cell in `buf` with the nearest that a terminal of colour
    /// depth `depth` can show.
    pub fn reduce(&self, buf: &mut Buffer, depth: Depth) {
        let background = self.background.value();
        for run in buf.content.chunk_by_mut(|one, next| one.fg == next.fg && one.bg == next.bg) {
            let fg = depth.reduce(run[0].fg, background);
            let bg = depth.reduce(run[0].bg, background);
            for cell in run {
                cell.fg = fg;
                cell.bg = bg;
                // With sixteen colours bold is often bright, which is pale on a light background.
                if depth == Depth::Sixteen && is_light(background) {
                    cell.modifier.remove(Modifier::BOLD);
                }
            }
        }
    }

    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.style(tone))
    }

    /// Returns `text` wrapped to `width` columns and styled with `tone`.
    pub fn wrapped(&self, text: &str, tone: Tone, width: usize) -> Vec<Line<'static>> {
        text::wrap(text, width).into_iter().map(|line| self.span(line, tone).into()).collect()
    }

    /// Returns the colour for drawing `mark` on a canvas. Grey replaces the terminal's default
    /// colour, which a canvas treats as blank.
    pub fn ink(&self, mark: Mark) -> Color {
        self.style(mark.into()).fg.filter(|&colour| colour != Color::Reset).unwrap_or(Color::Gray)
    }

    #[inline(never)] // It has over a hundred callers, and code is most of the memory in use.
    pub fn style(&self, tone: Tone) -> Style {
        let colour = match tone {
            Tone::Text | Tone::Strong => self.text,
            Tone::Quiet => self.quiet,
            Tone::Grid => self.grid,
            Tone::Accent => self.accent,
            Tone::X => self.x,
            Tone::O => self.o,
            Tone::Advice => self.line,
            Tone::Warning => self.warning,
        };
        let bold = tone.is_bold();
        let style =
            Style::new().fg(colour.value()).bg(self.background.value()).not_bold().not_dim();
        match colour {
            Colour::Faint => style.dim(),
            // Skip bold for the 16 ANSI colours: many terminals change their hue, Solarized to
            // grey.
            Colour::Default | Colour::Given(Color::Rgb(..) | Color::Indexed(16..)) if bold => {
                style.bold()
            }
            Colour::Default | Colour::Given(_) => style,
        }
    }
}
