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
const CHUNK_BYTES: u64 = 16 << 10;

/// How far back to look for a game that is already on record: some thousands of games.
const LOOK_BACK_BYTES: u64 = 1 << 20;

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
    let end = read_tail(&mut file, LOOK_BACK_BYTES).map_err(&fault)?;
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
    serde_json::to_writer(&mut bytes, &Finished::new(session, ended))
        .map_err(|error| fault(error.into()))?;
    bytes.push(b'\n');
    file.write_all(&bytes).map_err(&fault)?;
    file.sync_data().map_err(&fault)?;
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
        if let Ok(line) = line {
            if let Some((ended, session)) = Finished::read(line.as_bytes()) {
                each(ended, session);
                continue;
            }
            if line.is_empty() || Header::version_in(line.as_bytes()).is_some() {
                continue;
            }
        }
        // The last line may be one that another copy has only begun.
        let is_unfinished = is_being_written && input.fill_buf().map_err(&fault)?.is_empty();
        if !is_unfinished {
            damaged += 1;
        }
    }
    Ok(damaged)
}

/// The last few dozen games, the newest first. Its cost does not grow with the record.
pub(super) fn latest(folder: &Path) -> Vec<Session> {
    let path = folder.join(NAME);
    if !path.is_file() {
        return Vec::new();
    }
    let Ok(mut file) = File::open(path) else { return Vec::new() };
    let end = read_tail(&mut file, CHUNK_BYTES).unwrap_or_default();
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
    if Header::version_in(header) != Some(1) {
        return Ok(());
    }
    let Some(digit) = header.iter().position(|&byte| byte == b'1') else { return Ok(()) };
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(digit as u64))?;
    file.write_all(b"2")?;
    file.sync_data()
}

/// Returns the first line, and leaves `file` at its start. A damaged header is just a damaged line.
fn check_version(file: &mut File, path: &Path) -> Result<Vec<u8>, Fault> {
    let mut first = Vec::new();
    let fault = Fault::at(path);
    BufReader::new(file.take(CHUNK_BYTES)).read_until(b'\n', &mut first).map_err(&fault)?;
    file.rewind().map_err(&fault)?;
    if Header::version_in(&first) > Some(VERSION) {
        Err(Fault::Newer(path.into()))
    } else {
        Ok(first)
    }
}

fn read_tail(file: &mut File, max_bytes: u64) -> io::Result<Vec<u8>> {
    let start = file.metadata()?.len().saturating_sub(max_bytes);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
