//! The program's fatal errors, and the exit status of each.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// An error that ends the program.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A fatal error caused by an invalid flag, config file, setting or position.
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// Prints the error to standard error and returns the exit status: 2 for bad input, otherwise
    /// 1. A broken pipe is silent and counts as success.
    pub fn report(&self) -> ExitCode {
        // The reader closed the pipe because it has read enough, as `| head` does.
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

/// Writes `message` to standard error after the program's name. Unlike `eprintln!`, this does not
/// panic if the stream is closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tictactoe: {message}");
}
