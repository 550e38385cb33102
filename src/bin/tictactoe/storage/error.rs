//! The error type for reading and writing the player's files.

use std::io;
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::text;

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("there is no home folder")]
    NoHome,
    #[error("{}: {}", text::show_path(.0), .1)]
    Io(PathBuf, io::Error),
    #[error("{} is not a file: move it away", text::show_path(.0))]
    NotAFile(PathBuf),
    #[error("{} is from a newer version of tictactoe, and is left untouched", text::show_path(.0))]
    Newer(PathBuf),
    #[error("a saved file is damaged, and is kept as {}", text::show_path(.0))]
    Damaged(PathBuf),
    #[error("another program has locked the files")]
    Locked,
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::Other(error.to_string())
    }
}

impl StorageError {
    /// Returns a function for `map_err` that wraps an I/O error in [`Self::Io`] with `path`.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.into(), error)
    }

    /// Returns this error's message with a capital letter and a full stop.
    pub fn sentence(&self) -> String {
        format!("{}.", text::capitalised(&self.to_string()))
    }
}
