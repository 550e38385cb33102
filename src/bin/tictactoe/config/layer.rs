//! The layers of settings, and the one function that stacks them.

use std::collections::BTreeSet;
use std::path::Path;

use super::{ConfigKey, KEYS, Settings};

/// The keys that together give the rules. The menu's Board row sets all three.
pub const BOARD_KEYS: [&str; 3] = ["board", "win_length", "misere"];

/// The values that one source, such as the config file, gives for some of the keys.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// Only the fields named in `keys` count.
    pub(super) values: Settings,
    pub(super) keys: BTreeSet<&'static str>,
}

impl Layer {
    /// Sets `key` from `text`, in which a relative path starts from `folder`.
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

/// Returns the settings in force: the defaults, then the file, the menu's choices and the flags,
/// each overriding those before it.
///
/// The rules chosen with a board do not outlive it. They are left out, with the board, if a flag
/// gives another board or if a rule from the file or a flag does not suit the chosen one.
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
