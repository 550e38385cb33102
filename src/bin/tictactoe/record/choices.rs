//! The menu's choices: one small file, replaced whole.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::StoreError;
use super::disk::{self, LockedFolder};
use crate::config::Choices;

const NAME: &str = "choices.json";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    choices: Choices,
}

pub(super) fn load(folder: &Path) -> Result<Choices, StoreError> {
    let stored = disk::load(&folder.join(NAME), VERSION, |bytes| {
        serde_json::from_slice::<Stored>(bytes).ok()
    })?;
    Ok(stored.map(|stored| stored.choices).unwrap_or_default())
}

pub(super) fn save(folder: &LockedFolder, choices: Choices) -> Result<(), StoreError> {
    folder.replace_json(&folder.path().join(NAME), &Stored { version: VERSION, choices })
}
