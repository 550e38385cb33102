//! Learning from nothing: rounds of self-play, each followed by lessons from the recent games.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::bits::scramble;

use super::Rng;

/// The learning rate falls in a straight line from this to nothing.
const FIRST_RATE: f32 = 0.003;

/// A game's network while it learns, and the self-play that it learns from.
pub(super) trait Learner {
    type Network: Sync;
    type Sample: Send;

    /// How many times a sample is learnt from, on average.
    const REUSE: usize;
    /// The samples between two steps of the weights.
    const BATCH: usize;

    fn random(rng: &mut Rng) -> Self;

    /// In the order in which [`Self::network`] reads them.
    fn integers(&self) -> Vec<i16>;

    fn network(file: &[u8]) -> Self::Network;

    /// One game, with `nodes` for each move.
    fn play(network: &Self::Network, nodes: u64, rng: &mut Rng) -> Vec<Self::Sample>;

    /// Adds to the gradients, and returns by how much the estimated chance missed.
    fn learn(&mut self, sample: &Self::Sample, rng: &mut Rng) -> f32;

    fn step(&mut self, rate: f32);
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u64,
    /// In each round.
    pub games: u64,
    /// For each move in the last round. Earlier rounds need less, and have less.
    pub nodes: u64,
    pub seed: u64,
}

/// What a round has come to.
pub struct Progress {
    pub round: u64,
    /// From all rounds so far.
    pub samples: usize,
    /// The mean squared error of the chances.
    pub error: f32,
}

/// The weights file that `schedule` gives, on any number of cores. It starts with `heading`.
pub(super) fn train<L: Learner>(
    schedule: Schedule,
    heading: &str,
    report: fn(Progress),
) -> Vec<u8> {
    let Schedule { rounds, games, nodes, seed } = schedule;
    let mut rng = Rng::seed_from_u64(seed);
    let mut learner = L::random(&mut rng);
    let mut file = file_of(heading, &learner);
    let mut samples = Vec::new();
    for round in 0..rounds {
        let network = L::network(&file);
        let nodes = nodes * (rounds + 3 * (round + 1)) / (4 * rounds);
        let known = samples.len();
        let play = |game| {
            let seed = scramble(seed) ^ (round * games + game);
            L::play(&network, nodes, &mut Rng::seed_from_u64(seed))
        };
        samples.par_extend((0..games).into_par_iter().flat_map_iter(play));
        // The early games were played less well.
        let recent = known / 3..samples.len();
        let steps = L::REUSE * (samples.len() - known) / L::BATCH;
        let mut error = 0.0;
        for step in 0..steps {
            let mut batch_error = 0.0;
            for _ in 0..L::BATCH {
                let sample = &samples[rng.random_range(recent.clone())];
                batch_error += learner.learn(sample, &mut rng).powi(2);
            }
            error += batch_error / (steps * L::BATCH) as f32;
            let done = (round as f32 + step as f32 / steps as f32) / rounds as f32;
            learner.step(FIRST_RATE * (1.0 - done));
        }
        file = file_of(heading, &learner);
        report(Progress { round: round + 1, samples: samples.len(), error });
    }
    file
}

pub(super) fn file_of(heading: &str, learner: &impl Learner) -> Vec<u8> {
    let mut file = format!("{heading}\n\n").into_bytes();
    file.extend(learner.integers().into_iter().flat_map(i16::to_le_bytes));
    file
}
