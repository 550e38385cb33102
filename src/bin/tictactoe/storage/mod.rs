//! Persistence of games, progress and menu choices. `docs/dev/storage.md` describes the files.
//!
//! Start with [`Storage`], in `store`, which keeps one player's files in sync with their in-memory
//! form, [`PlayerData`]. A [`Write`] is one change to that data. It is queued, shows in memory at
//! once, and is retried if it fails to reach the disk. The [`Roster`] lists the players.
//!
//! `files` has the locking and the atomic writes, and `format` the JSON form of a game. `finished`
//! (the record of finished games), `unfinished`, `progress` and `choices` each read and write one
//! kind of file. [`History`] is the record once it is in memory.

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
