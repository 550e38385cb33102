//! The game line by line, for screen readers, pipes and scripts.
//!
//! Every prompt ends its line, so the lines that scripts rely on always stand alone.

mod analysis;
mod announce;
mod coaching;
mod console;
mod game;
mod learning;
mod network;
mod picture;
mod request;
mod reviewed;
mod saving;
mod unfinished;

pub use game::run;
pub use learning::{lessons, puzzles};
pub use network::with_a_friend;
pub use picture::picture;
pub use reviewed::review;
