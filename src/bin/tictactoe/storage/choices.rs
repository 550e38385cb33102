//! Reading and writing `choices.json`, the settings that the player chose in the menu.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::error::StorageError;
use super::files::{self, LOCK_TIMEOUT, LockedFolder};
use crate::config::{Config, ConfigFile, ConfigKey, Remembered, RememberedChoice};

const FILE_NAME: &str = "choices.json";
const VERSION: u64 = 2;

/// The JSON form of `choices.json`, the remembered menu choices. `T` is the form of one choice,
/// which depends on the version.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    choices: BTreeMap<String, T>,
}

/// A remembered menu choice in format version 1, which expired when a config file that set its key
/// was saved.
#[derive(Deserialize)]
struct DatedChoice {
    value: String,
    /// When the choice was made, in milliseconds since 1970.
    made: u128,
    /// The config file in use when the choice was made, if there was one.
    file: Option<DatedFile>,
}

/// The config file as it was when a version 1 menu choice was made, kept to detect a later edit.
#[derive(Deserialize)]
struct DatedFile {
    path: String,
    /// The config file's modification time when the menu choice was made, in milliseconds since
    /// 1970.
    modified: u128,
}

/// Reads the player's stored menu choices without applying them or saving a migration. Choices in
/// the old format are migrated against `config`, the config file in use. There are none if `folder`
/// is `None`.
pub fn read_choices(
    folder: Option<&Path>,
    config: &ConfigFile,
) -> Result<Remembered, StorageError> {
    folder.map_or(Ok(Remembered::new()), |folder| Ok(load(folder, config)?.0))
}

/// Replaces the menu choices in `config` with those stored in the player's `folder`, or with none
/// if it is `None`. Deletes from disk those whose key has since been changed in the config file.
pub fn recall_choices(folder: Option<&Path>, config: &mut Config) -> Result<(), StorageError> {
    // Clear first, so that a read error does not leave the previous player's choices in effect.
    config.restore_choices(Remembered::new());
    let Some(path) = folder else { return Ok(()) };
    let (stored, was_migrated) = load(path, config.file())?;
    let outdated = config.restore_choices(stored);
    if was_migrated || !outdated.is_empty() {
        // Save the migrated choices, without the outdated ones. A failure is ignored, because this
        // runs again at the next start.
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

/// Reads the stored menu choices, assuming that [`recall_choices`] has already migrated them to the
/// current version.
pub(super) fn load_current(folder: &Path) -> Result<Remembered, StorageError> {
    Ok(load(folder, &ConfigFile::default())?.0)
}

/// Reads the stored menu choices, migrating those of format version 1 against `config`, the config
/// file in use. The bool is true if they were migrated, and so should be saved again.
fn load(folder: &Path, config: &ConfigFile) -> Result<(Remembered, bool), StorageError> {
    let loaded =
        files::load(&folder.join(FILE_NAME), VERSION, |bytes| {
            match serde_json::from_slice::<Stored<RememberedChoice>>(bytes) {
                Ok(stored) => Some((stored.choices, false)),
                Err(_) => Some((migrate(serde_json::from_slice(bytes).ok()?, config), true)),
            }
        })?;
    Ok(loaded.unwrap_or_default())
}

pub(super) fn save(folder: &LockedFolder, choices: Remembered) -> Result<(), StorageError> {
    folder.replace_json(&folder.path().join(FILE_NAME), &Stored { version: VERSION, choices })
}

/// Converts menu choices from format version 1, keeping only those that version 1 would still have
/// applied with the config file `config`.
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

/// Returns whether the config file at `path` has been saved since `choice` was made.
fn is_saved_since(choice: &DatedChoice, path: &Path) -> bool {
    let Ok(modified) = path.metadata().and_then(|file| file.modified()) else { return false };
    let modified = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    match &choice.file {
        Some(then) if then.path == path.to_string_lossy() => then.modified != modified,
        _ => choice.made < modified,
    }
}
