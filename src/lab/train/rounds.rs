//! The training loop for one generation: rounds of self-play, each trained on while the next is
//! being played.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::bits::mix64;

use super::sample::Sample;
use super::{Files, Rng};

/// The initial learning rate of the first generation. Within a generation the rate decays linearly
/// to zero.
const INITIAL_RATE: f32 = 0.0022;
/// The multiplier on the policy head's learning rate. Its weights must grow larger than the others.
pub(super) const POLICY_RATE_FACTOR: f32 = 3.0;
/// The hold-out interval: one self-play game in this many is kept for validation instead of being
/// trained on.
const HOLD_OUT: u64 = 50;

/// A game's trainable network, together with the self-play that produces its samples.
pub(super) trait Learner: Send {
    /// The quantised network that the search uses.
    type Network: Sync;
    type Position: Send + Sync;

    /// The average number of times that the first generation trains on each sample. Later
    /// generations use half of this.
    const REUSE: usize;
    /// The batch size: the number of samples for each update of the weights.
    const BATCH: usize;

    fn random(rng: &mut Rng) -> Self;
    /// Returns the quantised weights, in the order in which [`Self::network`] reads them.
    fn quantised(&self) -> Vec<i16>;
    /// Replaces the weights with those in a weights `file`.
    fn read(&mut self, file: &[u8]);
    fn network(file: &[u8]) -> Self::Network;
    /// Returns a hash of `position`.
    fn key(position: &Self::Position) -> u64;
    /// Returns `network`'s expected score for the side to move, from 0 to 1, with no search.
    fn estimate(network: &Self::Network, position: &Self::Position) -> f32;
    /// Plays one self-play game with a search budget of `nodes` per move, and returns its training
    /// samples.
    fn play(network: &Self::Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Self::Position>>;
    /// Plays two games between `networks` with the sides swapped, and returns the first network's
    /// score: 2 for each win and 1 for each draw.
    fn duel(networks: [&Self::Network; 2], nodes: u64, rng: &mut Rng) -> u32;
    /// Accumulates the gradients for one sample, and returns the predicted value minus its target.
    fn learn(&mut self, sample: &Sample<Self::Position>, rng: &mut Rng) -> f32;
    /// Applies the accumulated gradients at the learning rate `rate`, and clears them.
    fn step(&mut self, rate: f32);
}

/// The amount of self-play and search in one generation.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u64,
    /// The number of self-play games in each round of training. A round plays its games and then
    /// trains on them.
    pub games: u64,
    /// The node budget for each move of self-play.
    pub nodes: u64,
    /// The node budget for each move of the match between the new network and the best so far.
    pub match_nodes: u64,
}

/// A trained network, with the size of its training set and its validation samples.
pub(super) struct Learnt<L: Learner> {
    pub learner: L,
    pub positions: usize,
    pub held_out: Vec<Sample<L::Position>>,
}

/// Continues training the newest network in `old` on self-play games of the best network so far.
/// With no `old`, trains a random network on its own games. The result is the same on any number of
/// cores.
pub(super) fn learn<L: Learner>(
    old: Option<Files>,
    generation: u32,
    schedule: Schedule,
) -> Learnt<L> {
    let Schedule { rounds, games, nodes, .. } = schedule;
    let mut rng = Rng::seed_from_u64(generation.into());
    let mut learner = L::random(&mut rng);
    if let Some(old) = old {
        learner.read(old.latest());
    }
    // Later generations use a lower learning rate and train on each sample fewer times, to preserve
    // what was learnt.
    let (rate, reuse) = match old {
        None => (INITIAL_RATE, L::REUSE),
        Some(_) => (INITIAL_RATE / libm::powf(generation as f32, 0.75), L::REUSE / 2),
    };
    let play = |teacher: &[u8], round: u64| -> Vec<_> {
        let network = L::network(teacher);
        let numbers = (round * games..(round + 1) * games).into_par_iter();
        let seeds = numbers.map(|number| mix64(generation.into()) ^ number);
        seeds.map(|seed| L::play(&network, nodes, &mut Rng::seed_from_u64(seed))).collect()
    };
    // The best network so far plays the self-play games. In the first generation there is none, so
    // the partly trained network plays them.
    let teacher =
        |learner: &L| old.map_or_else(|| weights_file("", learner), |old| old.champion.into());
    let mut samples = Vec::new();
    let mut held_out = Vec::new();
    let mut played = play(&teacher(&learner), 0);
    for round in 0..rounds {
        let earlier = samples.len();
        for (game, found) in (1..).zip(played) {
            if game % HOLD_OUT == 0 { held_out.extend(found) } else { samples.extend(found) }
        }
        let steps = reuse * (samples.len() - earlier) / L::BATCH;
        // Skip the oldest third of the earlier samples, which have been trained on often enough.
        let recent = &samples[earlier / 3..];
        let rates = (0..steps).map(|step| {
            let done = (round as f32 + step as f32 / steps as f32) / rounds as f32;
            rate * (1.0 - done)
        });
        let teacher = teacher(&learner);
        ((), played) = rayon::join(
            || train_batches(&mut learner, recent, rates, &mut rng),
            || if round + 1 < rounds { play(&teacher, round + 1) } else { Vec::new() },
        );
    }
    Learnt { learner, positions: samples.len(), held_out: unseen::<L>(held_out, &samples) }
}

/// Returns the samples of `held_out` whose positions are not in `learnt`. Two games can pass
/// through the same position, which would leak training data into validation.
fn unseen<L: Learner>(
    mut held_out: Vec<Sample<L::Position>>,
    learnt: &[Sample<L::Position>],
) -> Vec<Sample<L::Position>> {
    let mut keys: HashSet<_> = held_out.iter().map(|sample| L::key(&sample.position)).collect();
    for sample in learnt {
        keys.remove(&L::key(&sample.position));
    }
    held_out.retain(|sample| keys.contains(&L::key(&sample.position)));
    held_out
}

/// Runs one optimiser step for each learning rate in `rates`, on a random batch of `samples`.
fn train_batches<L: Learner>(
    learner: &mut L,
    samples: &[Sample<L::Position>],
    rates: impl Iterator<Item = f32>,
    rng: &mut Rng,
) {
    for rate in rates {
        for _ in 0..L::BATCH {
            learner.learn(&samples[rng.random_range(0..samples.len())], rng);
        }
        learner.step(rate);
    }
}

/// Returns the contents of a weights file for `learner`, with `header` as its header.
pub(super) fn weights_file(header: &str, learner: &impl Learner) -> Vec<u8> {
    let mut file = format!("{header}\n\n").into_bytes();
    file.extend(learner.quantised().into_iter().flat_map(i16::to_le_bytes));
    file
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{row, ultimate};
    use crate::lab::train::five::Five;
    use crate::lab::train::ultimate::Ultimate;

    fn games<L: Learner>(
        network: &L::Network,
        seeds: impl IntoIterator<Item = u64>,
    ) -> Vec<Sample<L::Position>> {
        let play = |seed| L::play(network, 50, &mut Rng::seed_from_u64(seed));
        seeds.into_iter().flat_map(play).collect()
    }

    fn check_only_new_games_stay<L: Learner>(file: &[u8]) {
        let network = L::network(file);
        let new = games::<L>(&network, 4..8).len();
        let held_out = games::<L>(&network, 0..8);
        assert!(0 < new && new < held_out.len());
        assert_eq!(unseen::<L>(held_out, &games::<L>(&network, 0..4)).len(), new);
    }

    #[test]
    fn a_position_that_was_learnt_from_is_not_held_out() {
        check_only_new_games_stay::<Five>(row::network::FILE);
        check_only_new_games_stay::<Ultimate>(ultimate::network::FILE);
    }

    #[test]
    fn games_of_ultimate_seldom_share_a_position() {
        let samples = games::<Ultimate>(&ultimate::network::NETWORK, 0..200);
        let keys: HashSet<_> =
            samples.iter().map(|sample| Ultimate::key(&sample.position)).collect();
        assert!(100 * keys.len() > 99 * samples.len(), "{} of {}", keys.len(), samples.len());
    }
}
