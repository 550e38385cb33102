//! The game to continue: one small file, replaced whole.

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use crate::play::{GameId, Session};

use super::Fault;
use super::disk::{self, LockedFolder};
use super::format::{Unfinished, VERSION};

const NAME: &str = "unfinished.json";

pub(super) fn load(folder: &Path) -> Result<Option<Session>, Fault> {
    let path = folder.join(NAME);
    // Every copy must give the same id to a game that was saved without one.
    let saved_at = fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(UNIX_EPOCH);
    let since_1970 = saved_at.duration_since(UNIX_EPOCH).unwrap_or_default();
    let fallback_id = GameId(since_1970.as_nanos() as u64);
    disk::load(&path, VERSION, |bytes| Unfinished::read(bytes, fallback_id))
}

pub(super) fn times_damaged(folder: &Path) -> u64 {
    disk::times_damaged(&folder.join(NAME))
}

pub(super) fn save(folder: &LockedFolder, session: &Session) -> Result<(), Fault> {
    folder.replace_json(NAME, &Unfinished::new(session))
}

pub(super) fn remove(folder: &LockedFolder) -> Result<(), Fault> {
    let path = folder.path().join(NAME);
    fs::remove_file(&path).map_err(Fault::at(&path))?;
    folder.sync();
    Ok(())
}
