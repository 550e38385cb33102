//! How many colours the terminal has.

use std::env;

use anstyle::RgbColor;
use anstyle_lossy::{palette, rgb_to_ansi, rgb_to_xterm};
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    NoColour,
    Sixteen,
    Indexed,
    TrueColour,
}

impl Depth {
    pub fn detect() -> Self {
        let var = |name| env::var(name).unwrap_or_default();
        if !var("NO_COLOR").is_empty() {
            Self::NoColour
        } else if matches!(var("COLORTERM").as_str(), "truecolor" | "24bit") {
            Self::TrueColour
        } else if ["linux", "vt", "ansi"].iter().any(|basic| var("TERM").starts_with(basic)) {
            Self::Sixteen
        } else {
            Self::Indexed
        }
    }

    pub(super) fn reduce(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::NoColour, _) => Color::Reset,
            (Self::Indexed, Color::Rgb(r, g, b)) => {
                Color::Indexed(rgb_to_xterm(RgbColor(r, g, b)).0)
            }
            (Self::Sixteen, Color::Rgb(r, g, b)) => {
                Color::Indexed(rgb_to_ansi(RgbColor(r, g, b), palette::VGA) as u8)
            }
            _ => colour,
        }
    }
}
