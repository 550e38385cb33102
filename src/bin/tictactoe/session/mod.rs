//! A game being played or learnt, under both front ends.

mod computers;
pub mod learn;

pub use computers::{Computers, Turn};
