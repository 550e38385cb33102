//! Opening and replacing files, safely from a kill, a power cut and another copy of the program.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::StoreError;
use super::format::Header;
use crate::files::{folders, text_file};

/// Starts the name of a file that is being written.
const TEMP_PREFIX: &str = ".tmp-";
/// An empty file that is only ever locked. Where locks are mandatory, it keeps nobody from reading.
const LOCK_NAME: &str = "lock";
const MAX_BYTES: u64 = 1 << 20;

/// Whether `path` is there. Anything but a file is refused, since opening a pipe can wait for ever.
pub(super) fn exists(path: &Path) -> Result<bool, StoreError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(StoreError::NotAFile(path.into())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(StoreError::Io(path.into(), error)),
    }
}

/// A small file of up to `version`, as `parse` reads it.
/// One that it cannot read is moved aside, so that the damage is reported once.
pub(super) fn load<T>(
    path: &Path,
    version: u64,
    parse: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<Option<T>, StoreError> {
    if !exists(path)? {
        return Ok(None);
    }
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(StoreError::Io(path.into(), error)),
    };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(StoreError::at(path))?;
    if Header::version_in(&bytes) > Some(version) {
        return Err(StoreError::Newer(path.into()));
    }
    if let Some(parsed) = parse(text_file::decode(&bytes).as_bytes()) {
        return Ok(Some(parsed));
    }
    let aside = name_for_damaged(path, times_damaged(path) + 1);
    fs::rename(path, &aside).map_err(StoreError::at(path))?;
    Err(StoreError::Damaged(aside))
}

fn name_for_damaged(path: &Path, number: u64) -> PathBuf {
    path.with_extension(format!("damaged-{number}.json"))
}

/// How often this copy, or any other, has moved the file at `path` aside.
pub(super) fn times_damaged(path: &Path) -> u64 {
    let mut times = 0;
    while name_for_damaged(path, times + 1).exists() {
        times += 1;
    }
    times
}

/// Makes what was written survive a power cut, where the file system can.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Whether the file system has no such call, as SMB has no full sync on macOS.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    // The standard library has no kind for these.
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP.raw_os_error(), rustix::io::Errno::NOTTY.raw_os_error()];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn remove_temporary_files(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(TEMP_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Waits for the lock file. `None` if it cannot be locked, which is no reason not to try to save.
fn take_lock(folder: &Path) -> Option<File> {
    let path = folder.join(LOCK_NAME);
    exists(&path).ok()?;
    let writable = File::options().write(true).create(true).truncate(false).open(&path);
    let file = writable.or_else(|_| File::open(&path)).ok()?;
    file.lock().ok()?;
    Some(file)
}

/// Whether some copy is changing `folder` just now.
pub(super) fn is_locked(folder: &Path) -> bool {
    let path = folder.join(LOCK_NAME);
    let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    path.is_file() && File::open(path).is_ok_and(is_held)
}

/// The data folder, which no other copy changes while this is held.
pub(super) struct LockedFolder {
    path: PathBuf,
    _lock: Option<File>,
}

impl LockedFolder {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        folders::create(path).map_err(StoreError::at(path))?;
        missing.into_iter().for_each(sync_name);
        let lock = take_lock(path);
        // Whoever wrote these would hold the same lock, so they were left by a copy that was killed.
        if lock.is_some() {
            remove_temporary_files(path);
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the whole of the file at `path`, or leaves the old one as it was.
    pub fn replace_json(&self, path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
        let replace = || {
            let mut temporary =
                tempfile::Builder::new().prefix(TEMP_PREFIX).tempfile_in(&self.path)?;
            temporary.write_all((serde_json::to_string_pretty(value)? + "\n").as_bytes())?;
            sync(temporary.as_file())?;
            // On Windows `fs::rename` replaces a file that is open, which `persist` does not.
            let written = temporary.into_temp_path().keep()?;
            fs::rename(&written, path).inspect_err(|_| {
                let _ = fs::remove_file(&written);
            })
        };
        replace().map_err(StoreError::at(&self.path))?;
        sync_name(path);
        Ok(())
    }
}

/// Makes a new or a removed name survive a power cut, where the file system can.
pub(super) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
