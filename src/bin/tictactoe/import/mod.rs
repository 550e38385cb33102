//! Games that come from outside: typed, pasted, or in a file.

mod path;

use std::io;
use std::path::Path;

use encoding_rs::Encoding;
use tictactoe::notation::{Reader, Record};
use tictactoe::{Options, PositionError};

use crate::config::Config;
use crate::files::text_file;
use crate::text;

/// A text that should hold games.
#[derive(Clone, Debug)]
pub struct Source {
    /// Of its file, for a message.
    pub name: Option<String>,
    pub text: String,
}

/// Why there is no text to read.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error(
        "{0} is both a game and the name of a file here: write ./{0} for the file, or put the board first, as in 3x3: 5 1 9"
    )]
    Both(String),
    #[error("those are several files: give one at a time")]
    Several,
}

/// What a text does not say of its rules, the settings do. Other programs' files are of five in a
/// row, so only a flag changes those.
pub fn reader(config: &Config) -> Reader {
    let settings = &config.settings;
    let options = settings.options();
    Reader::new(settings.board.usual()).with_options(options).with_file_options(Options {
        win_length: options.win_length.filter(|_| config.is_flagged("win_length")),
        misere: options.misere && config.is_flagged("misere"),
    })
}

impl Source {
    /// `typed` is a game, or the path of a file. A pipe is read only if the caller `can_wait`.
    pub fn find(typed: &str, reader: &Reader, can_wait: bool) -> Result<Self, SourceError> {
        let is_game = || reader.read(typed).is_ok_and(|games| games[0].is_ok());
        let path = path::meant_by(typed);
        let is_there = path.exists() && !path.is_dir();
        if is_there && is_game() {
            return Err(SourceError::Both(text::excerpt(typed.trim())));
        }
        if !is_there && path::are_several(typed) {
            return Err(SourceError::Several);
        }
        if !is_there && (!path::looks_like_one(typed, &path) || is_game()) {
            return Ok(Self { name: None, text: typed.into() });
        }
        let bytes = if is_there && !can_wait && !path.is_file() {
            Err(io::Error::other("it is not a file"))
        } else {
            text_file::bytes_of(&path)
        };
        Self::of_file(&path, bytes)
    }

    pub fn of_file(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<Self, SourceError> {
        let name = text::show_path(path);
        match bytes {
            Ok(bytes) => Ok(Self { name: Some(name), text: decode(&bytes) }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(SourceError::Unreadable(name, io::Error::other("there is no such file")))
            }
            Err(error) => Err(SourceError::Unreadable(name, error)),
        }
    }
}

/// The text of a file, in the encoding that its `CA` names if it is SGF. In some of those, half of
/// a character in a comment looks like a bracket.
fn decode(bytes: &[u8]) -> String {
    let text = text_file::decode(bytes);
    let label = text.split_once("CA[").and_then(|(_, rest)| rest.split_once(']'));
    match label.and_then(|(label, _)| Encoding::for_label(label.as_bytes())) {
        Some(encoding) if encoding.is_ascii_compatible() => encoding.decode(bytes).0.into(),
        _ => text,
    }
}

/// Why a text was refused, with the mend where that is the same everywhere.
pub fn cause(error: &PositionError, config: &Config) -> String {
    match error {
        PositionError::LooksLikeUltimate => format!("{error}: write ultimate: before the moves"),
        PositionError::Options(error) => config.blame_option(*error),
        _ => error.to_string(),
    }
}

/// What to say of a record as it opens, but for its result.
pub fn notes(record: &Record) -> Vec<String> {
    record.notes.iter().map(ToString::to_string).collect()
}

#[cfg(test)]
mod tests {
    use tictactoe::notation;

    use super::*;

    #[test]
    fn a_comment_in_another_encoding_loses_no_move() {
        // In Shift JIS the second half of this character is a backslash.
        let text = decode(b"(;CA[Shift_JIS];B[hh]C[\x83\x5c];W[ii]C[\xff])");
        let record = Reader::default().read(&text).unwrap().remove(0).unwrap();
        assert_eq!(notation::to_line(&record.game), "15x15: h8 i9");
    }
}
