//! The record: one line for each finished game, only ever added to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::StoreError;
use super::disk::{self, LockedFolder};
use super::format::{self, Header, RecordLine, VERSION};
use crate::files::lines;
use crate::round::{GameId, Round};
use crate::text;

const NAME: &str = "games.jsonl";
/// Far longer than any sound line, and enough of the file's end for dozens of games.
const CHUNK_BYTES: u64 = 16 << 10;

/// How far back to look for a game that is already on record: some thousands of games.
const LOOK_BACK_BYTES: u64 = 1 << 20;

/// Returns false, and adds nothing, if the game is on record already.
pub(super) fn append(folder: &LockedFolder, round: &Round, ended: u64) -> Result<bool, StoreError> {
    let path = folder.path().join(NAME);
    let fault = StoreError::at(&path);
    disk::exists(&path)?;
    // Where there are no locks, a single appending write still keeps the line whole.
    let mut file =
        File::options().read(true).append(true).create(true).open(&path).map_err(&fault)?;
    if let Some(digit) = check_version(&mut file, &path)?.digit_to_upgrade() {
        upgrade(&path, digit).map_err(&fault)?;
    }
    let end = read_tail(&mut file, LOOK_BACK_BYTES).map_err(&fault)?;
    if find(&String::from_utf8_lossy(&end), round.id).is_some() {
        return Ok(false);
    }
    let mut bytes = match end.last() {
        None => Header::line().into_bytes(),
        Some(b'\n') => Vec::new(),
        // A torn line is closed off, so that it cannot swallow this one.
        Some(_) => vec![b'\n'],
    };
    serde_json::to_writer(&mut bytes, &RecordLine::new(round, ended))
        .map_err(|error| fault(error.into()))?;
    bytes.push(b'\n');
    file.write_all(&bytes).map_err(&fault)?;
    disk::sync(&file).map_err(&fault)?;
    disk::sync_name(&path);
    Ok(true)
}

/// Hands over each sound game, oldest first, and returns the number of damaged lines.
pub(super) fn read(
    folder: &Path,
    is_cancelled: impl Fn() -> bool,
    mut each: impl FnMut(u64, Round),
) -> Result<usize, StoreError> {
    let path = folder.join(NAME);
    let fault = StoreError::at(&path);
    if !disk::exists(&path)? {
        return Ok(0);
    }
    let mut file = File::open(&path).map_err(&fault)?;
    let ends_in_mid_line = read_tail(&mut file, 1).map_err(&fault)? != b"\n";
    // What is before this length never changes.
    let known_length = file.stream_position().map_err(&fault)?;
    let is_being_written =
        ends_in_mid_line && (disk::is_locked(folder) || length(folder) > known_length);
    check_version(&mut file, &path)?;
    let mut input = BufReader::new(file.take(known_length));
    let mut damaged = 0;
    while let Some(line) = lines::read(&mut input).map_err(&fault)? {
        if is_cancelled() {
            return Err(StoreError::Cancelled);
        }
        if let Ok(line) = line {
            if let Some((ended, round)) = RecordLine::read(line.as_bytes()) {
                each(ended, round);
                continue;
            }
            if line.is_empty() || Header::version_of_line(&line).is_some() {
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
pub(super) fn latest(folder: &Path) -> Vec<Round> {
    let end = last_lines(folder);
    end.lines()
        .rev()
        .filter_map(|line| RecordLine::read(line.as_bytes()))
        .map(|(_, round)| round)
        .collect()
}

/// The game `id`, if it is among the last few dozen.
pub(super) fn recent(folder: &Path, id: GameId) -> Option<Round> {
    find(&last_lines(folder), id)
}

fn find(lines: &str, id: GameId) -> Option<Round> {
    let spelling = format::spell(id);
    let mut lines = lines.lines().filter(|line| line.contains(&spelling));
    lines.find_map(|line| RecordLine::read(line.as_bytes())).map(|(_, round)| round)
}

/// None, where the record cannot be read.
fn last_lines(folder: &Path) -> String {
    let path = folder.join(NAME);
    if !path.is_file() {
        return String::new();
    }
    let Ok(mut file) = File::open(path) else { return String::new() };
    String::from_utf8_lossy(&read_tail(&mut file, CHUNK_BYTES).unwrap_or_default()).into()
}

/// In bytes. It grows with every game.
pub(super) fn length(folder: &Path) -> u64 {
    folder.join(NAME).metadata().map_or(0, |file| file.len())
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
fn upgrade(path: &Path, digit: u64) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(digit))?;
    file.write_all(b"2")?;
    disk::sync(&file)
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
        file.take(CHUNK_BYTES).read_to_end(&mut bytes)?;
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

    /// Where in the file the `1` is that, as a `2`, makes the version 2.
    fn digit_to_upgrade(&self) -> Option<u64> {
        if self.version() != Some(1) {
            return None;
        }
        for (place, &byte) in self.bytes.iter().enumerate() {
            if byte == b'1' {
                let mut upgraded = self.bytes.clone();
                upgraded[place] = b'2';
                if Header::version_in(&upgraded) == Some(2) {
                    return Some(self.offset + place as u64);
                }
            }
        }
        None
    }
}

/// Leaves `file` at its start. A damaged header is just a damaged line.
fn check_version(file: &mut File, path: &Path) -> Result<Head, StoreError> {
    let head = Head::read(file).map_err(StoreError::at(path))?;
    if head.is_newer() { Err(StoreError::Newer(path.into())) } else { Ok(head) }
}

fn read_tail(file: &mut File, max_bytes: u64) -> io::Result<Vec<u8>> {
    let start = file.metadata()?.len().saturating_sub(max_bytes);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
