//! Reading a small file that a person has edited, however their editor saved it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::text;

const MAX_BYTES: usize = 1 << 20;
const TOO_LARGE: &str = "it is larger than 1 MiB";

/// Reads a file as text with `\n` line endings. Invalid bytes become U+FFFD. The error is a message
/// for the player.
pub fn read(path: &Path) -> Result<String, String> {
    let bytes = bytes_of(path)
        .map_err(|error| format!("cannot read {}: {error}", text::show_path(path)))?;
    Ok(decode(&bytes))
}

pub fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    if fs::metadata(path)?.is_dir() {
        return Err(io::Error::other("it is a folder, not a file"));
    }
    read_all(File::open(path)?)
}

/// Reads `source` to its end, or fails as soon as it exceeds [`MAX_BYTES`].
pub fn read_all(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(bytes)
}

/// Decodes `bytes` as UTF-8, or as the encoding that a byte-order mark indicates, and converts line
/// endings to `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Returns the number, from 1, of the line that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
