//! Storage in plain mode. Only a person at a terminal is saved: what comes through a pipe is not.

use std::io::{self, IsTerminal};

use super::console::is_yes;
use crate::failure::warn;
use crate::storage::{History, Player, Storage, Write};
use crate::words;

/// Opens the player's files. Through a pipe, it starts from `piped_history` and writes nothing.
pub fn open(player: &Player, piped_history: impl FnOnce() -> History) -> Storage {
    if !io::stdin().is_terminal() {
        return Storage::in_memory(piped_history());
    }
    let mut storage = Storage::of(player);
    report(&mut storage);
    storage
}

/// Retries any failed writes, and reads what other windows have changed.
pub fn catch_up(storage: &mut Storage) {
    storage.retry();
    storage.reload();
    report(storage);
}

pub fn write(storage: &mut Storage, writes: Vec<Write>) {
    storage.submit(writes);
    storage.flush();
    report(storage);
}

/// Tries any failed writes again, until they succeed or the player agrees to lose them. `ask` puts
/// a question, and returns the answer, or `None` at the end of the input.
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
