//! The record: one line for each finished game, only ever added to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::play::Session;
use crate::util::{lines, text};

use super::Fault;
use super::disk::{self, LockedFolder};
use super::format::{self, Finished, Header, VERSION};

const NAME: &str = "games.jsonl";
/// Far longer than any sound line, and enough of the file's end for dozens of games.
const CHUNK: u64 = 16 << 10;

/// How far back to look for a game that is already on record: some thousands of games.
const LOOK_BACK: u64 = 1 << 20;

/// Returns false, and adds nothing, if the game is on record already.
pub(super) fn append(folder: &LockedFolder, session: &Session, ended: u64) -> Result<bool, Fault> {
    let path = folder.path().join(NAME);
    let fault = Fault::at(&path);
    disk::exists(&path)?;
    let mut file =
        File::options().read(true).append(true).create(true).open(&path).map_err(&fault)?;
    // Where there are no locks, a single appending write still keeps the line whole.
    let _ = file.lock();
    let header = check_version(&mut file, &path)?;
    upgrade(&path, &header).map_err(&fault)?;
    let end = end_of(&mut file, LOOK_BACK).map_err(&fault)?;
    let id = format::spell(session.id);
    let holds_game = |line: &str| line.contains(&id) && Finished::read(line.as_bytes()).is_some();
    if String::from_utf8_lossy(&end).lines().any(holds_game) {
        return Ok(false);
    }
    let mut bytes = match end.last() {
        None => Header::line().into_bytes(),
        Some(b'\n') => Vec::new(),
        // A torn line is closed off, so that it cannot swallow this one.
        Some(_) => vec![b'\n'],
    };
    let mut write = || {
        serde_json::to_writer(&mut bytes, &Finished::new(session, ended))?;
        bytes.push(b'\n');
        file.write_all(&bytes)?;
        file.sync_data()
    };
    write().map_err(fault)?;
    folder.sync();
    Ok(true)
}

/// Hands over each sound game, oldest first, and returns the number of damaged lines.
pub(super) fn read(
    folder: &Path,
    is_cancelled: impl Fn() -> bool,
    mut each: impl FnMut(u64, Session),
) -> Result<usize, Fault> {
    let path = folder.join(NAME);
    let fault = Fault::at(&path);
    if !disk::exists(&path)? {
        return Ok(0);
    }
    let mut file = File::open(&path).map_err(&fault)?;
    // What is before this length never changes. Under the lock it is also the end of a line.
    let is_being_written = matches!(file.try_lock_shared(), Err(fs::TryLockError::WouldBlock));
    let length = file.metadata().map_err(&fault)?.len();
    let _ = file.unlock();
    check_version(&mut file, &path)?;
    let mut input = BufReader::new(file.take(length));
    let mut damaged = 0;
    while let Some(line) = lines::read(&mut input).map_err(&fault)? {
        if is_cancelled() {
            return Err(Fault::Cancelled);
        }
        let line = line.as_ref().map(String::as_bytes).ok();
        match line.and_then(Finished::read) {
            Some((ended, session)) => each(ended, session),
            None if line
                .is_some_and(|line| line.is_empty() || Header::version_in(line).is_some()) => {}
            None if is_being_written && input.fill_buf().map_err(&fault)?.is_empty() => {}
            None => damaged += 1,
        }
    }
    Ok(damaged)
}

/// The last few dozen games, the newest first. Its cost does not grow with the record.
pub(super) fn latest(folder: &Path) -> Vec<Session> {
    let path = Some(folder.join(NAME)).filter(|path| path.is_file());
    let end =
        path.and_then(|path| end_of(&mut File::open(path).ok()?, CHUNK).ok()).unwrap_or_default();
    end.rsplit(|&byte| byte == b'\n')
        .filter_map(Finished::read)
        .map(|(_, session)| session)
        .collect()
}

/// What to tell the player about `damaged` lines, if there are any.
pub(super) fn report_damage(folder: &Path, damaged: usize) -> Option<String> {
    if damaged == 0 {
        return None;
    }
    let lines = text::count(damaged as u64, "damaged line");
    let path = text::show_path(&folder.join(NAME));
    Some(format!("Skipped {lines} in {path}. Nothing was removed."))
}

/// Every line of version 1 is one of version 2, so only the header's digit changes. A single byte
/// is written whole or not at all.
fn upgrade(path: &Path, header: &[u8]) -> io::Result<()> {
    let digit = header
        .iter()
        .position(|&byte| byte == b'1')
        .filter(|_| Header::version_in(header) == Some(1));
    let Some(digit) = digit else { return Ok(()) };
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(digit as u64))?;
    file.write_all(b"2")?;
    file.sync_data()
}

/// Returns the first line, and leaves `file` at its start. A damaged header is just a damaged line.
fn check_version(file: &mut File, path: &Path) -> Result<Vec<u8>, Fault> {
    let mut first = Vec::new();
    BufReader::new(file.take(CHUNK))
        .read_until(b'\n', &mut first)
        .and_then(|_| file.rewind())
        .map_err(Fault::at(path))?;
    if Header::version_in(&first) > Some(VERSION) {
        Err(Fault::Newer(path.into()))
    } else {
        Ok(first)
    }
}

fn end_of(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
