//! Why a file could not be read or written.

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
    /// Returns a function that turns an I/O error at `path` into one of these, for `map_err`.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.into(), error)
    }

    pub fn sentence(&self) -> String {
        format!("{}.", text::capitalised(&self.to_string()))
    }
}
