//! The game to continue: one small file, replaced whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::play::Session;

use super::format::{Header, Unfinished, VERSION};
use super::{Fault, is_absent};

const NAME: &str = "unfinished.json";
const MAX_BYTES: u64 = 1 << 20;

/// The game, and the bytes that held it. A damaged file is moved aside, so it is reported once.
pub(super) fn load(folder: &Path) -> Result<Option<(Session, Vec<u8>)>, Fault> {
    let path = folder.join(NAME);
    let mut bytes = Vec::new();
    match File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if is_absent(&error) => return Ok(None),
        read => read.map_err(Fault::at(&path))?,
    };
    if Header::version_in(&bytes) > Some(VERSION) {
        return Err(Fault::Newer(path));
    }
    if let Some(session) = Unfinished::read(&bytes) {
        return Ok(Some((session, bytes)));
    }
    let mut names =
        (1..u32::MAX).map(|number| folder.join(format!("unfinished.damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(&path, &aside).map_err(Fault::at(&path))?;
    Err(Fault::Damaged(aside))
}

/// Returns the bytes written.
pub(super) fn save(folder: &Path, session: &Session) -> Result<Vec<u8>, Fault> {
    // Another copy, or another version, may have written since this one last looked.
    match load(folder) {
        Ok(_) | Err(Fault::Damaged(_)) => {}
        Err(fault) => return Err(fault),
    }
    let write = || -> io::Result<_> {
        let mut bytes = serde_json::to_vec_pretty(&Unfinished::new(session))?;
        bytes.push(b'\n');
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.as_file_mut().write_all(&bytes)?;
        file.as_file().sync_data()?;
        file.persist(folder.join(NAME))?;
        Ok(bytes)
    };
    write().map_err(Fault::at(folder))
}

/// Removes the file only if it still holds `bytes`.
pub(super) fn remove(folder: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let path = folder.join(NAME);
    match fs::read(&path)
        .and_then(|held| if held == bytes { fs::remove_file(&path) } else { Ok(()) })
    {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Fault::Io(path, error)),
        _ => Ok(()),
    }
}
