//! The table of keys, which feeds the file reader, the flags, `--help` and the default file.

use std::fmt::Write;
use std::path::Path;

use tictactoe::Mark;

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::keypad::Keypad;
use super::values::{
    BadValue, BestOf, BoardSize, First, Level, Millis, Opponent, Seed, Value, WinLength,
};
use super::{Settings, spelling};
use crate::strategies::Entry;
use crate::text;
use crate::theme::Theme;

/// One field of [`Settings`], behind text, so that a single table can hold keys of every type.
pub struct ConfigKey {
    pub table: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    /// The values that have names.
    pub names: fn() -> Vec<&'static str>,
    /// A line about each value, where the names do not say enough.
    pub notes: fn() -> Vec<String>,
    pub get: fn(&Settings) -> String,
    pub(super) copy: fn(from: &Settings, to: &mut Settings),
    others: Option<&'static str>,
    read: fn(&mut Settings, &str, &Path) -> Result<(), BadValue>,
}

macro_rules! key {
    ($table:ident, $name:ident: $type:ty, $help:literal) => {
        ConfigKey {
            table: stringify!($table),
            name: stringify!($name),
            help: $help,
            names: <$type as Value>::names,
            notes: <$type>::notes,
            get: |settings| settings.$name.show(),
            copy: |from, to| Clone::clone_from(&mut to.$name, &from.$name),
            others: <$type>::OTHERS,
            read: |settings, text, folder| {
                settings.$name = <$type>::read(text, folder)?;
                Ok(())
            },
        }
    };
}

pub const KEYS: &[ConfigKey] = &[
    key!(game, mark: Mark, "Your mark, where no menu choice gives it"),
    key!(game, opponent: Opponent, "Who you play; with watch, the computer plays both sides"),
    key!(game, first: First, "Who opens"),
    key!(game, board: BoardSize, "The size of the board"),
    key!(game, win_length: WinLength, "How many marks in a row make a line"),
    key!(game, misere: bool, "Whoever makes a line loses"),
    key!(game, takebacks: bool, "Allow taking a move back"),
    key!(game, best_of: BestOf, "How many games make a match"),
    key!(ai, difficulty: Level, "How well the computer plays"),
    key!(ai, strategy: &Entry, "How the computer thinks"),
    key!(ai, think_time: Millis, "The longest that a move, a tip or an analysis may take"),
    key!(ai, move_delay: Millis, "The shortest wait before a full-screen reply shows"),
    key!(ai, seed: Seed, "Makes the computer's choices repeatable"),
    key!(display, theme: Theme, "Which colours the game is drawn in"),
    key!(display, ascii: bool, "Draw nothing but ASCII"),
    key!(display, mouse: bool, "Use the mouse"),
    key!(display, animations: bool, "Draw marks in, and strike the winning line through"),
    key!(display, keypad: Keypad, "Which digit is top left: 1 on a phone, 7 on a numpad"),
    key!(display, words: bool, "In plain mode, say where the marks are instead of drawing them"),
];

impl ConfigKey {
    /// However loosely it is spelt.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = spelling::name(name);
        KEYS.iter().find(|key| key.name.bytes().filter(|&byte| byte != b'_').eq(name.bytes()))
    }

    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    pub fn is_switch(&self) -> bool {
        (self.names)() == bool::names()
    }

    /// All that the key may be, as in `easy, medium, hard, perfect or 0 to 100`.
    pub fn allowed(&self) -> String {
        let mut values = (self.names)();
        values.extend(self.others);
        text::either(&values)
    }

    /// A path in `value` starts from `folder`.
    pub(super) fn set(
        &self,
        settings: &mut Settings,
        value: &str,
        folder: &Path,
    ) -> Result<(), String> {
        (self.read)(settings, value, folder).map_err(|bad| match bad {
            BadValue::NotAllowed => {
                format!("{} cannot be {}: use {}", self.name, text::quote(value), self.allowed())
            }
            BadValue::File(cause) => cause,
        })
    }

    /// Its line in a config file.
    fn assignment(&self, settings: &Settings) -> String {
        let value = (self.get)(settings);
        if self.is_switch() || value.parse::<i64>().is_ok() {
            return format!("{} = {value}\n", self.name);
        }
        let mut quoted = TomlStringBuilder::new(&value).as_basic().to_toml_value();
        // TOML lets the controls past ASCII stand, and a terminal would obey them.
        if quoted.contains(char::is_control) {
            quoted = text::escape(&quoted);
        }
        format!("{} = {quoted}\n", self.name)
    }
}

/// A config file with every key at its default, each under a comment.
pub fn template() -> String {
    let defaults = Settings::default();
    let entry = |key: &ConfigKey| {
        let mut entry = format!("\n# {}.\n", key.help);
        if !key.is_switch() {
            let _ = writeln!(entry, "# Use {}.", key.allowed());
        }
        for note in (key.notes)() {
            let _ = writeln!(entry, "#   {note}");
        }
        entry + &key.assignment(&defaults)
    };
    let heading = "# Settings for tictactoe. An edit is read at your next key, and counts from the next new game.\n\
                   # Each key is also a flag: think_time is --think-time.";
    format!("{heading}\n\n{}", tables(entry))
}

/// A config file with the values of `settings`, and no comments.
pub(super) fn listing(settings: &Settings) -> String {
    tables(|key| key.assignment(settings))
}

fn tables(entry: impl Fn(&ConfigKey) -> String) -> String {
    let table = |keys: &[ConfigKey]| {
        format!("[{}]\n{}", keys[0].table, keys.iter().map(&entry).collect::<String>())
    };
    KEYS.chunk_by(|a, b| a.table == b.table).map(table).collect::<Vec<_>>().join("\n")
}
