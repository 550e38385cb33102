//! Reading and writing `player.json`, which holds a player's name and when they were last chosen.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::PlayerName;
use crate::storage::error::StorageError;
use crate::storage::files::{self, LockedFolder};

const FILE_NAME: &str = "player.json";
const VERSION: u64 = 1;

/// The contents of `player.json`: a player's name and how recently they were chosen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct PlayerFile {
    version: u64,
    pub name: Option<PlayerName>,
    /// A sequence number that is highest for the player last chosen in the menu, and 0 for one who
    /// has never been chosen.
    pub chosen: u64,
}

impl PlayerFile {
    /// Reads the player file in `folder`. A missing file gives an unnamed player who has never been
    /// chosen.
    pub fn load(folder: &Path) -> Result<Self, StorageError> {
        let parse = |bytes: &[u8]| serde_json::from_slice(bytes).ok();
        Ok(files::load(&folder.join(FILE_NAME), VERSION, parse)?.unwrap_or_default())
    }

    /// Reads the player file, applies `change` to it, and writes it back atomically.
    pub fn update(
        folder: &LockedFolder,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), StorageError> {
        let mut file = Self { version: VERSION, ..Self::load(folder.path())? };
        change(&mut file);
        folder.replace_json(&folder.path().join(FILE_NAME), &file)
    }
}

/// Recreates `player.json` with `name` if it is missing, as when another process has erased the
/// player, so that later saves still have an owner.
pub fn restore_name(folder: &LockedFolder, name: &PlayerName) -> Result<(), StorageError> {
    if files::exists(&folder.path().join(FILE_NAME))? {
        return Ok(());
    }
    PlayerFile::update(folder, |file| file.name = Some(name.clone()))
}
