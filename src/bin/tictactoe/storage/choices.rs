//! The menu's choices: one small file, replaced whole.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::error::StorageError;
use super::files::{self, LOCK_TIMEOUT, LockedFolder};
use crate::config::{Config, ConfigFile, ConfigKey, Remembered, RememberedChoice};

const NAME: &str = "choices.json";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    choices: BTreeMap<String, T>,
}

/// A choice of version 1, which lasted until a config file that set its key was saved.
#[derive(Deserialize)]
struct DatedChoice {
    value: String,
    /// In milliseconds since 1970.
    made: u128,
    /// The config file that was in force.
    file: Option<DatedFile>,
}

#[derive(Deserialize)]
struct DatedFile {
    path: String,
    /// In milliseconds since 1970.
    modified: u128,
}

/// Reads the player's choices, for a command that only prints. `config` is the file in force.
pub fn read_choices(
    folder: Option<&Path>,
    config: &ConfigFile,
) -> Result<Remembered, StorageError> {
    folder.map_or(Ok(Remembered::new()), |folder| Ok(load(folder, config)?.0))
}

/// Puts the player's choices in force in `config`, and deletes those that its file has outdated.
pub fn recall_choices(folder: Option<&Path>, config: &mut Config) -> Result<(), StorageError> {
    // If the file cannot be read, no other player's choices may stay in force.
    config.recall(Remembered::new());
    let Some(path) = folder else { return Ok(()) };
    let (stored, was_migrated) = load(path, config.file())?;
    let outdated = config.recall(stored);
    if was_migrated || !outdated.is_empty() {
        // Where the folder cannot be written, this is simply done again at the next start.
        let _ = LockedFolder::open(path, LOCK_TIMEOUT.duration()).and_then(|folder| {
            let (mut stored, _) = load(path, config.file())?;
            for edit in &outdated {
                edit.apply_to(&mut stored);
            }
            save(&folder, stored)
        });
    }
    Ok(())
}

/// Reads choices that [`recall_choices`] has already brought to the current version.
pub(super) fn load_current(folder: &Path) -> Result<Remembered, StorageError> {
    Ok(load(folder, &ConfigFile::default())?.0)
}

/// Reads the choices. Those of version 1 are migrated against `config`, the file in force, and the
/// flag returned with them says that they should be saved in the new form.
fn load(folder: &Path, config: &ConfigFile) -> Result<(Remembered, bool), StorageError> {
    let loaded = files::load(&folder.join(NAME), VERSION, |bytes| {
        match serde_json::from_slice::<Stored<RememberedChoice>>(bytes) {
            Ok(stored) => Some((stored.choices, false)),
            Err(_) => Some((migrate(serde_json::from_slice(bytes).ok()?, config), true)),
        }
    })?;
    Ok(loaded.unwrap_or_default())
}

pub(super) fn save(folder: &LockedFolder, choices: Remembered) -> Result<(), StorageError> {
    folder.replace_json(&folder.path().join(NAME), &Stored { version: VERSION, choices })
}

/// Keeps the choices that version 1 would have used with `config`.
fn migrate(stored: Stored<DatedChoice>, config: &ConfigFile) -> Remembered {
    let is_overruled = |name: &str, choice: &DatedChoice| {
        config.sets(name) && config.path.as_deref().is_some_and(|path| is_saved_since(choice, path))
    };
    let lost_board = stored.choices.get("board").is_some_and(|board| is_overruled("board", board));
    let mut choices = Remembered::new();
    for (name, choice) in stored.choices {
        let goes_with_board = lost_board && matches!(name.as_str(), "win_length" | "misere");
        if let Some(key) = ConfigKey::named(&name)
            && !is_overruled(&name, &choice)
            && !goes_with_board
        {
            let file_value = config.value(key);
            choices.insert(name, RememberedChoice { value: choice.value, file_value });
        }
    }
    choices
}

fn is_saved_since(choice: &DatedChoice, path: &Path) -> bool {
    let Ok(modified) = path.metadata().and_then(|file| file.modified()) else { return false };
    let modified = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    match &choice.file {
        Some(then) if then.path == path.to_string_lossy() => then.modified != modified,
        _ => choice.made < modified,
    }
}
