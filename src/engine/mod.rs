//! What a position is worth, and how sure that is.
//!
//! [`Searcher`] takes any game to its own search, in [`row`] or [`ultimate`]. The [`prover`] settles
//! whatever is small enough in the row game. The other modules are what the searches share.
//!
//! None reports a win, a loss or a draw that it has not proven: all else is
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
