//! Makes a network's weights from nothing, by self-play on every core.

use std::fs;
use std::num::NonZeroU64;
use std::path::PathBuf;

use tictactoe::lab::Fallible;
use tictactoe::lab::train::{self, Progress, Schedule, Trainer};

use crate::GameName;

const FIVE: Schedule = Schedule { rounds: 30, games: 1_000, nodes: 2_500, seed: 1 };
const ULTIMATE: Schedule = Schedule { rounds: 60, games: 4_000, nodes: 250, seed: 1 };

#[derive(clap::Args)]
pub struct Arguments {
    game: GameName,
    /// Written after the last round. Without the numbers, it is the one that the game plays with
    file: PathBuf,
    rounds: Option<NonZeroU64>,
    /// In each round
    games: Option<NonZeroU64>,
    /// For each move in the last round
    nodes: Option<NonZeroU64>,
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let (name, learn, usual): (_, Trainer, _) = match arguments.game {
        GameName::Five => ("five", train::five, FIVE),
        GameName::Ultimate => ("ultimate", train::ultimate, ULTIMATE),
    };
    let rounds = arguments.rounds.map_or(usual.rounds, u64::from);
    let games = arguments.games.map_or(usual.games, u64::from);
    let nodes = arguments.nodes.map_or(usual.nodes, u64::from);
    let seed = arguments.seed.unwrap_or(usual.seed);
    let path = &arguments.file;
    let cannot_write = |error| format!("cannot write {}: {error}", path.display());
    // A path that cannot be written should be found out before the long wait.
    fs::File::options().append(true).create(true).open(path).map_err(cannot_write)?;
    let heading =
        format!("Made by self-play alone: train {name} FILE {rounds} {games} {nodes} {seed}");
    let weights = learn(Schedule { rounds, games, nodes, seed }, &heading, report);
    Ok(fs::write(path, weights).map_err(cannot_write)?)
}

fn report(Progress { round, samples, error }: Progress) {
    eprintln!("round {round}: {samples} positions so far, squared error {error:.5}");
}
