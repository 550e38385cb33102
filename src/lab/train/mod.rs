//! Self-play training of the two games' networks, one generation at a time.
//!
//! Start at `next_generation`. It trains a network (`rounds`) on TD(lambda) targets (`sample`) with
//! Adam (`layer`). That network replaces the champion, the best so far, only if it passes a
//! sequential probability ratio test. `five` and `ultimate` hold each game's backpropagation.
//!
//! All state between generations is in files (`run`), so a run can stop after any generation.

mod five;
mod five_games;
mod head;
mod layer;
mod rounds;
mod run;
mod sample;
mod softmax;
mod ultimate;
mod ultimate_games;

use rand::SeedableRng;
use rayon::prelude::*;

use super::Fallible;
use super::sprt::{Decision, Pairs, Sprt};
use crate::bits::mix64;
use crate::engine::network::Weights;
pub use rounds::Schedule;
use rounds::{Learner, Learnt, weights_file};
pub use run::Run;
use sample::Sample;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The text of a weights file's first line, before the number of generations that ends the line.
const HEADER: &str = "Made by self-play alone. Generations: ";
/// The strength test that a new network must pass to replace the champion, the best network so far.
/// One that fails is trained further, and tested again.
const GATE: Sprt = Sprt { elo: 15.0, max_pairs: 1_024 };

/// The contents of the weights files from earlier generations.
#[derive(Clone, Copy)]
struct Files<'a> {
    /// The weights file of the strongest network so far.
    champion: &'a [u8],
    /// The weights file of a later network that has not yet beaten the strongest, if there is one.
    /// Training resumes from it, so that gains too small to win a match can accumulate.
    challenger: Option<&'a [u8]>,
}

impl<'a> Files<'a> {
    fn latest(self) -> &'a [u8] {
        self.challenger.unwrap_or(self.champion)
    }
}

/// The training functions for one game's network.
#[derive(Clone, Copy)]
pub struct Trainer {
    /// A function that fails unless a weights file holds as many weights as this game's network
    /// has.
    check_size: fn(&[u8]) -> Fallible<()>,
    /// A function that trains the next generation of the network from the existing weights files,
    /// or the first generation if there are none.
    next_generation: fn(Option<Files>, Schedule) -> Fallible<Generation>,
}

impl Trainer {
    const fn of<L: Learner>() -> Self {
        Self { check_size: check_size::<L>, next_generation: next_generation::<L> }
    }
}

/// The trainer of the row game's network, `assets/five.weights`.
pub const FIVE: Trainer = Trainer::of::<five::Five>();
/// The trainer of Ultimate's network, `assets/ultimate.weights`.
pub const ULTIMATE: Trainer = Trainer::of::<ultimate::Ultimate>();

/// The result of one generation of training.
pub struct Generation {
    /// The contents of the new network's weights file.
    file: Vec<u8>,
    /// The number of positions in the training set.
    pub positions: usize,
    /// The new network's test against the best network so far, or `None` in the first generation,
    /// which has no opponent.
    pub trial: Option<Trial>,
}

impl Generation {
    fn is_champion(&self) -> bool {
        self.trial.as_ref().is_none_or(|trial| trial.decision == Decision::Passed)
    }
}

/// The results of testing a new network against the champion, the best network so far.
pub struct Trial {
    /// The mean squared error of the expected score on the held-out positions: that of the new
    /// network, and then that of the best network so far.
    pub errors: [f32; 2],
    pub decision: Decision,
    pub pairs: Pairs,
}

/// Reads the number of generations from the header of a weights file.
fn generations(file: &[u8]) -> Fallible<u32> {
    let header = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let count =
        str::from_utf8(header).ok().and_then(|header| header.strip_prefix(HEADER)?.parse().ok());
    Ok(count.ok_or("that is no weights file")?)
}

/// Trains one more generation from the `old` weights files, and plays it against the best network
/// so far. With no files, trains the first generation from scratch, and plays no match.
fn next_generation<L: Learner>(old: Option<Files>, schedule: Schedule) -> Fallible<Generation> {
    let number = old.map(Files::latest).map_or(Ok(0), generations)? + 1;
    let header = format!("{HEADER}{number}");
    let Learnt { learner, positions, held_out } = rounds::learn::<L>(old, number, schedule);
    let file = weights_file(&header, &learner);
    let Some(old) = old else { return Ok(Generation { file, positions, trial: None }) };
    let networks = [L::network(&file), L::network(old.champion)];
    let duel = |pair: u64| {
        let mut rng = Rng::seed_from_u64(mix64(!u64::from(number)) ^ pair);
        Ok(L::duel(networks.each_ref(), schedule.match_nodes, &mut rng))
    };
    let (decision, pairs) = GATE.run(duel)?;
    let errors = networks.each_ref().map(|network| mean_squared_error::<L>(network, &held_out));

    Ok(Generation { file, positions, trial: Some(Trial { errors, decision, pairs }) })
}

fn check_size<L: Learner>(file: &[u8]) -> Fallible<()> {
    let size = L::random(&mut Rng::seed_from_u64(0)).quantised().len();
    if Weights::new(file).count() == size {
        Ok(())
    } else {
        Err("the weights are another game's, or are cut short".into())
    }
}

/// Returns the mean squared error of `network`'s expected scores on `samples`.
fn mean_squared_error<L: Learner>(network: &L::Network, samples: &[Sample<L::Position>]) -> f32 {
    let squared =
        |sample: &Sample<_>| (L::estimate(network, &sample.position) - sample.target).powi(2);
    samples.par_iter().map(squared).sum::<f32>() / samples.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{row, ultimate as ultimate_engine};

    pub(super) const TINY: Schedule = Schedule { rounds: 2, games: 8, nodes: 100, match_nodes: 30 };

    /// Returns a weights file without the text of its header.
    pub(super) fn numbers(file: &[u8]) -> &[u8] {
        &file[file.windows(2).position(|pair| pair == b"\n\n").unwrap()..]
    }

    #[test]
    fn a_generation_makes_the_same_file_on_any_cores_and_the_assets_are_files_of_that_form() {
        for (trainer, asset) in
            [(FIVE, row::network::FILE), (ULTIMATE, ultimate_engine::network::FILE)]
        {
            let train = |cores, schedule| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
                pool.install(|| (trainer.next_generation)(None, schedule).unwrap().file)
            };
            let file = train(1, TINY);
            assert!(file == train(3, TINY));
            assert!(file != train(1, Schedule { games: 9, ..TINY }));
            assert_eq!(numbers(&file).len(), numbers(asset).len());
            assert!(generations(&file).unwrap() == 1 && generations(asset).is_ok());
        }
    }

    fn read_back<L: Learner>(asset: &[u8]) -> Vec<u8> {
        let mut learner = L::random(&mut Rng::seed_from_u64(1));
        learner.read(asset);
        weights_file("", &learner)
    }

    #[test]
    fn a_learner_resumes_from_exactly_the_weights_in_the_file() {
        let five = row::network::FILE;
        let ultimate = ultimate_engine::network::FILE;
        assert!(read_back::<five::Five>(five) == numbers(five));
        assert!(read_back::<ultimate::Ultimate>(ultimate) == numbers(ultimate));
    }
}
