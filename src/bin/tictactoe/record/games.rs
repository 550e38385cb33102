//! The record: one line for each finished game, only ever added to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::play::Session;
use crate::util::text;

use super::format::{Finished, Header, VERSION};
use super::{Fault, is_absent};

const NAME: &str = "games.jsonl";
/// Holds the number of damaged lines that the player has been told of.
const REPORTED: &str = "damage-reported.txt";
/// Far longer than any sound line, and enough of the file's end for dozens of games.
const CHUNK: u64 = 16 << 10;

pub(super) fn append(folder: &Path, session: &Session, ended: u64) -> Result<(), Fault> {
    let path = folder.join(NAME);
    let fault = Fault::at(&path);
    fs::create_dir_all(folder).map_err(Fault::at(folder))?;
    let mut file =
        File::options().read(true).append(true).create(true).open(&path).map_err(&fault)?;
    // Where there are no locks, a single appending write still keeps the line whole.
    let _ = file.lock();
    check_version(&mut file, &path)?;
    let mut write = || {
        let mut bytes = match end_of(&mut file, 1)?[..] {
            [] => Header::line().into_bytes(),
            [b'\n'] => Vec::new(),
            // A torn line is closed off, so that it cannot swallow this one.
            _ => vec![b'\n'],
        };
        serde_json::to_writer(&mut bytes, &Finished::new(session, ended))?;
        bytes.push(b'\n');
        file.write_all(&bytes)?;
        file.sync_data()
    };
    write().map_err(fault)
}

/// Hands over each sound game, oldest first, and returns the number of damaged lines.
pub(super) fn read(folder: &Path, mut each: impl FnMut(u64, Session)) -> Result<usize, Fault> {
    let path = folder.join(NAME);
    let fault = Fault::at(&path);
    let mut file = match File::open(&path) {
        Err(error) if is_absent(&error) => return Ok(0),
        opened => opened.map_err(&fault)?,
    };
    // The length under the lock is the end of a whole line, and what is before it never changes.
    let _ = file.lock_shared();
    let length = file.metadata().map_err(&fault)?.len();
    let _ = file.unlock();
    check_version(&mut file, &path)?;
    let mut damaged = 0;
    for line in BufReader::new(file.take(length)).split(b'\n') {
        let line = line.map_err(&fault)?;
        match Finished::read(&line) {
            Some((ended, session)) => each(ended, session),
            None if line.trim_ascii().is_empty() || Header::version_in(&line).is_some() => {}
            None => damaged += 1,
        }
    }
    Ok(damaged)
}

/// How many games in a row, back from the latest, pass `test`. It looks at a few dozen at most, so
/// its cost does not grow with the record.
pub(super) fn latest_run(folder: &Path, test: impl Fn(&Session) -> bool) -> usize {
    let end = File::open(folder.join(NAME)).and_then(|mut file| end_of(&mut file, CHUNK));
    end.unwrap_or_default()
        .rsplit(|&byte| byte == b'\n')
        .filter_map(Finished::read)
        .take_while(|(_, session)| test(session))
        .count()
}

/// A message about `damaged` lines, unless the player has had it.
pub(super) fn report_damage(folder: &Path, damaged: usize) -> Option<String> {
    let note = folder.join(REPORTED);
    let reported =
        fs::read_to_string(&note).ok().and_then(|text| text.trim().parse().ok()).unwrap_or(0);
    if damaged != reported {
        // If this fails the player hears again, which is better than never.
        let _ = fs::write(&note, format!("{damaged}\n"));
    }
    (damaged > reported).then(|| {
        let (lines, path) =
            (text::count(damaged as u64, "damaged line"), text::show_path(&folder.join(NAME)));
        format!("Skipped {lines} in {path}. Nothing was removed.")
    })
}

/// Leaves `file` at its start. A damaged header is just a damaged line.
fn check_version(file: &mut File, path: &Path) -> Result<(), Fault> {
    let mut first = Vec::new();
    BufReader::new(file.take(CHUNK))
        .read_until(b'\n', &mut first)
        .and_then(|_| file.rewind())
        .map_err(Fault::at(path))?;
    if Header::version_in(&first) > Some(VERSION) { Err(Fault::Newer(path.into())) } else { Ok(()) }
}

fn end_of(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
