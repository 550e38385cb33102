//! Finding, reading and checking settings.

mod choices;
mod field;
mod file;
mod keys;
mod locate;
mod names;
mod numbers;
mod settings;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod values;

use std::path::PathBuf;

use tictactoe::variant::Variant;

pub use choices::{First, Opponent, StrategyName};
pub use file::ConfigFile;
pub use keys::{KEYS, Key};
pub use locate::{load, user_file};
pub use numbers::{BestOf, BoardSize, Millis, Seed, WinLength};
pub use settings::Settings;
pub use template::{listing, template};
pub use values::{LEVELS, Value};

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
    pub fn new(file: ConfigFile, flags: &[(&Key, String)]) -> Result<Self, String> {
        let mut settings = file.settings.clone();
        let mut file = file;
        for (key, value) in flags {
            key.set(&mut settings, value).map_err(|cause| format!("--{}: {cause}", key.flag()))?;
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
        self.variant_for(self.settings.board)?;
        self.settings
            .strategy_fault()
            .map_or(Ok(()), |cause| Err(self.file.blame("strategy", cause)))
    }

    /// Takes in the keys that have changed in the file, and leaves the others as they are.
    /// On an error nothing changes.
    pub fn absorb(&mut self, file: ConfigFile) -> Result<(), String> {
        let mut settings = self.settings.clone();
        let mut given = self.given.clone();
        for key in KEYS.iter().filter(|key| key.differs(&file.settings, &self.file.settings)) {
            key.copy(&file.settings, &mut settings);
            key.copy(&file.settings, &mut given);
        }
        settings.variant_for(settings.board).map_err(|bad| file.blame(bad.key, &bad.cause))?;
        *self = Self { settings, given, file };
        Ok(())
    }
}
