//! Colours and glyphs. No screen names a colour.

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

/// The themes that ship, the default first. A new one is a file and a line here.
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
        BUILT_IN.into_iter().map(|theme| theme.name)
    }

    pub fn all() -> Vec<Self> {
        BUILT_IN.map(Self::built_in).into()
    }

    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.into_iter().find(|theme| theme.name == name).map(Self::built_in)
    }

    /// The player's own theme, from the text of the file at `path`.
    pub fn parse(path: &Path, source: &str) -> Result<Self, String> {
        let palette = Palette::parse(source)
            .map_err(|error| format!("{}, {error}", text::show_path(path)))?;
        Ok(Self { name: path.to_string_lossy().into(), palette })
    }

    /// Whether this is anything but the default, and so one that the player has asked for.
    pub fn is_chosen(&self) -> bool {
        self.name != BUILT_IN[0].name
    }

    /// A short name for the menu.
    pub fn label(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        text::capitalised(&text::escape(&stem.to_string_lossy()))
    }

    fn built_in(BuiltIn { name, source }: BuiltIn) -> Self {
        Self { name: name.into(), palette: Palette::parse(source).unwrap_or_default() }
    }
}
