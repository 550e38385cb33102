//! Importing games that are typed, pasted or in a file.
//!
//! Start with [`Source`], which finds and decodes the text. [`ImportDefaults`] then parses it, and
//! supplies the board and rules where the text gives none. `path` interprets typed file paths.

mod path;
mod reading;

use std::io;
use std::path::Path;

use encoding_rs::Encoding;
pub use reading::{Games, ImportDefaults};
use tictactoe::PositionError;

use crate::files::text_file;
use crate::text;

/// Text to import games from, with where it came from.
#[derive(Clone, Debug)]
pub struct Source {
    /// The path of the imported file as shown in messages, or `None` for typed text.
    pub name: Option<String>,
    pub text: String,
    /// The encoding that an SGF file names, if that is unknown and the text is not UTF-8. It is
    /// kept only to explain a parse error.
    unknown_encoding: Option<String>,
}

/// The reason that the text to import could not be obtained.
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

impl Source {
    pub fn typed(text: &str) -> Self {
        Self { name: None, text: text.into(), unknown_encoding: None }
    }

    /// Interprets `typed` as either a game or a file path, and reads the file in the second case. A
    /// pipe or a device, which may block, is read only if `can_wait` is true.
    pub fn find(
        typed: &str,
        import_defaults: &ImportDefaults,
        can_wait: bool,
    ) -> Result<Self, SourceError> {
        let is_game = || import_defaults.read(typed).is_ok_and(|games| games[0].is_ok());
        let path = path::resolve(typed);
        let is_there = path.exists() && !path.is_dir();
        if is_there && is_game() {
            return Err(SourceError::Both(text::excerpt(typed.trim())));
        }
        if !is_there && path::is_several_files(typed) {
            return Err(SourceError::Several);
        }
        if !is_there && (!path::looks_like_path(typed, &path) || is_game()) {
            return Ok(Self::typed(typed));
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
            Ok(bytes) => Ok(Self { name: Some(name), ..Self::decode(&bytes) }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(SourceError::Unreadable(name, io::Error::other("there is no such file")))
            }
            Err(error) => Err(SourceError::Unreadable(name, error)),
        }
    }

    /// Decodes a file, using the encoding in its `CA` property if it is SGF. That matters because
    /// in some encodings the second byte of a character looks like a bracket or a backslash.
    fn decode(bytes: &[u8]) -> Self {
        let source = Self::typed(&text_file::decode(bytes));
        let label = source.text.split_once("CA[").and_then(|(_, rest)| rest.split_once(']'));
        let Some((label, _)) = label else { return source };
        match Encoding::for_label(label.as_bytes()) {
            Some(encoding) if encoding.is_ascii_compatible() => {
                Self::typed(&encoding.decode(bytes).0)
            }
            None if source.text.contains(char::REPLACEMENT_CHARACTER) => {
                Self { unknown_encoding: Some(label.into()), ..source }
            }
            _ => source,
        }
    }

    /// Returns the message for `error` from parsing this text, with how to fix it where that is
    /// known.
    pub fn cause(&self, error: &PositionError) -> String {
        match (error, &self.unknown_encoding) {
            (PositionError::Malformed(_), Some(label)) => format!(
                "its letters are stored as {}, which cannot be read here: save it as UTF-8",
                text::quote(label)
            ),
            (PositionError::LooksLikeUltimate, _) => {
                format!("{error}: write ultimate: before the moves")
            }
            _ => error.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::notation;

    use super::*;

    #[test]
    fn a_comment_in_another_encoding_loses_no_move() {
        // In Shift JIS the second byte of this character is a backslash.
        let source = Source::decode(b"(;CA[Shift_JIS];B[hh]C[\x83\x5c];W[ii]C[\xff])");
        let record = ImportDefaults::default().read(&source.text).unwrap().remove(0).unwrap();
        assert_eq!(notation::to_line(&record.game), "15x15: h8 i9");
    }

    #[test]
    fn an_unknown_encoding_that_hides_a_move_is_named_as_the_cause() {
        let source = Source::decode(b"(;CA[CP936];B[hh]C[\x81\x5c];W[ii])");
        let error = ImportDefaults::default().read(&source.text).unwrap_err();
        assert!(source.cause(&error).contains("CP936"), "{error}");
    }
}
