//! The Gomocup (Piskvork) engine protocol, which `docs/dev/protocols.md` describes.
//!
//! Start with `server.rs`, which runs this program as an engine, or `client.rs`, which plays
//! against an external engine. `process.rs` manages the external engine's child process.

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

/// A mark on the board, as the Gomocup protocol describes it: a cell and its owner.
#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    /// Whether the stone belongs to the engine rather than to its opponent.
    is_own: bool,
}

/// A reader that converts CR to LF, because the other program's lines may end in LF, CR or both. CR
/// LF thus yields a blank line, which callers ignore.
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

/// Returns whether the executable's name starts with `pbrain-`. Piskvork uses this protocol only
/// with programs so named, and passes them no arguments.
pub fn has_engine_name() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")
}

/// Formats `cell` as the protocol's `x,y`, counted from 0 at the top left.
fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.col(), cell.row())
}

/// Splits `line` into its first word and the trimmed remainder.
fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

/// Parses comma-separated non-negative integers. Returns `None` if any is invalid.
fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// Interleaves the engine's stones, `own`, with its opponent's, into an order of play that leaves
/// the engine to move. Returns `None` if their counts allow no such order.
fn interleave(own: &[Cell], other: &[Cell]) -> Option<Vec<Stone>> {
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
