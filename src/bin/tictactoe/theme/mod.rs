//! Colours and glyphs. No colour is named outside a theme file.

mod depth;
mod glyphs;
mod palette;

use std::path::Path;

use crate::util::{text, text_file};

pub use depth::Depth;
pub use glyphs::Glyphs;
pub use palette::{Palette, Tone};

/// The themes that ship, the default first. A new one is a file and a line here.
const BUILT_IN: [(&str, &str); 6] = [
    ("terminal", include_str!("../../../../assets/themes/terminal.toml")),
    ("midnight", include_str!("../../../../assets/themes/midnight.toml")),
    ("chalkboard", include_str!("../../../../assets/themes/chalkboard.toml")),
    ("ember", include_str!("../../../../assets/themes/ember.toml")),
    ("paper", include_str!("../../../../assets/themes/paper.toml")),
    ("contrast", include_str!("../../../../assets/themes/contrast.toml")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// The name of a theme that ships, or the path of the player's own.
    pub name: String,
    pub palette: Palette,
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in(BUILT_IN[0])
    }
}

impl Theme {
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, _)| name)
    }

    pub fn all() -> Vec<Self> {
        BUILT_IN.map(Self::built_in).into()
    }

    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.into_iter().find(|own| own.0 == name).map(Self::built_in)
    }

    pub fn from_file(path: &Path) -> Result<Self, String> {
        let palette = Palette::parse(&text_file::read(path)?)
            .map_err(|error| format!("{}, {error}", text::show_path(path)))?;
        Ok(Self { name: path.to_string_lossy().into(), palette })
    }

    /// A short name for the menu.
    pub fn label(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        text::capitalised(&text::escape(&stem.to_string_lossy()))
    }

    fn built_in((name, source): (&str, &str)) -> Self {
        Self { name: name.into(), palette: Palette::parse(source).unwrap_or_default() }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;

    fn luminance(colour: Option<Color>) -> f64 {
        let Some(Color::Rgb(r, g, b)) = colour else { panic!("{colour:?} is not RGB") };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn every_theme_that_ships_parses() {
        for (name, source) in BUILT_IN {
            assert_eq!(Palette::parse(source).err(), None, "{name}");
        }
    }

    #[test]
    fn the_default_keeps_the_terminals_own_foreground_and_background() {
        let style = Theme::default().palette.style(Tone::Text);
        assert_eq!((style.fg, style.bg), (Some(Color::Reset), Some(Color::Reset)));
    }

    #[test]
    fn text_in_the_designed_themes_stands_out_from_its_background() {
        for theme in &Theme::all()[1..] {
            for tone in
                [Tone::Text, Tone::Quiet, Tone::Accent, Tone::X, Tone::O, Tone::Line, Tone::Warning]
            {
                let style = theme.palette.style(tone);
                let [a, b] = [style.fg, style.bg].map(|colour| luminance(colour) + 0.05);
                let least = if theme.name == "contrast" { 7.0 } else { 4.0 };
                assert!(a.max(b) / a.min(b) >= least, "{} {tone:?}", theme.name);
            }
        }
    }

    #[test]
    fn a_fault_in_a_theme_names_its_line() {
        let error = |source| Palette::parse(source).unwrap_err();
        assert!(
            error("x = \"red\"\no = \"reddish\"")
                .starts_with("line 2: \"reddish\" is not a colour")
        );
        assert!(
            error("cross = \"red\"").starts_with("line 1: unknown field `cross`, expected one of")
        );
    }
}
