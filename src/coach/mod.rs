//! Verdicts, tips, reviews and puzzles, as data for a front end to put in words.
//!
//! Nothing here presents an estimate as a proof: what the search could not settle within its
//! [`Limits`](crate::Limits) is [`Verdict::Unproven`].

mod analysis;
mod assessor;
mod boards;
mod companion;
mod idea;
mod puzzle;
mod review;
mod solver;
mod threats;
mod tip;

pub use crate::search::{Spot, Verdict};
pub use analysis::{Analysis, analyze};
#[cfg(feature = "train")]
pub(crate) use assessor::Assessor;
pub use companion::Coach;
pub use idea::Idea;
pub use puzzle::Puzzle;
pub use review::{Judgement, ReviewedMove, review};
pub use threats::{Threat, threats};
pub use tip::{Reason, Tip, tip};
