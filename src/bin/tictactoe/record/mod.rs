//! Games, progress and the menu's choices, on disk. `docs/dev/record.md` describes the files.

mod choices;
mod disk;
mod finished;
mod format;
mod progress;
mod reports;
mod shelf;
mod stats;
mod store;
#[cfg(test)]
mod tests;
mod unfinished;
mod worker;

use std::io;
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::text;

pub use progress::{Change, Progress, puzzle_board};
pub use reports::{Recording, SaveHealth};
pub use shelf::Offer;
pub use stats::{BoardStats, PastGame, Stats, Streak};
pub use store::{Receipt, SaveRequest, Store};
pub use unfinished::Slot;
pub use worker::{DISK_TIMEOUT, Worker};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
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
    #[error("the disk is slow, or another program has locked the files")]
    Busy,
    #[error("that game has just been played on in another window, so it is kept")]
    PlayedOn,
    #[error("the reading was called off")]
    Cancelled,
}

impl From<StoreError> for Failure {
    fn from(fault: StoreError) -> Self {
        Self::Other(fault.to_string())
    }
}

impl StoreError {
    fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.into(), error)
    }

    pub fn sentence(&self) -> String {
        format!("{}.", text::capitalised(&self.to_string()))
    }

    /// What to tell the player, once, when a save fails.
    pub fn not_saving(&self) -> String {
        format!("The game is not saving: {self}.")
    }
}
