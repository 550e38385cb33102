//! The value types of the settings. Each is validated once, when it is parsed from text.

use std::path::Path;
use std::time::Duration;

use tictactoe::Mark;
use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::keypad::Keypad;
use super::spelling::{self, number};
use crate::files::text_file;
use crate::strategies;
use crate::theme::Theme;

/// The named difficulty levels, easiest first.
pub const LEVELS: [Difficulty; 4] =
    [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD, Difficulty::PERFECT];

/// The reason that a setting's text was rejected.
pub enum BadValue {
    /// The text is not one of the values that the setting allows.
    NotAllowed,
    /// The text names a file that cannot be read or parsed, with this error message.
    File(String),
}

/// A type that a setting can have. [`Value::read`] must parse whatever [`Value::show`] writes.
pub trait Value: Clone + PartialEq + 'static {
    /// The values of this setting type that are written as a word, such as `easy`, each paired with
    /// that word.
    const NAMES: &[(&str, Self)] = &[];
    /// A description of the allowed values that have no name, such as `0 to 100`, for help and
    /// error messages. It is `None` if there are none to describe.
    const OTHERS: Option<&str> = None;

    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }

    /// Returns lines of help for this setting type's values whose names do not explain themselves,
    /// such as `auto`.
    fn notes() -> Vec<String> {
        Vec::new()
    }

    /// Parses the trimmed, lower-case text of a setting's value that is not one of the words in
    /// [`Self::NAMES`], such as a number. Returns `None` if it is invalid.
    fn read_other(_text: &str) -> Option<Self> {
        None
    }

    /// Formats a setting's value that has no word in [`Self::NAMES`], such as a number.
    fn show_other(&self) -> String {
        String::new()
    }

    /// Parses a value from `text`. A relative path is resolved against `_folder`.
    fn read(text: &str, _folder: &Path) -> Result<Self, BadValue> {
        let text = spelling::value(text);
        let named = Self::NAMES.iter().find(|(name, _)| *name == text);
        let value = named.map(|(_, value)| value.clone()).or_else(|| Self::read_other(&text));
        value.ok_or(BadValue::NotAllowed)
    }

    fn show(&self) -> String {
        let named = Self::NAMES.iter().find(|(_, value)| value == self);
        named.map_or_else(|| self.show_other(), |(name, _)| (*name).into())
    }
}

/// The setting for who the player plays against. `Watch` is computer against computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend,
    Watch,
    /// Hosting a network game. Only the menu can select this or `Join`, so that no config file or
    /// setting flag can make the game listen or connect.
    Host,
    Join,
}

/// The setting for who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    X,
    You,
    Computer,
    Alternate,
}

impl Value for Mark {
    const NAMES: &[(&str, Self)] = &[("x", Self::X), ("o", Self::O)];
}

impl Value for Opponent {
    const NAMES: &[(&str, Self)] =
        &[("computer", Self::Computer), ("friend", Self::Friend), ("watch", Self::Watch)];
}

impl Value for First {
    const NAMES: &[(&str, Self)] = &[
        ("x", Self::X),
        ("you", Self::You),
        ("computer", Self::Computer),
        ("alternate", Self::Alternate),
    ];
}

impl Value for &'static strategies::Entry {
    fn names() -> Vec<&'static str> {
        strategies::ALL.iter().map(|entry| entry.name).collect()
    }

    fn notes() -> Vec<String> {
        strategies::ALL.iter().map(|entry| format!("{} {}", entry.name, entry.help)).collect()
    }

    fn read_other(text: &str) -> Option<Self> {
        strategies::named(text)
    }

    fn show_other(&self) -> String {
        self.name.into()
    }
}

impl Value for Keypad {
    const NAMES: &[(&str, Self)] = &[("phone", Self::Phone), ("numpad", Self::Numpad)];
}

impl Value for bool {
    const NAMES: &[(&str, Self)] = &[("true", true), ("false", false)];

    fn read_other(text: &str) -> Option<Self> {
        spelling::switch(text)
    }
}

/// The difficulty setting: a fixed difficulty, or one that adapts to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Fixed(Difficulty),
    /// The difficulty that matches the player's own level on the board being played.
    Auto,
}

impl Value for Level {
    const NAMES: &[(&str, Self)] = &[
        ("easy", Self::Fixed(Difficulty::EASY)),
        ("medium", Self::Fixed(Difficulty::MEDIUM)),
        ("hard", Self::Fixed(Difficulty::HARD)),
        ("perfect", Self::Fixed(Difficulty::PERFECT)),
        ("auto", Self::Auto),
    ];
    const OTHERS: Option<&str> = Some("0 to 100");

    fn notes() -> Vec<String> {
        vec!["auto follows your own level on each board".into()]
    }

    fn read_other(text: &str) -> Option<Self> {
        Difficulty::new(number(text, 0..=100)? as u8).map(Self::Fixed)
    }

    fn show_other(&self) -> String {
        match self {
            Self::Fixed(difficulty) => difficulty.dial().to_string(),
            Self::Auto => String::new(),
        }
    }
}

/// A board size, held as the variant with the default rules for that size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardSize(Variant);

impl BoardSize {
    pub fn of(variant: Variant) -> Self {
        Self(variant.usual())
    }

    pub fn usual(self) -> Variant {
        self.0
    }
}

impl Value for BoardSize {
    const OTHERS: Option<&str> = Some("columns x rows, each 3 to 15, such as 7x6");

    fn names() -> Vec<&'static str> {
        vec!["ultimate"]
    }

    fn read_other(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| spelling::board_size(text)?.parse().ok()).map(Self)
    }

    fn show_other(&self) -> String {
        self.0.spelling()
    }
}

/// The number of marks in a row that make a line, or `None` for the board's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinLength(pub Option<usize>);

impl WinLength {
    /// The `auto` win length, which stands for the default of whichever board is played.
    pub const AUTO: Self = Self(None);
}

impl Value for WinLength {
    const NAMES: &[(&str, Self)] = &[("auto", Self::AUTO)];
    const OTHERS: Option<&str> = Some("3 to 6");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 3..=6).map(|length| Self(Some(length as usize)))
    }

    fn show_other(&self) -> String {
        self.0.unwrap_or_default().to_string()
    }
}

/// The seed of the random number generator, or `None` for a different seed on each run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(Option<u64>);

impl Seed {
    pub const NONE: Self = Self(None);

    /// Returns the seed, or `entropy` if none is set.
    pub fn or(self, entropy: u64) -> u64 {
        self.0.unwrap_or(entropy)
    }
}

impl Value for Seed {
    const NAMES: &[(&str, Self)] = &[("none", Self::NONE)];
    const OTHERS: Option<&str> = Some("a whole number from 0");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 0..=u64::MAX).map(|seed| Self(Some(seed)))
    }

    fn show_other(&self) -> String {
        self.0.unwrap_or_default().to_string()
    }
}

/// The length of a match: an odd number of games up to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(u32);

impl BestOf {
    /// The match length 1, which means single games rather than a match. The running score
    /// continues indefinitely.
    pub const ONE: Self = Self(1);

    pub fn new(games: u32) -> Option<Self> {
        (games % 2 == 1 && games <= 99).then_some(Self(games))
    }

    pub fn games(self) -> u32 {
        self.0
    }
}

impl Value for BestOf {
    const OTHERS: Option<&str> = Some("an odd number from 1 to 99");

    fn read_other(text: &str) -> Option<Self> {
        Self::new(number(text, 0..=u32::MAX.into())? as u32)
    }

    fn show_other(&self) -> String {
        self.0.to_string()
    }
}

/// A duration in milliseconds. Parsing accepts up to one hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Millis(pub u64);

impl Millis {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0)
    }
}

impl Value for Millis {
    const OTHERS: Option<&str> = Some("0 to 3600000 milliseconds");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 0..=3_600_000).map(Self)
    }

    fn show_other(&self) -> String {
        self.0.to_string()
    }
}

impl Value for Theme {
    const OTHERS: Option<&str> = Some("the path of a theme file");

    fn names() -> Vec<&'static str> {
        Self::names().collect()
    }

    fn show_other(&self) -> String {
        self.name.clone()
    }

    fn read(text: &str, folder: &Path) -> Result<Self, BadValue> {
        if let Some(theme) = Self::named(&spelling::value(text)) {
            return Ok(theme);
        }
        let path = folder.join(text.trim());
        if !text.contains(['.', '/', '\\']) && !path.is_file() {
            return Err(BadValue::NotAllowed);
        }
        let source = text_file::read(&path).map_err(BadValue::File)?;
        Self::parse(&path, &spelling::as_toml(&source)).map_err(BadValue::File)
    }
}
