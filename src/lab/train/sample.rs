//! Training targets for the value head, computed from a self-play game by TD(lambda).

use crate::engine::score::{Score, is_proof};

use super::head::expected_score;

/// The lambda of TD(lambda): the fraction of a position's target that comes from the next
/// position's target. The rest comes from its own search.
const LAMBDA: f32 = 0.75;

/// A position of a self-play game, with its score from the search.
pub struct Searched<P> {
    pub position: P,
    pub score: Score,
    /// Whether the game continued with the search's best move, rather than a random one.
    pub was_followed: bool,
}

/// A training example: a position, and the value that the network should give it.
pub struct Sample<P> {
    pub position: P,
    /// The value head's training target: the expected score of the side to move, from 0 to 1.
    pub target: f32,
}

/// Returns a sample for each position of a game's `path`, last first, with its TD(lambda) target.
/// `result` is the score of the side to move after `path`, or `None` if the game was not finished.
pub fn samples<P>(path: Vec<Searched<P>>, result: Option<f32>) -> Vec<Sample<P>> {
    let mut samples = Vec::new();
    let mut next = result;
    for Searched { position, score, was_followed } in path.into_iter().rev() {
        let own = expected_score(score);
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
