//! Training the two games' networks by self-play, a generation at a time.
//!
//! A generation leaves nothing but files for the next, so a run can stop after any.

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
use crate::bits::scramble;
use crate::engine::network::Weights;
pub use rounds::Schedule;
use rounds::{Learner, Learnt, file_of};
pub use run::Run;
use sample::Sample;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The count follows it.
const HEADING: &str = "Made by self-play alone. Generations: ";
/// What a new network must pass to replace the old. One that does not learns on, and tries again.
const GATE: Sprt = Sprt { elo: 15.0, most_pairs: 1_024 };

/// What the generations so far have made.
#[derive(Clone, Copy)]
struct Files<'a> {
    champion: &'a [u8],
    /// A later network that has not beaten it yet. Gains too small to prove add up in this one.
    challenger: Option<&'a [u8]>,
}

impl<'a> Files<'a> {
    fn latest(self) -> &'a [u8] {
        self.challenger.unwrap_or(self.champion)
    }
}

/// The training of one game's network.
#[derive(Clone, Copy)]
pub struct Trainer {
    check_size: fn(&[u8]) -> Fallible<()>,
    /// With no files, it makes the first.
    next_generation: fn(Option<Files>, Schedule) -> Fallible<Generation>,
}

impl Trainer {
    const fn of<L: Learner>() -> Self {
        Self { check_size: check_size::<L>, next_generation: next_generation::<L> }
    }
}

/// For `assets/five.weights`.
pub const FIVE: Trainer = Trainer::of::<five::Five>();
/// For `assets/ultimate.weights`.
pub const ULTIMATE: Trainer = Trainer::of::<ultimate::Ultimate>();

pub struct Generation {
    file: Vec<u8>,
    /// How many were learnt from.
    pub positions: usize,
    /// The first generation has nothing to be compared with.
    pub trial: Option<Trial>,
}

impl Generation {
    fn is_champion(&self) -> bool {
        self.trial.as_ref().is_none_or(|trial| trial.decision == Decision::Passed)
    }
}

/// The new network against the champion.
pub struct Trial {
    /// The mean squared error of each one's chances in the games that were held out, the new one's first.
    pub errors: [f32; 2],
    pub decision: Decision,
    pub pairs: Pairs,
}

/// How many have gone into a weights file.
fn generations(file: &[u8]) -> Fallible<u32> {
    let heading = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let count = str::from_utf8(heading)
        .ok()
        .and_then(|heading| heading.strip_prefix(HEADING)?.parse().ok());
    Ok(count.ok_or("that is no weights file")?)
}

fn next_generation<L: Learner>(old: Option<Files>, schedule: Schedule) -> Fallible<Generation> {
    let number = old.map(Files::latest).map_or(Ok(0), generations)? + 1;
    let heading = format!("{HEADING}{number}");
    let Learnt { learner, positions, held_out } = rounds::learn::<L>(old, number, schedule);
    let file = file_of(&heading, &learner);
    let Some(old) = old else { return Ok(Generation { file, positions, trial: None }) };
    let networks = [L::network(&file), L::network(old.champion)];
    let duel = |pair: u64| {
        let mut rng = Rng::seed_from_u64(scramble(!u64::from(number)) ^ pair);
        Ok(L::duel(networks.each_ref(), schedule.match_nodes, &mut rng))
    };
    let (decision, pairs) = GATE.run(duel)?;
    let errors = networks.each_ref().map(|network| error::<L>(network, &held_out));

    Ok(Generation { file, positions, trial: Some(Trial { errors, decision, pairs }) })
}

fn check_size<L: Learner>(file: &[u8]) -> Fallible<()> {
    let size = L::random(&mut Rng::seed_from_u64(0)).integers().len();
    if Weights::new(file).count() == size {
        Ok(())
    } else {
        Err("the weights are another game's, or are cut short".into())
    }
}

fn error<L: Learner>(network: &L::Network, samples: &[Sample<L::Position>]) -> f32 {
    let squared =
        |sample: &Sample<_>| (L::estimate(network, &sample.position) - sample.target).powi(2);
    samples.par_iter().map(squared).sum::<f32>() / samples.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{row, ultimate as ultimate_engine};

    pub(super) const TINY: Schedule = Schedule { rounds: 2, games: 8, nodes: 100, match_nodes: 30 };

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
        file_of("", &learner)
    }

    #[test]
    fn a_learner_goes_on_from_the_very_weights_in_the_file() {
        let five = row::network::FILE;
        let ultimate = ultimate_engine::network::FILE;
        assert!(read_back::<five::Five>(five) == numbers(five));
        assert!(read_back::<ultimate::Ultimate>(ultimate) == numbers(ultimate));
    }
}
