//! The saves of unfinished games: one file per game, replaced atomically.
//!
//! A file's name is a sequence number, which orders the games by last save, and then the game's id.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{cmp, fs};

use super::error::StorageError;
use super::files::{self, LockedFolder};
use super::finished;
use super::format::{UNFINISHED_VERSION, Unfinished};
use crate::files::folders;
use crate::round::{GameId, Round};

const FOLDER: &str = "unfinished";
/// The file in which format versions 1 and 2 kept their only unfinished game.
const LEGACY_FILE_NAME: &str = "unfinished.json";

/// The parsed name of an unfinished game's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SaveFile {
    /// The sequence number, which is highest for the most recently saved game.
    order: u64,
    id: u64,
}

impl SaveFile {
    /// Parses a file name. Returns `None` unless it is exactly as [`Self::name`] would write it.
    fn parse(name: &str) -> Option<Self> {
        let (order, id) = name.strip_suffix(".json")?.split_once('-')?;
        let entry = Self { order: order.parse().ok()?, id: u64::from_str_radix(id, 16).ok()? };
        (entry.name() == name).then_some(entry)
    }

    fn name(self) -> String {
        format!("{:08}-{:016x}.json", self.order, self.id)
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(FOLDER).join(self.name())
    }

    /// Reads the unfinished game in this file, and the size in bytes that `games.jsonl` had when it
    /// was saved. Returns `None` if the file does not exist.
    pub fn load(self, folder: &Path) -> Result<Option<(Round, u64)>, StorageError> {
        files::load(&self.path(folder), UNFINISHED_VERSION, |bytes| {
            let stored: Unfinished = serde_json::from_slice(bytes).ok()?;
            Some((stored.round(GameId(self.id))?, stored.record_bytes))
        })
    }

    pub fn remove(self, folder: &LockedFolder) -> Result<(), StorageError> {
        remove(&self.path(folder.path()))
    }
}

/// Deletes the file at `path`. A missing file is not an error.
fn remove(path: &Path) -> Result<(), StorageError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(StorageError::Io(path.into(), error));
        }
        _ => files::sync_parent(path),
    }
    Ok(())
}

/// Lists the save files of the player's `folder`, most recently saved first.
pub(super) fn list(folder: &Path) -> Result<Vec<SaveFile>, StorageError> {
    let path = folder.join(FOLDER);
    let files = match fs::read_dir(&path) {
        Ok(files) => files,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        Err(error) => return Err(StorageError::Io(path, error)),
    };
    let mut entries = Vec::new();
    for file in files {
        let name = file.map_err(StorageError::at(&path))?.file_name();
        entries.extend(name.to_str().and_then(SaveFile::parse));
    }
    entries.sort_by_key(|entry| cmp::Reverse((entry.order, entry.id)));
    Ok(entries)
}

/// Saves `round` as the most recent game, overwriting the file `replaces` if one is given, and
/// returns the resulting file. The write and the rename are each atomic, so a killed process leaves
/// exactly one file for the game.
pub(super) fn save(
    folder: &LockedFolder,
    round: &Round,
    replaces: Option<SaveFile>,
) -> Result<SaveFile, StorageError> {
    let newest = match list(folder.path())?.first() {
        Some(&first) if Some(first) == replaces => first,
        first => {
            let order = first.map_or(1, |first| first.order.saturating_add(1));
            SaveFile { order, id: round.id.0 }
        }
    };
    let current = replaces.unwrap_or(newest);
    let own_folder = folder.path().join(FOLDER);
    if !own_folder.is_dir() {
        folders::create(&own_folder).map_err(StorageError::at(&own_folder))?;
        files::sync_parent(&own_folder);
    }
    let path = current.path(folder.path());
    folder.replace_json(&path, &Unfinished::new(round, finished::length(folder.path())))?;
    if current != newest {
        fs::rename(&path, newest.path(folder.path())).map_err(StorageError::at(&path))?;
    }
    Ok(newest)
}

/// Reads the single unfinished game of format versions 1 and 2, or `None` if there is none.
pub(super) fn load_legacy(folder: &Path) -> Result<Option<Round>, StorageError> {
    let path = folder.join(LEGACY_FILE_NAME);
    // A game saved without an id takes one from the file's modification time, so that every process
    // gives it the same id.
    let saved_at = fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(UNIX_EPOCH);
    let since_1970 = saved_at.duration_since(UNIX_EPOCH).unwrap_or_default();
    let fallback_id = GameId(since_1970.as_nanos() as u64);
    files::load(&path, UNFINISHED_VERSION - 1, |bytes| {
        serde_json::from_slice::<Unfinished>(bytes).ok()?.round(fallback_id)
    })
}

pub(super) fn remove_legacy(folder: &Path) -> Result<(), StorageError> {
    remove(&folder.join(LEGACY_FILE_NAME))
}
