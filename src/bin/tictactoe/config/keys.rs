//! The table of keys, which feeds the file reader, the flags, `--help` and the default file.

use std::path::Path;

use crate::util::text;

use super::Settings;
use super::field::{Field, Lens};

pub struct Key {
    pub table: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    field: &'static dyn Field,
}

macro_rules! key {
    ($table:ident, $name:ident, $help:literal) => {
        Key {
            table: stringify!($table),
            name: stringify!($name),
            help: $help,
            field: &Lens(|settings| &settings.$name, |settings| &mut settings.$name),
        }
    };
}

pub const KEYS: &[Key] = &[
    key!(game, mark, "Your mark, where no menu choice gives it"),
    key!(game, opponent, "Who you play; with watch, the computer plays both sides"),
    key!(game, first, "Who opens"),
    key!(game, board, "The size of the board"),
    key!(game, win_length, "How many marks in a row make a line"),
    key!(game, misere, "Whoever makes a line loses"),
    key!(game, takebacks, "Allow taking a move back"),
    key!(game, best_of, "How many games make a match"),
    key!(ai, difficulty, "How well the computer plays"),
    key!(ai, strategy, "How the computer thinks"),
    key!(ai, think_time, "The longest that a move, a tip or an analysis may take"),
    key!(ai, move_delay, "The shortest wait before a full-screen reply shows"),
    key!(ai, seed, "Makes the computer's choices repeatable"),
    key!(display, theme, "The colours"),
    key!(display, ascii, "Draw nothing but ASCII"),
    key!(display, mouse, "Use the mouse"),
    key!(display, animations, "Draw marks in, and strike the winning line through"),
    key!(display, keypad, "Which digit is top left: 1 on a phone, 7 on a numpad"),
    key!(display, words, "In plain mode, say where the marks are instead of drawing them"),
];

impl Key {
    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    pub fn is_switch(&self) -> bool {
        self.names() == ["true", "false"]
    }

    /// The values that have names.
    pub fn names(&self) -> Vec<&'static str> {
        self.field.allowed().0
    }

    /// All that the key may be, as in `easy, medium, hard, perfect or 0 to 100`.
    pub fn allowed(&self) -> String {
        let (mut values, others) = self.field.allowed();
        values.extend(others);
        match values.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
            _ => values.concat(),
        }
    }

    pub fn get(&self, settings: &Settings) -> String {
        self.field.get(settings)
    }

    pub fn set(&self, settings: &mut Settings, value: &str) -> Result<(), String> {
        self.set_from(Path::new(""), settings, value)
    }

    /// The same for a value found in `folder`, where a path in it starts.
    pub(super) fn set_from(
        &self,
        folder: &Path,
        settings: &mut Settings,
        value: &str,
    ) -> Result<(), String> {
        self.field.set(folder, settings, value).map_err(|cause| {
            let refusal = || {
                format!("{} cannot be {}: use {}", self.name, text::quote(value), self.allowed())
            };
            cause.unwrap_or_else(refusal)
        })
    }

    pub(super) fn differs(&self, one: &Settings, other: &Settings) -> bool {
        self.field.differs(one, other)
    }

    pub(super) fn copy(&self, from: &Settings, to: &mut Settings) {
        self.field.copy(from, to);
    }
}
