//! The game line by line, for screen readers, pipes and scripts.
//!
//! Every prompt ends its line, so the lines that scripts rely on always stand alone.

mod coaching;
mod console;
mod friend;
mod game;
mod keeper;
mod learning;
mod picture;
mod request;

pub use friend::with_a_friend;
pub use game::run;
pub use learning::{lessons, puzzles};
pub use picture::picture;
