//! The record of finished games, `games.jsonl`: a version header, then one JSON line per game.
//!
//! Games are only ever appended. The one byte that is changed in place is the header's version
//! digit, when a game is added to a file of an older version.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::error::StorageError;
use super::files::{self, LockedFolder};
use super::format::{Header, RECORD_VERSION, RecordLine};
use super::history::History;
use super::roster::Player;
use crate::files::lines;
use crate::round::Round;
use crate::text;

const FILE_NAME: &str = "games.jsonl";
/// The number of bytes at the start of `games.jsonl` that are searched for a version header,
/// counted from the end of any leading whitespace.
const HEAD_BYTES: u64 = 16 << 10;

pub(super) fn path(folder: &Path) -> PathBuf {
    folder.join(FILE_NAME)
}

/// Reads the player's finished games, without taking the write lock or changing any file. The
/// history is empty if there is no home folder.
pub fn read_history(player: &Player) -> Result<History, StorageError> {
    player.folder.as_deref().map_or(Ok(History::default()), read)
}

/// Appends the finished game `round` to `games.jsonl` and syncs it to disk, creating the file or
/// upgrading its version header if necessary. `ended` is in seconds since 1970.
pub(super) fn append(folder: &LockedFolder, round: &Round, ended: u64) -> Result<(), StorageError> {
    let path = path(folder.path());
    let io_error = StorageError::at(&path);
    files::exists(&path)?;
    // The line goes out in one write in append mode, which keeps it whole even on a file system
    // that cannot lock.
    let mut file =
        File::options().read(true).append(true).create(true).open(&path).map_err(&io_error)?;
    if let Some(digit_offset) = check_version(&mut file, &path)?.upgrade_offset() {
        upgrade(&path, digit_offset).map_err(&io_error)?;
    }
    let mut bytes = match last_byte(&mut file).map_err(&io_error)? {
        None => Header::line().into_bytes(),
        Some(b'\n') => Vec::new(),
        // Terminate a line left incomplete by an interrupted write, so that the new game is not
        // joined to it.
        Some(_) => vec![b'\n'],
    };
    serde_json::to_writer(&mut bytes, &RecordLine::new(round, ended))
        .map_err(|error| io_error(error.into()))?;
    bytes.push(b'\n');
    file.write_all(&bytes).map_err(&io_error)?;
    files::sync(&file).map_err(&io_error)?;
    files::sync_parent(&path);
    Ok(())
}

/// Reads every finished game from `games.jsonl` in `folder`. Damaged lines are skipped, and counted
/// in [`History::warning`].
pub(super) fn read(folder: &Path) -> Result<History, StorageError> {
    let path = path(folder);
    let io_error = StorageError::at(&path);
    let mut history = History::default();
    if !files::exists(&path)? {
        return Ok(history);
    }
    let mut file = File::open(&path).map_err(&io_error)?;
    let ends_in_mid_line = last_byte(&mut file).map_err(&io_error)? != Some(b'\n');
    // `last_byte` left the position at the end of the file. Reading stops there, so that lines
    // which another process appends meanwhile are ignored.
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
        // An incomplete last line is not damage if another process may still be writing it.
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

/// Returns the size in bytes of `games.jsonl`, the record of finished games, or 0 if it is missing
/// or inaccessible. The size grows with every game, so it shows whether one has been added.
pub(super) fn length(folder: &Path) -> u64 {
    path(folder).metadata().map_or(0, |file| file.len())
}

/// Upgrades the record of finished games to the current format version by overwriting the header's
/// version digit, which is `digit_offset` bytes into the file.
///
/// Nothing else needs to change, because every line of an older version is valid in the current
/// one. A one-byte write cannot be left half done.
fn upgrade(path: &Path, digit_offset: u64) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(digit_offset))?;
    file.write_all(&[digit_of(RECORD_VERSION)])?;
    files::sync(&file)
}

/// Returns the ASCII digit for `version`, which must be below 10.
fn digit_of(version: u64) -> u8 {
    b'0' + version as u8
}

/// The start of `games.jsonl`, up to [`HEAD_BYTES`] long, in which the version header is looked
/// for.
struct Head {
    /// The number of bytes of UTF-8 byte-order mark and whitespace skipped at the start of the
    /// file, and so the file offset of `bytes`.
    offset: u64,
    bytes: Vec<u8>,
}

impl Head {
    /// Reads the start of `file`, the record of finished games, skipping any byte-order mark and
    /// whitespace, and then rewinds the file.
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

    /// Returns the format version from the header line of `games.jsonl`, or `None` if that line is
    /// missing or damaged.
    fn version(&self) -> Option<u64> {
        Header::version_in(&self.bytes)
    }

    /// Returns whether any version header near the start of `games.jsonl`, even one after a damaged
    /// line, gives a format version newer than this build supports.
    fn is_newer(&self) -> bool {
        let mut lines = self.bytes.split(|&byte| byte == b'\n');
        self.version() > Some(RECORD_VERSION)
            || lines.any(|line| Header::version_in(line) > Some(RECORD_VERSION))
    }

    /// Returns the file offset of the header's version digit, or `None` unless the version is an
    /// older one. The header may contain other digits, so each candidate is tested by parsing.
    fn upgrade_offset(&self) -> Option<u64> {
        let version = self.version().filter(|version| (1..RECORD_VERSION).contains(version))?;
        for (index, &byte) in self.bytes.iter().enumerate() {
            if byte == digit_of(version) {
                let mut upgraded = self.bytes.clone();
                upgraded[index] = digit_of(RECORD_VERSION);
                if Header::version_in(&upgraded) == Some(RECORD_VERSION) {
                    return Some(self.offset + index as u64);
                }
            }
        }
        None
    }
}

/// Reads the start of `file`, the record of finished games, and rewinds it. Fails with
/// [`StorageError::Newer`] if the format is too new. A missing or damaged version header is not an
/// error.
fn check_version(file: &mut File, path: &Path) -> Result<Head, StorageError> {
    let head = Head::read(file).map_err(StorageError::at(path))?;
    if head.is_newer() { Err(StorageError::Newer(path.into())) } else { Ok(head) }
}

/// Returns the last byte of `file`, or `None` if it is empty, and leaves the position just after
/// that byte.
fn last_byte(file: &mut File) -> io::Result<Option<u8>> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(1)))?;
    let mut bytes = Vec::new();
    file.take(1).read_to_end(&mut bytes)?;
    Ok(bytes.pop())
}
