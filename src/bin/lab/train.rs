//! The `train` subcommand: trains a network by self-play on every core, and reports on each
//! generation.

use std::path::PathBuf;

use tictactoe::lab::Fallible;
use tictactoe::lab::train::{self, Run, Schedule, Trial};

use crate::GameName;

const FIVE: Schedule = Schedule { rounds: 30, games: 1_000, nodes: 1_000, match_nodes: 1_000 };
const ULTIMATE: Schedule = Schedule { rounds: 60, games: 4_000, nodes: 200, match_nodes: 600 };

#[derive(clap::Args)]
pub struct Arguments {
    /// The game whose network to train
    game: GameName,
    /// The weights file to resume from and write to. If it does not exist, training starts from
    /// scratch
    file: PathBuf,
    /// The generation to stop after, counting those already trained
    generations: u32,
}

pub fn run(Arguments { game, file, generations }: &Arguments) -> Fallible<()> {
    let (trainer, schedule) = match game {
        GameName::Five => (train::FIVE, FIVE),
        GameName::Ultimate => (train::ULTIMATE, ULTIMATE),
    };
    let run = Run::open(trainer, file)?;
    for number in run.generations()? + 1..=*generations {
        outln!("generation {number}{}", if number == 1 { ", from nothing" } else { "" });
        let next = run.advance(schedule)?;
        outln!("  learnt from {} positions", next.positions);
        if let Some(Trial { errors: [new, old], decision, pairs }) = next.trial {
            outln!("  error on the games held out: {new:.5}, and the champion's {old:.5}");
            outln!("  {decision:?}: {pairs}");
        }
    }
    outln!("generations made: {}", run.generations()?);
    Ok(())
}
