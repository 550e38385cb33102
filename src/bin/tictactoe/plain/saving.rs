//! Storage in plain mode. Data is saved only when standard input is a terminal.

use std::io::{self, IsTerminal};

use super::console::is_yes;
use crate::failure::warn;
use crate::storage::{History, Player, Storage, Write};
use crate::words;

/// Opens the player's storage. If standard input is not a terminal, returns in-memory storage that
/// starts from `piped_history` and writes no files.
pub fn open(player: &Player, piped_history: impl FnOnce() -> History) -> Storage {
    if !io::stdin().is_terminal() {
        return Storage::in_memory(piped_history());
    }
    let mut storage = Storage::of(player);
    report(&mut storage);
    storage
}

/// Retries any failed writes, and reloads the files that other processes have changed.
pub fn sync_storage(storage: &mut Storage) {
    storage.retry();
    storage.reload();
    report(storage);
}

pub fn write(storage: &mut Storage, writes: Vec<Write>) {
    storage.submit(writes);
    storage.flush();
    report(storage);
}

/// Finishes saving before the program exits, retrying failed writes until they succeed or the
/// player agrees to lose them. `ask` prints a question and returns the answer, or `None` at end of
/// input.
pub fn finish(
    storage: &mut Storage,
    mut ask: impl FnMut(&str) -> io::Result<Option<String>>,
) -> io::Result<()> {
    while let Err(why) = storage.finish() {
        warn(&why);
        let question = format!("{} Quit anyway? (y, or n to try again)", words::NOT_ALL_SAVED);
        if ask(&question)?.is_none_or(|answer| is_yes(&answer)) {
            break;
        }
    }
    Ok(())
}

fn report(storage: &mut Storage) {
    if let Some(message) = storage.take_message() {
        warn(&message);
    }
}
