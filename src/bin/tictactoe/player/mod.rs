//! Data derived from the player's game history: statistics, a rating for each board, and the next
//! step to suggest. None of it is stored. Start with [`Profile`].

mod next_step;
mod profile;
mod rating;
mod stats;

pub use next_step::NextStep;
pub use profile::{Profile, RECENT_GAMES};
pub use stats::{BoardStats, Stats};
