//! Trains a network by self-play on every core, and writes its file after each generation.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use tictactoe::lab::Fallible;
use tictactoe::lab::train::{self, Generation, Schedule, Trial};

use crate::GameName;

const FIVE: Schedule = Schedule { rounds: 30, games: 1_000, nodes: 1_000, match_nodes: 2_000 };
const ULTIMATE: Schedule = Schedule { rounds: 60, games: 4_000, nodes: 250, match_nodes: 1_000 };

#[derive(clap::Args)]
pub struct Arguments {
    game: GameName,
    /// The weights to go on from. If there is no such file, it starts from nothing
    file: PathBuf,
    /// How many generations the file is to have in the end
    generations: u32,
}

pub fn run(Arguments { game, file: path, generations }: &Arguments) -> Fallible<()> {
    let (next_generation, schedule) = match game {
        GameName::Five => (train::FIVE, FIVE),
        GameName::Ultimate => (train::ULTIMATE, ULTIMATE),
    };
    let at_fault = |why: &dyn std::fmt::Display| format!("{}: {why}", path.display());
    let mut file = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.map_err(|error| at_fault(&error))?),
    };
    let done = file.as_deref().map_or(Ok(0), train::generations).map_err(|why| at_fault(&why))?;
    let draft = path.with_extension("draft");
    for number in done + 1..=*generations {
        // A folder that cannot be written should be found out before the long wait.
        fs::write(&draft, [])
            .and_then(|()| fs::remove_file(&draft))
            .map_err(|error| at_fault(&error))?;
        let Generation { file: next, positions, trial } =
            next_generation(file.as_deref(), schedule)?;
        fs::write(&draft, &next)
            .and_then(|()| fs::rename(&draft, path))
            .map_err(|error| at_fault(&error))?;
        file = Some(next);
        println!("generation {number}: {positions} positions");
        if let Some(Trial { errors: [new, old], verdict, pairs }) = trial {
            println!("  error on the games held out: {new:.5}, from {old:.5}");
            println!("  {verdict:?}: {pairs}");
        }
    }
    Ok(())
}
