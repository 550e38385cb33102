//! The settings that are numbers, each checked once and then trusted.

use std::ops::RangeInclusive;
use std::time::Duration;

use tictactoe::variant::Variant;

use crate::games::{self, Options};

use super::Value;

pub(super) fn number(text: &str, range: RangeInclusive<u64>) -> Option<u64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|number| range.contains(number))
}

/// A size of board, with the usual rules for that size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardSize(Variant);

impl BoardSize {
    pub fn of(variant: Variant) -> Self {
        Self(games::of(variant).with_options(Options::default()).unwrap_or(variant))
    }

    pub fn usual(self) -> Variant {
        self.0
    }
}

impl Value for BoardSize {
    const NAMES: &[(&str, Self)] = &[("ultimate", Self(Variant::Ultimate))];
    const OTHERS: Option<&str> = Some("columns x rows, each 3 to 15, such as 7x6");

    fn read_other(text: &str) -> Option<Self> {
        let (cols, rows) = text.split_once(['x', '×'])?;
        games::from_spelling(&format!("{}x{}", cols.trim(), rows.trim())).map(Self)
    }

    fn show_other(self) -> String {
        games::of(self.0).spelling()
    }
}

/// How many marks make a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinLength(pub(super) Option<usize>);

impl WinLength {
    /// Whatever is usual for the board.
    pub const AUTO: Self = Self(None);
}

impl Value for WinLength {
    const NAMES: &[(&str, Self)] = &[("auto", Self::AUTO)];
    const OTHERS: Option<&str> = Some("3 to 6");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 3..=6).map(|length| Self(Some(length as usize)))
    }

    fn show_other(self) -> String {
        self.0.unwrap_or_default().to_string()
    }
}

/// What the computer's choices follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(Option<u64>);

impl Seed {
    pub const NONE: Self = Self(None);

    /// The seed, or `entropy` where none is set.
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

    fn show_other(self) -> String {
        self.0.unwrap_or_default().to_string()
    }
}

/// The length of a match: an odd number of games up to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(u32);

impl BestOf {
    /// No match: the score runs on.
    pub const ONE: Self = Self(1);

    pub fn new(games: u32) -> Option<Self> {
        (games % 2 == 1 && games <= 99).then_some(Self(games))
    }

    pub fn games(self) -> u32 {
        self.0
    }
}

impl Value for BestOf {
    const NAMES: &[(&str, Self)] = &[];
    const OTHERS: Option<&str> = Some("an odd number from 1 to 99");

    fn read_other(text: &str) -> Option<Self> {
        Self::new(number(text, 0..=u32::MAX.into())? as u32)
    }

    fn show_other(self) -> String {
        self.0.to_string()
    }
}

/// A wait of up to an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Millis(pub(super) u64);

impl Millis {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0)
    }
}

impl Value for Millis {
    const NAMES: &[(&str, Self)] = &[];
    const OTHERS: Option<&str> = Some("0 to 3600000 milliseconds");

    fn read_other(text: &str) -> Option<Self> {
        number(text, 0..=3_600_000).map(Self)
    }

    fn show_other(self) -> String {
        self.0.to_string()
    }
}
