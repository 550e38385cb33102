//! What a position is worth, and how sure that is.
//!
//! [`RootSearch`] assesses a position, and [`Solver`] answers a puzzle's questions. Behind them
//! the `prover` settles whatever is small enough to settle, and the `engine` plays the rest.
//! Neither reports a win, a loss or a draw that it has not proven: all else is
//! [`Verdict::Unproven`], however good it looks.

pub(crate) mod capacity;
mod chances;
mod clock;
pub(crate) mod engine;
mod faster_win;
mod heuristic;
pub(crate) mod move_list;
pub(crate) mod network;
mod prover;
pub(crate) mod root_move;
mod root_search;
pub(crate) mod score;
mod solver;
mod symmetry;
pub(crate) mod table;
mod traps;
mod verdict;

pub use chances::Chances;
pub use clock::Limits;
#[cfg(feature = "train")]
pub(crate) use clock::nodes_searched;
pub(crate) use clock::{Aborted, Clock};
pub(crate) use engine::Memory;
pub(crate) use heuristic::heuristic_scores;
pub(crate) use root_search::{Aim, RootSearch, is_big_empty_board};
pub(crate) use solver::Solver;
pub(crate) use verdict::Assessment;
pub use verdict::{Spot, Verdict};

/// Spreads the bits of `value` for use as a hash (the finaliser of `SplitMix64`).
pub(crate) fn scramble(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// The places of the set bits, lowest first.
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
