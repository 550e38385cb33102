//! One generation of learning: rounds of self-play, each taught while the next is being played.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::bits::scramble;

use super::sample::Sample;
use super::{Files, Rng};

/// In a generation the learning rate falls in a straight line to nothing. The first starts from this.
const FIRST_RATE: f32 = 0.0022;
/// The weights that give a priority must grow larger than the others, and take longer steps.
pub(super) const POLICY_SPEED: f32 = 3.0;
/// One game in so many is never learnt from.
const HOLD_OUT: u64 = 50;

/// A game's network while it learns, and the self-play that it learns from.
pub(super) trait Learner: Send {
    type Network: Sync;
    type Position: Send + Sync;

    /// How many times the first generation learns from a sample, on average. Later ones do half as often.
    const REUSE: usize;
    /// The samples between two steps of the weights.
    const BATCH: usize;

    fn random(rng: &mut Rng) -> Self;
    /// In the order in which [`Self::network`] reads them.
    fn integers(&self) -> Vec<i16>;
    /// Takes its weights from a `file`.
    fn read(&mut self, file: &[u8]);
    fn network(file: &[u8]) -> Self::Network;
    /// A hash of the position.
    fn key(position: &Self::Position) -> u64;
    /// The chances of the side to move, with no search.
    fn estimate(network: &Self::Network, position: &Self::Position) -> f32;
    /// One game, with `nodes` for each move.
    fn play(network: &Self::Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Self::Position>>;
    /// The first network's half points from a pair of games.
    fn duel(networks: [&Self::Network; 2], nodes: u64, rng: &mut Rng) -> u32;
    /// Adds to the gradients, and returns by how much the estimated chance missed.
    fn learn(&mut self, sample: &Sample<Self::Position>, rng: &mut Rng) -> f32;
    fn step(&mut self, rate: f32);
}

/// The size of a generation.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u64,
    /// In each round.
    pub games: u64,
    /// For each move of self-play.
    pub nodes: u64,
    /// For each move of the match between the new network and the old.
    pub match_nodes: u64,
}

pub(super) struct Learnt<L: Learner> {
    pub learner: L,
    pub positions: usize,
    pub held_out: Vec<Sample<L::Position>>,
}

/// Teaches the latest network with the champion's games, or in the first generation a new one with
/// its own. The result is the same on any number of cores.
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
    // Smaller steps keep what the earlier generations taught.
    let (rate, reuse) = match old {
        None => (FIRST_RATE, L::REUSE),
        Some(_) => (FIRST_RATE / libm::powf(generation as f32, 0.75), L::REUSE / 2),
    };
    let play = |teacher: &[u8], round: u64| -> Vec<_> {
        let network = L::network(teacher);
        let numbers = (round * games..(round + 1) * games).into_par_iter();
        let seeds = numbers.map(|number| scramble(generation.into()) ^ number);
        seeds.map(|seed| L::play(&network, nodes, &mut Rng::seed_from_u64(seed))).collect()
    };
    // A network that is half taught is the best that there is only in the first generation.
    let teacher = |learner: &L| old.map_or_else(|| file_of("", learner), |old| old.champion.into());
    let mut samples = Vec::new();
    let mut held_out = Vec::new();
    let mut played = play(&teacher(&learner), 0);
    for round in 0..rounds {
        let earlier = samples.len();
        for (game, found) in (1..).zip(played) {
            if game % HOLD_OUT == 0 { held_out.extend(found) } else { samples.extend(found) }
        }
        let steps = reuse * (samples.len() - earlier) / L::BATCH;
        // The oldest third have been learnt from often enough.
        let recent = &samples[earlier / 3..];
        let rates = (0..steps).map(|step| {
            let done = (round as f32 + step as f32 / steps as f32) / rounds as f32;
            rate * (1.0 - done)
        });
        let teacher = teacher(&learner);
        ((), played) = rayon::join(
            || teach(&mut learner, recent, rates, &mut rng),
            || if round + 1 < rounds { play(&teacher, round + 1) } else { Vec::new() },
        );
    }
    Learnt { learner, positions: samples.len(), held_out: unseen::<L>(held_out, &samples) }
}

/// Those of `held_out` that are not among `learnt`. Two games can pass through one position.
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

/// Takes a step at each of the `rates`, for a batch that is drawn from `samples`.
fn teach<L: Learner>(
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

pub(super) fn file_of(heading: &str, learner: &impl Learner) -> Vec<u8> {
    let mut file = format!("{heading}\n\n").into_bytes();
    file.extend(learner.integers().into_iter().flat_map(i16::to_le_bytes));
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
