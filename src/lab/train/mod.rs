//! Training the two games' networks by self-play, a generation at a time.
//!
//! A generation leaves nothing but [`Files`] for the next, so a run can stop after any.

mod five;
mod five_games;
mod head;
mod layer;
mod rounds;
mod sample;
mod softmax;
mod ultimate;
mod ultimate_games;

use rand::SeedableRng;
use rayon::prelude::*;

use super::Fallible;
use super::sprt::{Pairs, Sprt, Verdict};
use crate::bits::scramble;
use crate::engine::network::Weights;
pub use rounds::Schedule;
use rounds::{Learner, Learnt, file_of};
use sample::Sample;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The count follows it.
const HEADING: &str = "Made by self-play alone. Generations: ";
/// What a new network must pass to replace the old. One that is undecided learns on, and tries again.
const GATE: Sprt = Sprt { elo: 15.0, most_pairs: 1_024 };

/// What the generations so far have made.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub champion: &'a [u8],
    /// A later network that has not beaten it yet. Gains too small to prove add up in this one.
    pub challenger: Option<&'a [u8]>,
}

impl<'a> Files<'a> {
    #[must_use]
    pub fn latest(self) -> &'a [u8] {
        self.challenger.unwrap_or(self.champion)
    }
}

/// Makes one more generation, or with no files the first.
pub type Trainer = fn(Option<Files>, Schedule) -> Fallible<Generation>;

/// For `assets/five.weights`.
pub const FIVE: Trainer = next_generation::<five::Five>;
/// For `assets/ultimate.weights`.
pub const ULTIMATE: Trainer = next_generation::<ultimate::Ultimate>;

pub struct Generation {
    pub file: Vec<u8>,
    /// How many were learnt from.
    pub positions: usize,
    /// The first generation has nothing to be compared with.
    pub trial: Option<Trial>,
}

impl Generation {
    #[must_use]
    pub fn is_champion(&self) -> bool {
        self.trial.as_ref().is_none_or(|trial| trial.verdict == Verdict::Passed)
    }
}

/// The new network against the champion.
pub struct Trial {
    /// The mean squared error of each one's chances in the games that were held out, the new one's first.
    pub errors: [f32; 2],
    pub verdict: Verdict,
    pub pairs: Pairs,
}

/// How many have gone into a weights file.
pub fn generations(file: &[u8]) -> Fallible<u32> {
    let heading = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let count = str::from_utf8(heading)
        .ok()
        .and_then(|heading| heading.strip_prefix(HEADING)?.parse().ok());
    Ok(count.ok_or("that is no weights file")?)
}

fn next_generation<L: Learner>(old: Option<Files>, schedule: Schedule) -> Fallible<Generation> {
    for file in old.iter().flat_map(|old| [old.champion, old.latest()]) {
        check_size::<L>(file)?;
    }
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
    let (verdict, pairs) = GATE.run(duel)?;
    let errors = networks.each_ref().map(|network| error::<L>(network, &held_out));

    Ok(Generation { file, positions, trial: Some(Trial { errors, verdict, pairs }) })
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

    const TINY: Schedule = Schedule { rounds: 2, games: 8, nodes: 100, match_nodes: 30 };

    fn numbers(file: &[u8]) -> &[u8] {
        &file[file.windows(2).position(|pair| pair == b"\n\n").unwrap()..]
    }

    #[test]
    fn a_generation_makes_the_same_file_again_and_the_assets_are_files_of_that_form() {
        for (train, asset) in
            [(FIVE, row::network::FILE), (ULTIMATE, ultimate_engine::network::FILE)]
        {
            let file = train(None, TINY).unwrap().file;
            assert!(file == train(None, TINY).unwrap().file);
            assert!(file != train(None, Schedule { games: 9, ..TINY }).unwrap().file);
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

    #[test]
    fn weights_of_the_wrong_size_are_refused() {
        let five = row::network::FILE;
        let cut = &five[..five.len() - 2];
        let other = ultimate_engine::network::FILE;
        for (champion, challenger) in [(cut, None), (other, None), (five, Some(other))] {
            assert!(FIVE(Some(Files { champion, challenger }), TINY).is_err());
        }
    }

    #[test]
    fn a_challenger_learns_on_and_is_the_champion_only_once_it_wins() {
        let strong = ultimate_engine::network::FILE;
        let weak = &ULTIMATE(None, TINY).unwrap().file[..];
        // With no games it learns nothing.
        let idle = Schedule { games: 0, ..TINY };
        for (champion, challenger, wins) in [(strong, weak, false), (weak, strong, true)] {
            let next =
                ULTIMATE(Some(Files { champion, challenger: Some(challenger) }), idle).unwrap();
            assert_eq!(next.is_champion(), wins);
            assert!(numbers(&next.file) == numbers(challenger));
            assert_eq!(generations(&next.file).unwrap(), generations(challenger).unwrap() + 1);
        }
    }
}
