//! The search engine: it evaluates positions and moves, and proves results where it can.
//!
//! Start at [`Searcher`], which dispatches a game to its own search, in [`row`] or [`ultimate`].
//! Both are principal variation searches with a transposition table and a small neural network. The
//! [`prover`] solves row game positions that are small enough. The other modules hold what the
//! searches share, such as [`alphabeta`], [`table`], [`network`] and [`clock`].
//!
//! No search reports a win, a loss or a draw that it has not proven. Every other result is
//! [`Verdict::Unproven`], however good it looks.

mod alphabeta;
mod assessment;
mod chances;
mod clock;
pub(crate) mod network;
mod prover;
mod purpose;
mod root_move;
mod root_noise;
pub(crate) mod row;
pub(crate) mod score;
mod searcher;
pub(crate) mod table;
pub(crate) mod ultimate;
mod verdict;

pub(crate) use assessment::{Aim, Assessment};
pub use chances::Chances;
pub(crate) use clock::{Aborted, Clock};
pub use clock::{Limits, nodes_searched};
pub(crate) use root_noise::RootNoise;
pub(crate) use searcher::{Searcher, other_moves};
pub use verdict::{Spot, Verdict};
