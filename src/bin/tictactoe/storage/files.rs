//! Opening and replacing files, safely from a kill, a power cut and another process.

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

/// Starts the name of a file that is being written.
const TEMP_PREFIX: &str = ".tmp-";
/// An empty file that is only ever locked. Where locks are mandatory, it keeps nobody from reading.
const LOCK_NAME: &str = "lock";
const MAX_BYTES: u64 = 1 << 20;
/// How long a write waits for another process to release the lock. One normally holds it for a few
/// milliseconds.
pub(super) const LOCK_TIMEOUT: Timeout = Timeout::millis("disk", 250);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// The size and modification time of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp(u64, Option<SystemTime>);

impl Stamp {
    /// Returns `None` if there is nothing at `path`.
    pub fn of(path: &Path) -> Option<Self> {
        path.metadata().ok().map(|found| Self(found.len(), found.modified().ok()))
    }

    /// Returns the modification time in seconds since 1970.
    pub fn unix_time(self) -> u64 {
        self.1.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default().as_secs()
    }
}

/// Whether `path` is there. Anything but a file is refused, since opening a pipe can wait for ever.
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

/// A small file of up to `version`, as `parse` reads it.
/// One that it cannot read is moved aside, so that the damage is reported once.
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

/// Waits up to `timeout` for the lock. `None` means that the file system cannot lock, which is no
/// reason not to try to save.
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

/// Whether some process is changing `folder` just now.
pub(super) fn is_locked(folder: &Path) -> bool {
    let path = folder.join(LOCK_NAME);
    let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    path.is_file() && File::open(path).is_ok_and(is_held)
}

/// The data folder, which no other process changes while this is held.
pub(super) struct LockedFolder {
    path: PathBuf,
    _lock: Option<File>,
}

impl LockedFolder {
    pub fn open(path: &Path, lock_timeout: Duration) -> Result<Self, StorageError> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        folders::create(path).map_err(StorageError::at(path))?;
        missing.into_iter().for_each(sync_name);
        let lock = take_lock(path, lock_timeout)?;
        // Whoever wrote these would hold the same lock, so they were left by a process that was killed.
        if lock.is_some() {
            remove_temporary_files(path);
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the whole of the file at `path`, or leaves the old one as it was.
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
