//! The layers of settings, one per source, and the function that merges them.

use std::collections::BTreeSet;
use std::path::Path;

use super::{ConfigKey, KEYS, Settings};

/// The keys that together define the board and its rules. The menu's Board row sets all three.
pub const BOARD_KEYS: [&str; 3] = ["board", "win_length", "misere"];

/// The values that one source, such as the config file, gives for some of the keys.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// The settings from this one source, such as the file or the flags. A field overrides
    /// lower-priority sources only if it is named in `keys`.
    pub(super) values: Settings,
    pub(super) keys: BTreeSet<&'static str>,
}

impl Layer {
    /// Parses `text` as the value of `key`, and records it as a setting that this source gives. A
    /// relative path is resolved against `folder`.
    pub fn set(&mut self, key: &ConfigKey, text: &str, folder: &Path) -> Result<(), String> {
        key.set(&mut self.values, text, folder)?;
        self.keys.insert(key.name);
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub fn without<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Self {
        let mut layer = self.clone();
        for key in keys {
            layer.keys.remove(key);
        }
        layer
    }
}

/// Returns the effective settings: the defaults, then the file, the menu choices and the flags,
/// each overriding those before it.
///
/// A board chosen in the menu is dropped, together with the rules chosen with it, if a flag sets
/// the board or if a rule from the file or a flag is invalid for it.
pub fn derive(file: &Layer, choices: &Layer, flags: &Layer) -> Settings {
    let stacked = |choices: &Layer| {
        let mut settings = Settings { engine: flags.values.engine.clone(), ..file.values.clone() };
        for layer in [choices, flags] {
            for key in KEYS.iter().filter(|key| layer.has(key.name)) {
                (key.copy)(&layer.values, &mut settings);
            }
        }
        settings
    };
    let settings = stacked(choices);
    if flags.has("board") || settings.variant_for(settings.board).is_err() {
        stacked(&choices.without(BOARD_KEYS))
    } else {
        settings
    }
}
