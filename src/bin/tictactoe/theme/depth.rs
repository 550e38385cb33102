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
        let is_in_screen = term.starts_with("screen") || !var("STY").is_empty();
        Self::of(
            &term,
            colours,
            matches!(var("COLORTERM").as_str(), "truecolor" | "24bit"),
            is_in_screen,
        )
    }

    /// `colours` is what terminfo says. A claim of true colour may be left over from an outer
    /// terminal: GNU screen and the Linux console pass it on, and cannot honour it.
    pub(super) fn of(
        term: &str,
        colours: Option<i32>,
        claims_true_colour: bool,
        is_in_screen: bool,
    ) -> Self {
        let by_name = match term {
            _ if term.contains("256") => 256,
            _ if term.ends_with("mono") || term.starts_with("vt1") || term.starts_with("vt2") => 0,
            "linux" | "ansi" => 8,
            _ => 256,
        };
        match colours.unwrap_or(by_name) {
            ..8 => Self::NoColour,
            _ if term == "linux" => Self::Sixteen,
            _ if claims_true_colour && !is_in_screen => Self::TrueColour,
            ..256 if !claims_true_colour => Self::Sixteen,
            _ => Self::Indexed,
        }
    }

    /// The nearest to `colour` that can be read on the theme's `background`.
    pub(super) fn reduce(self, colour: Color, background: Color) -> Color {
        match (self, rgb(colour)) {
            (Self::NoColour, _) => Color::Reset,
            (Self::Indexed, Some(rgb)) if matches!(colour, Color::Rgb(..)) => {
                Color::Indexed(rgb_to_xterm(rgb).0)
            }
            (Self::Sixteen, Some(rgb)) => {
                Color::Indexed(sixteen(rgb, colour == background, is_light(background)))
            }
            _ => colour,
        }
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
    let least = r.min(g).min(b);
    let most = r.max(g).max(b);
    let [r, g, b] = [r, g, b].map(|channel| u8::from(channel > least.midpoint(most)));
    let hue = (most - least > 64).then_some(r | g << 1 | b << 2);
    match (hue, on_light) {
        _ if is_background => {
            if on_light {
                GREY
            } else {
                BLACK
            }
        }
        (Some(hue @ (RED | BLUE)), true) => hue,
        (_, true) => BLACK,
        (Some(hue), false) => hue + BRIGHT,
        (None, false) => GREY,
    }
}
