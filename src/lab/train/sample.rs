//! What a position of a self-played game is taken to be worth.

use crate::engine::score::{Score, is_proof};

use super::head::chance_of;

/// How much of a position's target comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.75;

/// A position, and what its search found.
pub struct Searched<P> {
    pub position: P,
    pub score: Score,
    /// Whether the game went on with the search's move, and not with a random one.
    pub was_followed: bool,
}

pub struct Sample<P> {
    pub position: P,
    /// The chances of the side to move, from 0 to 1.
    pub target: f32,
}

/// The samples of a game. If it was played out, `result` is for the side to move after `path`.
pub fn samples<P>(path: Vec<Searched<P>>, result: Option<f32>) -> Vec<Sample<P>> {
    let mut samples = Vec::new();
    let mut next = result;
    for Searched { position, score, was_followed } in path.into_iter().rev() {
        let own = chance_of(score);
        let target = match next {
            Some(next) if was_followed && !is_proof(score) => {
                LAMBDA * (1.0 - next) + (1.0 - LAMBDA) * own
            }
            _ => own,
        };
        next = Some(target);
        samples.push(Sample { position, target });
    }
    samples
}
