//! Opening and replacing files, safely from a kill, a power cut and another copy of the program.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::util::folders;

use super::Fault;
use super::format::Header;

/// Starts the name of a file that is being written.
const TEMP_PREFIX: &str = ".tmp";
const MAX_BYTES: u64 = 1 << 20;

/// Whether `path` is there. Anything but a file is refused, since opening a pipe can wait for ever.
pub(super) fn exists(path: &Path) -> Result<bool, Fault> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(Fault::NotAFile(path.into())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(Fault::Io(path.into(), error)),
    }
}

/// A small file of up to `version`, as `parse` reads it.
/// One that it cannot read is moved aside, so that the damage is reported once.
pub(super) fn load<T>(
    path: &Path,
    version: u64,
    parse: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<Option<T>, Fault> {
    if !exists(path)? {
        return Ok(None);
    }
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Fault::Io(path.into(), error)),
    };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(Fault::at(path))?;
    if Header::version_in(&bytes) > Some(version) {
        return Err(Fault::Newer(path.into()));
    }
    if let Some(parsed) = parse(&bytes) {
        return Ok(Some(parsed));
    }
    let aside = name_for_damaged(path);
    fs::rename(path, &aside).map_err(Fault::at(path))?;
    Err(Fault::Damaged(aside))
}

/// The first numbered name beside `path` that is free.
fn name_for_damaged(path: &Path) -> PathBuf {
    let mut number = 1_u64;
    loop {
        let name = path.with_extension(format!("damaged-{number}.json"));
        if !name.exists() {
            return name;
        }
        number += 1;
    }
}

fn remove_temporary_files(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(TEMP_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The data folder, which no other copy changes while this is held.
pub(super) struct LockedFolder {
    path: PathBuf,
    /// `None` on Windows, which cannot open a folder. A rename is still whole there.
    handle: Option<File>,
}

impl LockedFolder {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        folders::create(path).map_err(Fault::at(path))?;
        for parent in missing.into_iter().filter_map(Path::parent) {
            if let Ok(parent) = File::open(parent) {
                let _ = parent.sync_all();
            }
        }
        let handle = File::open(path).ok();
        if let Some(handle) = &handle
            && handle.lock().is_ok()
        {
            // Nobody else is writing, so any such file was left by a copy that was killed.
            remove_temporary_files(path);
        }
        Ok(Self { path: path.into(), handle })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the whole of the file `name`, or leaves the old one as it was.
    pub fn replace(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Fault> {
        let replace = || {
            let mut temporary =
                tempfile::Builder::new().prefix(TEMP_PREFIX).tempfile_in(&self.path)?;
            write(temporary.as_file_mut())?;
            temporary.as_file().sync_data()?;
            temporary.persist(self.path.join(name))?;
            Ok(())
        };
        replace().map_err(Fault::at(&self.path))?;
        self.sync();
        Ok(())
    }

    pub fn replace_json(&self, name: &str, value: &impl Serialize) -> Result<(), Fault> {
        self.replace(name, |file| {
            let json = serde_json::to_string_pretty(value)? + "\n";
            file.write_all(json.as_bytes())
        })
    }

    /// Makes a new or a removed name survive a power cut, where the file system can.
    pub fn sync(&self) {
        if let Some(handle) = &self.handle {
            let _ = handle.sync_all();
        }
    }
}
