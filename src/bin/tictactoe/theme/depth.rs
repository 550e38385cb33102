//! How many colours the terminal has, and the nearest to one that it lacks.

use std::env;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::{palette, rgb_to_xterm, xterm_to_rgb};
use ratatui::style::Color;
use termini::{NumberCapability, TermInfo};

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
        let term = var("TERM");
        let colours = TermInfo::from_name(&term)
            .ok()
            .map(|info| info.number_cap(NumberCapability::MaxColors).unwrap_or(0));
        let has_at_most_256 = term.starts_with("screen")
            || !var("STY").is_empty()
            || var("TERM_PROGRAM") == "Apple_Terminal";
        let claims_true_colour = matches!(var("COLORTERM").as_str(), "truecolor" | "24bit");
        Self::of(&term, colours, claims_true_colour, has_at_most_256)
    }

    /// `colours` is what terminfo says. A claim of true colour may come from an outer terminal or a
    /// shell's profile: GNU screen, the Linux console and macOS's Terminal cannot honour it.
    pub(super) fn of(
        term: &str,
        colours: Option<i32>,
        claims_true_colour: bool,
        has_at_most_256: bool,
    ) -> Self {
        let colours = colours.unwrap_or_else(|| colours_by_name(term));
        if colours < 8 {
            Self::NoColour
        } else if term == "linux" {
            Self::Sixteen
        } else if claims_true_colour && !has_at_most_256 {
            Self::TrueColour
        } else if claims_true_colour || colours >= 256 {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// The nearest to `colour` that can be read on the theme's `background`.
    pub(super) fn reduce(self, colour: Color, background: Color) -> Color {
        match self {
            Self::NoColour => Color::Reset,
            Self::Sixteen => match rgb(colour) {
                Some(rgb) => {
                    Color::Indexed(sixteen(rgb, colour == background, is_light(background)))
                }
                None => colour,
            },
            Self::Indexed => match colour {
                Color::Rgb(r, g, b) => Color::Indexed(rgb_to_xterm(RgbColor(r, g, b)).index()),
                _ => colour,
            },
            Self::TrueColour => colour,
        }
    }
}

/// A guess, for a terminal that terminfo does not know.
fn colours_by_name(term: &str) -> i32 {
    if term.contains("256") {
        256
    } else if term.ends_with("mono") || term.starts_with("vt1") || term.starts_with("vt2") {
        0
    } else if term == "linux" || term == "ansi" {
        8
    } else {
        256
    }
}

/// `None` for the terminal's own colours.
fn rgb(colour: Color) -> Option<RgbColor> {
    match colour {
        Color::Rgb(r, g, b) => Some(RgbColor(r, g, b)),
        Color::Indexed(index @ 16..) => Some(xterm_to_rgb(Ansi256Color(index), palette::VGA)),
        _ => None,
    }
}

pub(super) fn is_light(colour: Color) -> bool {
    rgb(colour)
        .is_some_and(|RgbColor(r, g, b)| 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1280)
}

/// Goes by hue, since the nearest of so few colours is often the background. The Linux console has
/// no bright backgrounds, so a light one is grey, on which only black, red and blue can be read.
fn sixteen(RgbColor(r, g, b): RgbColor, is_background: bool, on_light: bool) -> u8 {
    const BLACK: u8 = 0;
    const RED: u8 = 1;
    const BLUE: u8 = 4;
    const GREY: u8 = 7;
    const BRIGHT: u8 = 8;
    if is_background {
        return if on_light { GREY } else { BLACK };
    }
    let least = r.min(g).min(b);
    let most = r.max(g).max(b);
    let has_hue = most - least > 64;
    // The first eight colours have a bit each for red, green and blue.
    let bit = |channel| u8::from(channel > least.midpoint(most));
    let hue = bit(r) | bit(g) << 1 | bit(b) << 2;
    if on_light {
        if has_hue && matches!(hue, RED | BLUE) { hue } else { BLACK }
    } else if has_hue {
        hue + BRIGHT
    } else {
        GREY
    }
}
