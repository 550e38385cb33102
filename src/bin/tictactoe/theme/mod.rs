//! Themes, and the fallbacks for terminals with few colours or characters.
//!
//! Start with [`Palette`], which maps each [`Tone`] to a style, so that no screen names a colour.
//! [`Depth`] and [`Glyphs`] adapt a finished frame to the terminal.

mod depth;
mod glyphs;
mod palette;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::text;

pub use depth::Depth;
pub use glyphs::Glyphs;
pub use palette::{Palette, Tone};

#[derive(Clone, Copy)]
struct BuiltIn {
    name: &'static str,
    source: &'static str,
}

/// The built-in themes, default first. To add one, add its file and an entry here.
const BUILT_IN: [BuiltIn; 6] = [
    BuiltIn { name: "terminal", source: include_str!("../../../../assets/themes/terminal.toml") },
    BuiltIn { name: "midnight", source: include_str!("../../../../assets/themes/midnight.toml") },
    BuiltIn {
        name: "chalkboard",
        source: include_str!("../../../../assets/themes/chalkboard.toml"),
    },
    BuiltIn { name: "ember", source: include_str!("../../../../assets/themes/ember.toml") },
    BuiltIn { name: "paper", source: include_str!("../../../../assets/themes/paper.toml") },
    BuiltIn { name: "contrast", source: include_str!("../../../../assets/themes/contrast.toml") },
];

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// The name of a built-in theme, or the path of a custom theme's file.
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
        BUILT_IN.into_iter().map(|theme| theme.name)
    }

    pub fn all() -> Vec<Self> {
        BUILT_IN.map(Self::built_in).into()
    }

    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.into_iter().find(|theme| theme.name == name).map(Self::built_in)
    }

    /// Parses a custom theme from `source`, the contents of the file at `path`.
    pub fn parse(path: &Path, source: &str) -> Result<Self, String> {
        let palette = Palette::parse(source)
            .map_err(|error| format!("{}, {error}", text::show_path(path)))?;
        Ok(Self { name: path.to_string_lossy().into(), palette })
    }

    /// Returns whether this theme differs from the default, which means that the player chose it.
    pub fn is_chosen(&self) -> bool {
        self.name != BUILT_IN[0].name
    }

    /// Returns the theme's name for the menu: its file stem, capitalised.
    pub fn label(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        text::capitalised(&text::escape(&stem.to_string_lossy()))
    }

    fn built_in(BuiltIn { name, source }: BuiltIn) -> Self {
        Self { name: name.into(), palette: Palette::parse(source).unwrap_or_default() }
    }
}
