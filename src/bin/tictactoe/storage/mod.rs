//! Games, progress and the menu's choices, on disk. `docs/dev/storage.md` describes the files.
//!
//! [`PlayerData`] is what they hold, in memory, and a [`Write`] is one change to it. [`Storage`]
//! keeps the two in step, for one of the players in the [`Roster`].
//! The other modules each read and write one kind of file.

mod choices;
mod data;
mod error;
mod files;
mod finished;
mod format;
mod history;
mod progress;
mod roster;
mod store;
#[cfg(test)]
mod tests;
mod unfinished;
mod write;

pub use choices::{read_choices, recall_choices};
pub use data::PlayerData;
pub use finished::read_history;
pub use history::{History, PastGame};
pub use progress::{Change, Progress, puzzle_board, read_progress};
pub use roster::{Player, PlayerEdit, PlayerId, PlayerName, Roster};
pub use store::{Storage, unix_time};
pub use write::Write;
