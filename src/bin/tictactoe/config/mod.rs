//! Finding, reading and validating settings.
//!
//! Start with [`Config`], which holds the sources of settings (the config file, the menu choices
//! and the flags) and derives [`Settings`] from them. `keys` is the table of settings, `values` has
//! their types, and `file` reads the config file.

mod choices;
mod errors;
mod file;
mod keypad;
mod keys;
mod layer;
mod report;
mod settings;
mod sources;
mod spelling;
#[cfg(test)]
mod tests;
mod values;

pub use choices::{Choice, ChoiceEdit, Remembered, RememberedChoice};
pub use file::{ConfigFile, IgnoredConfig, load, user_file};
pub use keypad::Keypad;
pub use keys::{ConfigKey, KEYS, template};
pub use report::report;
pub use settings::Settings;
pub use sources::Config;
pub use values::{BestOf, BoardSize, First, LEVELS, Level, Millis, Opponent, Seed, Value};
