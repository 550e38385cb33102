//! The ways in which the program can end badly, each with its exit status.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A bad flag, config file, setting or position.
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn report(&self) -> ExitCode {
        // The reader has all that it wants, as with `| head`.
        if matches!(self, Self::Io(error) if error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        warn(&self.to_string());
        match self {
            Self::BadInput(_) => ExitCode::from(2),
            Self::Other(_) | Self::Io(_) => ExitCode::from(1),
        }
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tictactoe: {message}");
}
