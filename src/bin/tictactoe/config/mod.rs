//! Finding, reading and checking settings.

mod file;
mod keys;
mod mistakes;
mod settings;
mod spelling;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

use tictactoe::variant::Variant;

pub use file::{ConfigFile, load, user_file};
pub use keys::{KEYS, Key, listing, template};
pub use settings::Settings;
pub use spelling::tidy;
pub use values::{BestOf, BoardSize, First, LEVELS, Opponent, Seed, Value};

/// The settings in force, and enough about where they came from to take in a later edit.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    /// What the flags and the file gave, without the changes made in the menu.
    pub given: Settings,
    file: ConfigFile,
}

impl Config {
    /// Flags win over the file.
    pub fn new(mut file: ConfigFile, flags: &[(&Key, String)]) -> Result<Self, String> {
        let mut settings = file.settings.clone();

        for (key, value) in flags {
            key.set(&mut settings, value, Path::new(""))
                .map_err(|cause| format!("--{}: {cause}", key.flag()))?;
            file.lines.remove(key.name);
        }
        Ok(Self { given: settings.clone(), settings, file })
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.file.path.as_ref()
    }

    /// The rules for `board`, if the win length fits it.
    pub fn variant_for(&self, board: BoardSize) -> Result<Variant, String> {
        self.settings.variant_for(board).map_err(|bad| self.file.blame(bad.key, &bad.cause))
    }

    /// Whether the settings go together.
    pub fn check(&self) -> Result<(), String> {
        let variant = self.variant_for(self.settings.board)?;
        self.settings
            .strategy
            .check(variant)
            .map_err(|cause| self.file.blame("strategy", &cause.to_string()))
    }

    /// Takes in the keys that have changed in the file, and leaves the others as they are.
    /// On an error nothing changes.
    pub fn absorb(&mut self, file: ConfigFile) -> Result<(), String> {
        let mut settings = self.settings.clone();
        let mut given = self.given.clone();
        for key in KEYS.iter().filter(|key| (key.differs)(&file.settings, &self.file.settings)) {
            (key.copy)(&file.settings, &mut settings);
            (key.copy)(&file.settings, &mut given);
        }
        settings.variant_for(settings.board).map_err(|bad| file.blame(bad.key, &bad.cause))?;
        *self = Self { settings, given, file };
        Ok(())
    }
}
