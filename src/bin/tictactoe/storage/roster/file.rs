//! The file in a player's folder that holds the name.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::PlayerName;
use crate::storage::error::StorageError;
use crate::storage::files::{self, LockedFolder};

const NAME: &str = "player.json";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct PlayerFile {
    version: u64,
    pub name: Option<PlayerName>,
    /// The player who was last chosen in the menu has the highest.
    pub chosen: u64,
}

impl PlayerFile {
    /// A missing file is that of a player with no name, who has never been chosen.
    pub fn load(folder: &Path) -> Result<Self, StorageError> {
        let parse = |bytes: &[u8]| serde_json::from_slice(bytes).ok();
        Ok(files::load(&folder.join(NAME), VERSION, parse)?.unwrap_or_default())
    }

    /// Reads the file, has `change` edit it, and replaces it.
    pub fn update(
        folder: &LockedFolder,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), StorageError> {
        let mut file = Self { version: VERSION, ..Self::load(folder.path())? };
        change(&mut file);
        folder.replace_json(&folder.path().join(NAME), &file)
    }
}

/// Writes `name` again if another process has erased the player, so that what is saved from now on
/// has an owner.
pub fn restore_name(folder: &LockedFolder, name: &PlayerName) -> Result<(), StorageError> {
    if files::exists(&folder.path().join(NAME))? {
        return Ok(());
    }
    PlayerFile::update(folder, |file| file.name = Some(name.clone()))
}
