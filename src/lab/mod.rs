//! What the `lab` program and the library's tests share, and what they need of its private parts.
//!
//! It is no part of the API, and may change in any release.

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

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
