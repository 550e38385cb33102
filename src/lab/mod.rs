//! Support for the `lab` program and the tests: matches, sparring players, the sequential
//! probability ratio test and network training. It is in the library because it uses private
//! modules.
//!
//! Start at [`Match`], which plays games between two [`Entrant`]s. Nothing here is part of the API,
//! and it may change in any release.

mod contestant;
mod referee;
mod row_sparring;
#[cfg(feature = "lab")]
pub mod sprt;
#[cfg(feature = "lab")]
pub mod train;
mod ultimate_sparring;

pub use crate::engine::nodes_searched;
pub use contestant::Contestant;
pub use referee::{Entrant, Match, Player, Tally};

/// A result whose error may be of any type, and can be sent between threads.
pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
