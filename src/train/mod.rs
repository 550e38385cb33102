//! What the `train` program and the `search` benchmark need of the library's private parts.
//!
//! It is no part of the API, and may change in any release.

pub mod bench;
mod five;
mod five_games;
mod head;
mod layer;
mod rounds;
mod sample;
mod ultimate;

pub use rounds::{Progress, Schedule};

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The contents of `assets/ultimate.weights`.
pub fn ultimate(schedule: Schedule, heading: &str, report: fn(Progress)) -> Vec<u8> {
    rounds::train::<ultimate::Ultimate>(schedule, heading, report)
}

/// The contents of `assets/five.weights`.
pub fn five(schedule: Schedule, heading: &str, report: fn(Progress)) -> Vec<u8> {
    rounds::train::<five::Five>(schedule, heading, report)
}
