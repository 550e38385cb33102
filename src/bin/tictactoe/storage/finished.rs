//! The record: one line for each finished game, only ever added to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::error::StorageError;
use super::files::{self, LockedFolder};
use super::format::{Header, RecordLine, VERSION};
use super::history::History;
use super::roster::Player;
use crate::files::lines;
use crate::round::Round;
use crate::text;

const NAME: &str = "games.jsonl";
/// How much of the file's start is searched for a header.
const HEAD_BYTES: u64 = 16 << 10;

pub(super) fn path(folder: &Path) -> PathBuf {
    folder.join(NAME)
}

/// Reads the player's finished games, for a command that only prints.
pub fn read_history(player: &Player) -> Result<History, StorageError> {
    player.folder.as_deref().map_or(Ok(History::default()), read)
}

pub(super) fn append(folder: &LockedFolder, round: &Round, ended: u64) -> Result<(), StorageError> {
    let path = path(folder.path());
    let io_error = StorageError::at(&path);
    files::exists(&path)?;
    // Where there are no locks, a single appending write still keeps the line whole.
    let mut file =
        File::options().read(true).append(true).create(true).open(&path).map_err(&io_error)?;
    if let Some(digit) = check_version(&mut file, &path)?.digit_to_upgrade() {
        upgrade(&path, digit).map_err(&io_error)?;
    }
    let mut bytes = match last_byte(&mut file).map_err(&io_error)? {
        None => Header::line().into_bytes(),
        Some(b'\n') => Vec::new(),
        // A torn line is closed off, so that it cannot swallow this one.
        Some(_) => vec![b'\n'],
    };
    serde_json::to_writer(&mut bytes, &RecordLine::new(round, ended))
        .map_err(|error| io_error(error.into()))?;
    bytes.push(b'\n');
    file.write_all(&bytes).map_err(&io_error)?;
    files::sync(&file).map_err(&io_error)?;
    files::sync_name(&path);
    Ok(())
}

/// Reads every game. Damaged lines are skipped, and counted in the warning.
pub(super) fn read(folder: &Path) -> Result<History, StorageError> {
    let path = path(folder);
    let io_error = StorageError::at(&path);
    let mut history = History::default();
    if !files::exists(&path)? {
        return Ok(history);
    }
    let mut file = File::open(&path).map_err(&io_error)?;
    let ends_in_mid_line = last_byte(&mut file).map_err(&io_error)? != Some(b'\n');
    // What is before this length never changes.
    let known_length = file.stream_position().map_err(&io_error)?;
    let is_being_written =
        ends_in_mid_line && (files::is_locked(folder) || length(folder) > known_length);
    check_version(&mut file, &path)?;
    let mut input = BufReader::new(file.take(known_length));
    let mut damaged = 0_u64;
    while let Some(line) = lines::read(&mut input).map_err(&io_error)? {
        if let Ok(line) = line {
            if let Some((ended, round)) = RecordLine::read(line.as_bytes()) {
                history.add(ended, &round);
                continue;
            }
            if line.is_empty() || Header::version_of_line(&line).is_some() {
                continue;
            }
        }
        // The last line may be one that another process has only begun.
        let is_unfinished = is_being_written && input.fill_buf().map_err(&io_error)?.is_empty();
        if !is_unfinished {
            damaged += 1;
        }
    }
    history.warning = (damaged > 0).then(|| {
        let lines = text::count(damaged, "damaged line");
        format!("Skipped {lines} in {}. Nothing was removed.", text::show_path(&path))
    });
    Ok(history)
}

/// In bytes. It grows with every game.
pub(super) fn length(folder: &Path) -> u64 {
    path(folder).metadata().map_or(0, |file| file.len())
}

/// Every line of an earlier version is one of the current version too, so only the header's digit
/// changes. A single byte is written whole or not at all.
fn upgrade(path: &Path, digit: u64) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(digit))?;
    file.write_all(&[digit_of(VERSION)])?;
    files::sync(&file)
}

fn digit_of(version: u64) -> u8 {
    b'0' + version as u8
}

/// The first few lines of the record.
struct Head {
    /// Where `bytes` start in the file: past any byte-order mark and blank lines.
    offset: u64,
    bytes: Vec<u8>,
}

impl Head {
    /// Leaves `file` at its start.
    fn read(file: &mut File) -> io::Result<Self> {
        file.rewind()?;
        let mut offset = 0;
        for byte in BufReader::new(&*file).bytes() {
            if !" \t\r\n\u{feff}".as_bytes().contains(&byte?) {
                break;
            }
            offset += 1;
        }
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(offset))?;
        file.take(HEAD_BYTES).read_to_end(&mut bytes)?;
        file.rewind()?;
        Ok(Self { offset, bytes })
    }

    fn version(&self) -> Option<u64> {
        Header::version_in(&self.bytes)
    }

    /// Even a header that follows a damaged line counts.
    fn is_newer(&self) -> bool {
        let mut lines = self.bytes.split(|&byte| byte == b'\n');
        self.version() > Some(VERSION) || lines.any(|line| Header::version_in(line) > Some(VERSION))
    }

    /// Returns the offset in the file of the header's version digit, if that is an earlier version.
    fn digit_to_upgrade(&self) -> Option<u64> {
        let version = self.version().filter(|version| (1..VERSION).contains(version))?;
        for (place, &byte) in self.bytes.iter().enumerate() {
            if byte == digit_of(version) {
                let mut upgraded = self.bytes.clone();
                upgraded[place] = digit_of(VERSION);
                if Header::version_in(&upgraded) == Some(VERSION) {
                    return Some(self.offset + place as u64);
                }
            }
        }
        None
    }
}

/// Leaves `file` at its start. A damaged header is just a damaged line.
fn check_version(file: &mut File, path: &Path) -> Result<Head, StorageError> {
    let head = Head::read(file).map_err(StorageError::at(path))?;
    if head.is_newer() { Err(StorageError::Newer(path.into())) } else { Ok(head) }
}

/// Returns the last byte of `file`, and leaves it positioned just after that.
fn last_byte(file: &mut File) -> io::Result<Option<u8>> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(1)))?;
    let mut bytes = Vec::new();
    file.take(1).read_to_end(&mut bytes)?;
    Ok(bytes.pop())
}
