//! File locking, atomic replacement and syncing, which protect the player's data from a killed
//! process, a power cut and concurrent processes.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde::Serialize;

use super::error::StorageError;
use super::format::Header;
use crate::files::{folders, text_file};
use crate::timeout::Timeout;

/// The name prefix of the temporary files used for atomic replacement.
const TEMP_PREFIX: &str = ".tmp-";
/// The name of the empty lock file. Locking a separate file means that readers are not blocked on
/// systems where locks are mandatory.
const LOCK_NAME: &str = "lock";
/// The maximum number of bytes that [`load`] reads from a file.
const MAX_BYTES: u64 = 1 << 20;
/// How long a write waits for another process to release the lock, which is normally held for a few
/// milliseconds.
pub(super) const LOCK_TIMEOUT: Timeout = Timeout::millis("disk", 250);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A file's size in bytes and modification time, compared to detect changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp(u64, Option<SystemTime>);

impl Stamp {
    /// Returns the size and modification time of the file at `path`, or `None` if it is missing or
    /// inaccessible.
    pub fn of(path: &Path) -> Option<Self> {
        path.metadata().ok().map(|found| Self(found.len(), found.modified().ok()))
    }

    /// Returns the modification time in seconds since 1970.
    pub fn unix_time(self) -> u64 {
        self.1.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default().as_secs()
    }
}

/// Returns whether a regular file exists at `path`. Anything else there is an error, because
/// opening a pipe can block forever.
pub(super) fn exists(path: &Path) -> Result<bool, StorageError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(StorageError::NotAFile(path.into())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(StorageError::Io(path.into(), error)),
    }
}

/// Reads a small JSON file with `parse`. Returns `None` if the file does not exist.
///
/// A file whose format is newer than `version` is an error, and is left untouched. A file that
/// `parse` rejects is an error too, and is renamed so that the damage is reported only once.
pub(super) fn load<T>(
    path: &Path,
    version: u64,
    parse: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<Option<T>, StorageError> {
    if !exists(path)? {
        return Ok(None);
    }
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(StorageError::Io(path.into(), error)),
    };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(StorageError::at(path))?;
    if Header::version_in(&bytes) > Some(version) {
        return Err(StorageError::Newer(path.into()));
    }
    if let Some(parsed) = parse(text_file::decode(&bytes).as_bytes()) {
        return Ok(Some(parsed));
    }
    let mut names =
        (1..u64::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map_err(StorageError::at(path))?;
    Err(StorageError::Damaged(aside))
}

/// Flushes `file` to disk so that it survives a power cut. Succeeds without doing so if the file
/// system does not support syncing.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Returns whether `error` means that the file system does not support the call, as with a full
/// sync over SMB on macOS.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    // Compare raw OS codes, because `ErrorKind` has no variant for `ENOTSUP` or `ENOTTY`.
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP.raw_os_error(), rustix::io::Errno::NOTTY.raw_os_error()];
    // The Windows codes `ERROR_INVALID_FUNCTION` (1) and `ERROR_NOT_SUPPORTED` (50).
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

/// Locks `folder` exclusively, waiting up to `timeout`, and returns the open lock file. Returns
/// `None` if that cannot be opened or the file system cannot lock; the caller then saves unlocked.
fn take_lock(folder: &Path, timeout: Duration) -> Result<Option<File>, StorageError> {
    let path = folder.join(LOCK_NAME);
    let writable = || File::options().write(true).create(true).truncate(false).open(&path);
    let opened = exists(&path).ok().and_then(|_| writable().or_else(|_| File::open(&path)).ok());
    let Some(file) = opened else { return Ok(None) };
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if started.elapsed() >= timeout => {
                return Err(StorageError::Locked);
            }
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL_INTERVAL),
        }
    }
}

/// Returns whether any process currently holds the write lock on `folder`.
pub(super) fn is_locked(folder: &Path) -> bool {
    let path = folder.join(LOCK_NAME);
    let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    path.is_file() && File::open(path).is_ok_and(is_held)
}

/// A guard that holds the write lock on a player's folder, where the file system supports locks.
pub(super) struct LockedFolder {
    path: PathBuf,
    _lock: Option<File>,
}

impl LockedFolder {
    /// Creates the folder if necessary, and locks it, waiting up to `lock_timeout`.
    pub fn open(path: &Path, lock_timeout: Duration) -> Result<Self, StorageError> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        folders::create(path).map_err(StorageError::at(path))?;
        missing.into_iter().for_each(sync_parent);
        let lock = take_lock(path, lock_timeout)?;
        // A live writer would hold the lock, so any temporary files were left by a killed process.
        if lock.is_some() {
            remove_temporary_files(path);
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Atomically replaces the file at `path` with `value` as JSON. On failure the old file is
    /// intact.
    pub fn replace_json(&self, path: &Path, value: &impl Serialize) -> Result<(), StorageError> {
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
        replace().map_err(StorageError::at(&self.path))?;
        sync_parent(path);
        Ok(())
    }
}

/// Syncs the parent folder of `path`, so that its creation, renaming or removal survives a power
/// cut. Errors are ignored, since not every file system supports this.
pub(super) fn sync_parent(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
