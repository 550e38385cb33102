//! Finding, reading and checking settings. Start with [`Config`], which holds their sources.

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
pub use file::{ConfigFile, PassedOver, load, user_file};
pub use keypad::Keypad;
pub use keys::{ConfigKey, KEYS, template};
pub use report::report;
pub use settings::Settings;
pub use sources::Config;
pub use values::{BestOf, BoardSize, First, LEVELS, Level, Millis, Opponent, Seed, Value};
