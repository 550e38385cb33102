//! Finding, reading and checking settings.

mod choices;
mod file;
mod keypad;
mod keys;
mod mistakes;
mod settings;
mod spelling;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

use tictactoe::OptionError;
use tictactoe::variant::Variant;

pub use choices::{BOARD_KEYS, Choices, FileStamp};
pub use file::{ConfigFile, PassedOver, load, user_file};
pub use keypad::Keypad;
pub use keys::{ConfigKey, KEYS, listing, template};
pub use settings::Settings;
pub use values::{BestOf, BoardSize, First, LEVELS, Level, Millis, Opponent, Seed, Value};

/// The settings in force, and enough about where they came from to take in a later edit.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    /// What the flags and the file gave, without the changes made in the menu.
    pub given: Settings,
    /// What `--config` named.
    pub named_file: Option<PathBuf>,
    /// What is wrong with the file since its last edit, if anything.
    pub fault: Option<String>,
    /// The last that was good.
    file: ConfigFile,
    /// The keys that flags gave, and no edit has changed since.
    flagged: Vec<&'static str>,
}

impl Config {
    /// Flags win over the file.
    pub fn new(file: ConfigFile, flags: &[(&ConfigKey, String)]) -> Result<Self, String> {
        let mut settings = file.settings.clone();

        for (key, value) in flags {
            key.set(&mut settings, value, Path::new(""))
                .map_err(|cause| format!("--{}: {cause}", key.flag()))?;
        }
        let flagged = flags.iter().map(|(key, _)| key.name).collect();
        Ok(Self { given: settings.clone(), settings, named_file: None, fault: None, file, flagged })
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.file.path.as_ref()
    }

    pub fn passed_over(&self) -> Option<&PassedOver> {
        self.file.passed_over.as_ref()
    }

    pub fn is_flagged(&self, key: &str) -> bool {
        self.flagged.contains(&key)
    }

    /// The level that the file gives, if it gives one and another is in force.
    pub fn overruled_level(&self) -> Option<Level> {
        let level = self.file.settings.difficulty;
        (self.file.lines.contains_key("difficulty") && level != self.settings.difficulty)
            .then_some(level)
    }

    /// Puts the place where `key` was set, if that was in the file, before `cause`.
    fn blame(&self, key: &str, cause: &str) -> String {
        if self.is_flagged(key) { cause.into() } else { self.file.blame(key, cause) }
    }

    /// The rules for `board`, if the win length fits it.
    pub fn variant_for(&self, board: BoardSize) -> Result<Variant, String> {
        self.settings.variant_for(board).map_err(|error| self.blame_option(error))
    }

    pub fn blame_option(&self, error: OptionError) -> String {
        let key = if error == OptionError::UltimateMisere { "misere" } else { "win_length" };
        self.blame(key, &error.to_string())
    }

    /// Whether the settings go together.
    pub fn check(&self) -> Result<(), String> {
        let variant = self.variant_for(self.settings.board)?;
        self.settings
            .strategy
            .check(variant)
            .map_err(|cause| self.blame("strategy", &cause.to_string()))
    }

    /// Takes in the file as it has just been read again. After a fault the settings stay as they were.
    pub fn take_in(&mut self, file: Result<ConfigFile, String>) {
        match file.and_then(|file| self.with_edits(file)) {
            Ok(config) => *self = config,
            Err(fault) => self.fault = Some(format!("Keeping the last good settings. {fault}")),
        }
    }

    /// With the keys that have been changed in the file or added to it, and the others as they are.
    fn with_edits(&self, file: ConfigFile) -> Result<Self, String> {
        let mut config = Self { file, fault: None, ..self.clone() };
        for key in KEYS {
            let is_added =
                config.file.lines.contains_key(key.name) && !self.file.lines.contains_key(key.name);
            if is_added || (key.differs)(&config.file.settings, &self.file.settings) {
                (key.copy)(&config.file.settings, &mut config.settings);
                (key.copy)(&config.file.settings, &mut config.given);
                config.flagged.retain(|&flagged| flagged != key.name);
            }
        }
        // The menu's Board row sets three keys at once, so a new board replaces them all.
        if config.given.board != self.given.board {
            config.settings.win_length = config.given.win_length;
            config.settings.misere = config.given.misere;
        }
        config.variant_for(config.settings.board)?;
        Ok(config)
    }
}
