//! The files of the unfinished games: one each, replaced whole.
//!
//! A file's name gives its place in the order of play, so that listing them opens none.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{cmp, fs};

use super::disk::{self, LockedFolder};
use super::format::{UNFINISHED_VERSION, Unfinished};
use super::{StoreError, finished};
use crate::files::folders;
use crate::round::{GameId, Round};

const FOLDER: &str = "unfinished";
/// Where versions 1 and 2 kept their one game.
const OLD_NAME: &str = "unfinished.json";

/// Names one saved game. It is the game's id, unless two windows have played that on differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SaveFile {
    /// The game that was saved last has the highest.
    order: u64,
    pub slot: Slot,
}

pub(super) struct Saved {
    pub round: Round,
    /// Whether no game has been finished since.
    pub is_latest: bool,
}

impl SaveFile {
    fn parse(name: &str) -> Option<Self> {
        let (order, slot) = name.strip_suffix(".json")?.split_once('-')?;
        let entry =
            Self { order: order.parse().ok()?, slot: Slot(u64::from_str_radix(slot, 16).ok()?) };
        (entry.name() == name).then_some(entry)
    }

    fn name(self) -> String {
        format!("{:08}-{:016x}.json", self.order, self.slot.0)
    }

    fn path(self, folder: &Path) -> PathBuf {
        folder.join(FOLDER).join(self.name())
    }

    pub fn load(self, folder: &Path) -> Result<Option<Saved>, StoreError> {
        disk::load(&self.path(folder), UNFINISHED_VERSION, |bytes| {
            let stored: Unfinished = serde_json::from_slice(bytes).ok()?;
            let is_latest = stored.record_bytes == finished::length(folder);
            Some(Saved { round: stored.round(GameId(self.slot.0))?, is_latest })
        })
    }

    pub fn times_damaged(self, folder: &Path) -> u64 {
        disk::times_damaged(&self.path(folder))
    }

    pub fn remove(self, folder: &LockedFolder) -> Result<(), StoreError> {
        remove(&self.path(folder.path()))
    }
}

fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(StoreError::Io(path.into(), error));
        }
        _ => disk::sync_name(path),
    }
    Ok(())
}

/// The newest first.
pub(super) fn list(folder: &Path) -> Result<Vec<SaveFile>, StoreError> {
    let path = folder.join(FOLDER);
    let files = match fs::read_dir(&path) {
        Ok(files) => files,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        Err(error) => return Err(StoreError::Io(path, error)),
    };
    let mut entries = Vec::new();
    for file in files {
        let name = file.map_err(StoreError::at(&path))?.file_name();
        entries.extend(name.to_str().and_then(SaveFile::parse));
    }
    entries.sort_by_key(|entry| cmp::Reverse((entry.order, entry.slot.0)));
    Ok(entries)
}

/// Writes the game in `slot`, and makes it the newest of `entries`. Each step is atomic, so a kill
/// leaves one file for it.
pub(super) fn save(
    folder: &LockedFolder,
    entries: &[SaveFile],
    slot: Slot,
    round: &Round,
) -> Result<SaveFile, StoreError> {
    let newest = match entries.first() {
        Some(&first) if first.slot == slot => first,
        first => SaveFile { order: first.map_or(1, |first| first.order.saturating_add(1)), slot },
    };
    let current = entries.iter().copied().find(|entry| entry.slot == slot).unwrap_or(newest);
    let own_folder = folder.path().join(FOLDER);
    if !own_folder.is_dir() {
        folders::create(&own_folder).map_err(StoreError::at(&own_folder))?;
        disk::sync_name(&own_folder);
    }
    let path = current.path(folder.path());
    folder.replace_json(&path, &Unfinished::new(round, finished::length(folder.path())))?;
    if current != newest {
        fs::rename(&path, newest.path(folder.path())).map_err(StoreError::at(&path))?;
    }
    Ok(newest)
}

/// The game that an earlier release has left.
pub(super) fn load_old(folder: &Path) -> Result<Option<Round>, StoreError> {
    let path = folder.join(OLD_NAME);
    // Every copy must give the same id to a game that was saved without one.
    let saved_at = fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(UNIX_EPOCH);
    let since_1970 = saved_at.duration_since(UNIX_EPOCH).unwrap_or_default();
    let unnamed = GameId(since_1970.as_nanos() as u64);
    disk::load(&path, UNFINISHED_VERSION - 1, |bytes| {
        serde_json::from_slice::<Unfinished>(bytes).ok()?.round(unnamed)
    })
}

pub(super) fn remove_old(folder: &LockedFolder) -> Result<(), StoreError> {
    remove(&folder.path().join(OLD_NAME))
}
