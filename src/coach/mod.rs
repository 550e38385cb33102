//! Verdicts, tips, reviews and puzzles, as data for a front end to put in words.
//!
//! Start with [`Coach`], in `api.rs`. `explain.rs` turns a search result into a [`Tip`]. `curve.rs`
//! evaluates every position of a game, and `reviewer.rs` grades the moves from that. `gain.rs`
//! compares two lines of play, and `puzzle.rs` generates and checks puzzles.
//!
//! Nothing here presents an estimate as a proof: what the search could not settle within its
//! [`Limits`](crate::Limits) is [`Verdict::Unproven`].

mod analysis;
mod api;
mod curve;
mod effort;
mod explain;
mod fault;
mod gain;
mod grade;
mod idea;
mod puzzle;
mod review;
mod reviewer;
mod row_ideas;
mod row_move;
mod row_reasons;
mod tip;
mod variation;

pub use crate::engine::{Chances, Spot, Verdict};
pub use crate::tactics::prospects::Attack;
pub use crate::tactics::threats::{Threat, threats};
pub use analysis::Analysis;
pub use api::Coach;
pub use gain::{Gain, Prize, gains};
pub use grade::Grade;
pub use idea::Idea;
pub use puzzle::Puzzle;
pub use review::{Fault, Judgement, ReviewedMove, Summary};
pub use tip::{Reason, Tip};
pub use variation::{Lead, Variation};
