//! The Gomocup (Piskvork) protocol, in both directions. `docs/dev/protocols.md` describes it.

mod client;
mod process;
mod server;

use std::env;
use std::io::{self, Read};
use std::path::Path;

use tictactoe::Cell;

pub use client::Engine;
pub use process::{EXIT_TIMEOUT, end_all, kill_all};
pub use server::serve;

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    /// Whether it is the engine's, and not its opponent's.
    is_own: bool,
}

/// Another program's output, whose lines may end in LF, CR or both. Blank lines mean nothing.
struct CrAsLf<R>(R);

impl<R: Read> Read for CrAsLf<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(bytes)?;
        for byte in bytes[..count].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(count)
    }
}

/// Whether the program was started by a name such as `pbrain-tictactoe.exe`. Piskvork speaks the
/// protocol to no other, and passes no arguments.
pub fn has_engine_name() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")
}

/// `x,y`, from 0 at the top left.
fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.col(), cell.row())
}

/// The first word of `line`, and what follows it.
fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

/// Whole numbers with commas between.
fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// The stones of the engine, which is to move, and of the other side, as they might have been
/// played in turn. `None` if they cannot have been.
fn in_turn(own: &[Cell], other: &[Cell]) -> Option<Vec<Stone>> {
    let mut stones = Vec::new();
    let mut replies = other;
    if other.len() == own.len() + 1 {
        stones.push(Stone { cell: other[0], is_own: false });
        replies = &other[1..];
    } else if other.len() != own.len() {
        return None;
    }
    for (&cell, &reply) in own.iter().zip(replies) {
        stones.push(Stone { cell, is_own: true });
        stones.push(Stone { cell: reply, is_own: false });
    }
    Some(stones)
}
