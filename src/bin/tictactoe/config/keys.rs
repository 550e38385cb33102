//! The table of config keys, which drives the file parser, the flags, `--help` and the file that
//! `config --init` writes.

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

/// The definition of one setting. It accesses its field of [`Settings`] as text, so that a single
/// table can hold keys of every type.
pub struct ConfigKey {
    /// The TOML table that the key belongs under.
    pub table: &'static str,
    pub name: &'static str,
    /// A one-line description, shown by `--help` and as a comment in the config template.
    pub help: &'static str,
    /// A function that lists the words that the config key accepts as values, such as `easy`.
    pub names: fn() -> Vec<&'static str>,
    /// A function that returns lines of help for values whose names do not explain themselves.
    pub notes: fn() -> Vec<String>,
    pub get: fn(&Settings) -> String,
    pub(super) copy: fn(from: &Settings, to: &mut Settings),
    /// A description of the allowed values that have no name, such as `0 to 100`.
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
    key!(game, mark: Mark, "Whether you play as X or O, unless you pick one in the menu"),
    key!(game, opponent: Opponent, "Who you play against; watch is computer against computer"),
    key!(game, first: First, "Who makes the first move; alternate swaps after each game"),
    key!(game, board: BoardSize, "The size of the board; ultimate is nine small boards in one"),
    key!(game, win_length: WinLength, "How many marks in a row win; auto goes by board size"),
    key!(game, misere: bool, "Reverse the goal: whoever completes a line of their marks loses"),
    key!(game, takebacks: bool, "Allow undoing moves during a game"),
    key!(game, best_of: BestOf, "Play a best-of match of this many games; 1 means single games"),
    key!(ai, difficulty: Level, "How well the computer plays"),
    key!(ai, strategy: &Entry, "How the computer chooses its moves"),
    key!(ai, think_time: Millis, "The computer's time limit for a move, a tip or an analysis"),
    key!(ai, move_delay: Millis, "The minimum pause before the computer moves, in full screen"),
    key!(ai, seed: Seed, "A random seed, to make the computer's moves repeatable"),
    key!(display, theme: Theme, "The colour theme"),
    key!(display, ascii: bool, "Draw with ASCII characters only, for terminals without Unicode"),
    key!(display, mouse: bool, "Let the mouse choose moves and menu items"),
    key!(display, animations: bool, "Animate new marks and the winning line"),
    key!(display, keypad: Keypad, "The number key for the top left spot: 1 (phone), 7 (numpad)"),
    key!(display, words: bool, "In plain mode, describe the board in words instead of drawing it"),
];

impl ConfigKey {
    /// Returns the key called `name`, ignoring case and word separators, or `None` if there is
    /// none.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = spelling::name(name);
        KEYS.iter().find(|key| key.name.bytes().filter(|&byte| byte != b'_').eq(name.bytes()))
    }

    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Returns whether the key is a boolean.
    pub fn is_switch(&self) -> bool {
        (self.names)() == bool::names()
    }

    /// Describes the values that the key allows, as in `easy, medium, hard, perfect, auto or 0 to
    /// 100`.
    pub fn allowed(&self) -> String {
        let mut values = (self.names)();
        values.extend(self.others);
        text::either(&values)
    }

    /// Parses `value` into this key's field of `settings`. A relative path is resolved against
    /// `folder`. The error is a message for the player.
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

    /// Returns the `key = value` line of a config file for this key's value in `settings`.
    fn assignment(&self, settings: &Settings) -> String {
        let value = (self.get)(settings);
        if self.is_switch() || value.parse::<i64>().is_ok() {
            return format!("{} = {value}\n", self.name);
        }
        let mut quoted = TomlStringBuilder::new(&value).as_basic().to_toml_value();
        // TOML leaves non-ASCII control characters unescaped, and a terminal would act on them.
        if quoted.contains(char::is_control) {
            quoted = text::escape(&quoted);
        }
        format!("{} = {quoted}\n", self.name)
    }
}

/// Returns the text of a config file with every key at its default, each under a help comment.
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
    let heading = "# Settings for tictactoe. You can edit them while you play: your next game will use them.\n\
                   # Each key is also a flag: think_time is --think-time.";
    format!("{heading}\n\n{}", tables(entry))
}

/// Returns the text of a config file with the values of `settings`, and no comments.
pub(super) fn listing(settings: &Settings) -> String {
    tables(|key| key.assignment(settings))
}

/// Returns each `[table]` heading followed by the text that `entry` gives for each of its keys.
fn tables(entry: impl Fn(&ConfigKey) -> String) -> String {
    let table = |keys: &[ConfigKey]| {
        format!("[{}]\n{}", keys[0].table, keys.iter().map(&entry).collect::<String>())
    };
    KEYS.chunk_by(|a, b| a.table == b.table).map(table).collect::<Vec<_>>().join("\n")
}
