//! Detecting the terminal's colour depth, and approximating the colours that it lacks.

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

    /// Returns the colour depth of the terminal named `term`. `colours` is terminfo's count, if it
    /// has an entry. A true-colour claim may be inherited from an outer terminal or a shell
    /// profile, so it is capped for the Linux console, and if `has_at_most_256` (GNU screen and
    /// macOS Terminal).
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

    /// Returns the closest colour to `colour` at this depth that is legible on `background`.
    pub(super) fn reduce(self, colour: Color, background: Color) -> Color {
        match self {
            Self::NoColour => Color::Reset,
            Self::Sixteen => match rgb(colour) {
                Some(rgb) => {
                    Color::Indexed(to_ansi_16(rgb, colour == background, is_light(background)))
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

/// Guesses the number of colours from the name of a terminal that terminfo does not know.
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

/// Returns the RGB value of `colour`, or `None` for the default colour and the 16 ANSI colours,
/// whose values depend on the terminal.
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

/// Returns the index of the ANSI colour, 0 to 15, to use for an RGB colour. `is_background` says
/// whether the colour is the theme's background, and `on_light` whether that background is light.
///
/// Matches by hue, because the nearest of 16 colours is often the background. The Linux console has
/// no bright backgrounds, so a light one becomes grey, on which only black, red and blue are
/// legible.
fn to_ansi_16(RgbColor(r, g, b): RgbColor, is_background: bool, on_light: bool) -> u8 {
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
