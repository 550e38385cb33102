//! Plain mode: the line-by-line front end, for screen readers, pipes and scripts.
//!
//! Start with `game.rs`, which holds the game loop, and `request.rs`, which parses what is typed.
//! `learning.rs`, `reviewed.rs`, `analysis.rs` and `network.rs` each hold another prompt loop.
//!
//! Every prompt ends with a newline, so the lines that scripts rely on always stand alone.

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
