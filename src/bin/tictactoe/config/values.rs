//! Settings as text: reading what a person meant, and writing it back.

use std::ops::RangeInclusive;
use std::time::Duration;

use tictactoe::ai::Difficulty;
use tictactoe::{Mark, Rules};

use super::{First, Keypad, Opponent, StrategyName};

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

fn number(text: &str, range: RangeInclusive<u64>) -> Option<u64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|number| range.contains(number))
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

/// The size of a board.
impl Value for Rules {
    const NAMES: &[(&str, Self)] = &[];
    const OTHERS: Option<&str> = Some("columns x rows, each 3 to 15, such as 7x6");

    fn read_other(text: &str) -> Option<Self> {
        let (cols, rows) = text.split_once(['x', '×'])?;
        Self::new(cols.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
    }

    fn show_other(self) -> String {
        format!("{}x{}", self.cols(), self.rows())
    }
}

/// A win length.
impl Value for Option<usize> {
    const NAMES: &[(&str, Self)] = &[("auto", None)];
    const OTHERS: Option<&str> = Some("3 to 6");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 3..=6).map(|length| Some(length as usize))
    }

    fn show_other(self) -> String {
        self.unwrap_or_default().to_string()
    }
}

/// A seed.
impl Value for Option<u64> {
    const NAMES: &[(&str, Self)] = &[("none", None)];
    const OTHERS: Option<&str> = Some("a whole number from 0");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 0..=u64::MAX).map(Some)
    }

    fn show_other(self) -> String {
        self.unwrap_or_default().to_string()
    }
}

/// The length of a match.
impl Value for u32 {
    const NAMES: &[(&str, Self)] = &[];
    const OTHERS: Option<&str> = Some("an odd number from 1 to 99");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 1..=99).filter(|games| games % 2 == 1).map(|games| games as Self)
    }

    fn show_other(self) -> String {
        self.to_string()
    }
}

impl Value for Duration {
    const NAMES: &[(&str, Self)] = &[];
    const OTHERS: Option<&str> = Some("0 to 3600000 milliseconds");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 0..=3_600_000).map(Self::from_millis)
    }

    fn show_other(self) -> String {
        self.as_millis().to_string()
    }
}
