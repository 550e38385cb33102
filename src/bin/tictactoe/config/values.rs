//! Settings as text: reading what a person meant, and writing it back.

use tictactoe::Mark;
use tictactoe::ai::Difficulty;

use crate::games::Keypad;

use super::numbers::number;
use super::{First, Opponent, StrategyName};

pub const LEVELS: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::EASY),
    ("medium", Difficulty::MEDIUM),
    ("hard", Difficulty::HARD),
    ("perfect", Difficulty::PERFECT),
];

/// The type of a setting. What [`Value::show`] writes, [`Value::read`] reads back.
pub trait Value: Copy + PartialEq + 'static {
    /// The values that have names.
    const NAMES: &[(&str, Self)];
    /// What else may be written, in words for a message.
    const OTHERS: Option<&str> = None;

    fn read_other(_text: &str) -> Option<Self> {
        None
    }

    fn show_other(self) -> String {
        String::new()
    }

    fn read(text: &str) -> Option<Self> {
        let text = plainly(text);
        let named = Self::NAMES.iter().find(|(name, _)| *name == text);
        named.map(|&(_, value)| value).or_else(|| Self::read_other(&text))
    }

    fn show(self) -> String {
        let named = Self::NAMES.iter().find(|(_, value)| *value == self);
        named.map_or_else(|| self.show_other(), |(name, _)| (*name).into())
    }
}

/// In lower case, with no full stop at the end, and with full-width letters as ordinary ones.
pub(super) fn plainly(text: &str) -> String {
    let narrow =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    text.trim().trim_end_matches('.').chars().map(narrow).flat_map(char::to_lowercase).collect()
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

impl Value for StrategyName {
    const NAMES: &[(&str, Self)] =
        &[("search", Self::Search), ("rules", Self::Rules), ("random", Self::Random)];
}

impl Value for Keypad {
    const NAMES: &[(&str, Self)] = &[("phone", Self::Phone), ("numpad", Self::Numpad)];
}

impl Value for bool {
    const NAMES: &[(&str, Self)] = &[("true", true), ("false", false)];

    fn read_other(text: &str) -> Option<Self> {
        match text {
            "yes" | "on" | "1" => Some(true),
            "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Value for Difficulty {
    const NAMES: &[(&str, Self)] = &LEVELS;
    const OTHERS: Option<&str> = Some("0 to 100");

    fn read_other(text: &str) -> Option<Self> {
        Self::new(number(text, 0..=100)? as u8)
    }

    fn show_other(self) -> String {
        self.dial().to_string()
    }
}
