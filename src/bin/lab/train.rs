//! Trains a network by self-play on every core, and writes its file after each generation.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tictactoe::lab::Fallible;
use tictactoe::lab::train::{self, Files, Schedule, Trial};

use crate::GameName;

const FIVE: Schedule = Schedule { rounds: 30, games: 1_000, nodes: 1_000, match_nodes: 1_000 };
const ULTIMATE: Schedule = Schedule { rounds: 60, games: 4_000, nodes: 200, match_nodes: 600 };

#[derive(clap::Args)]
pub struct Arguments {
    game: GameName,
    /// The weights to go on from. If there is no such file, it starts from nothing
    file: PathBuf,
    /// The number of the last generation to make
    generations: u32,
}

pub fn run(Arguments { game, file: path, generations }: &Arguments) -> Fallible<()> {
    let (next_generation, schedule) = match game {
        GameName::Five => (train::FIVE, FIVE),
        GameName::Ultimate => (train::ULTIMATE, ULTIMATE),
    };
    let beside = path.with_extension("challenger");
    let folder = path.parent().unwrap_or(path);
    loop {
        let champion = read(path)?;
        let challenger = read(&beside)?.filter(|_| champion.is_some());
        let latest = challenger.as_ref().or(champion.as_ref());
        let number = latest.map_or(0, |(number, _)| *number) + 1;
        if number > *generations {
            return Ok(());
        }
        let at_fault = |why: std::io::Error| format!("{}: {why}", path.display());
        // A folder that cannot be written should be found out before the long wait.
        tempfile::tempfile_in(Path::new(".").join(folder)).map_err(at_fault)?;
        let challenger = challenger.as_ref().map(|(_, file)| &file[..]);
        let files = champion.as_ref().map(|(_, champion)| Files { champion, challenger });
        let next = next_generation(files, schedule)?;
        let draft = path.with_extension("draft");
        fs::write(&draft, &next.file).map_err(at_fault)?;
        fs::rename(&draft, &beside).map_err(at_fault)?;
        if next.is_champion() {
            fs::rename(&beside, path).map_err(at_fault)?;
        }
        println!("generation {number}: {} positions", next.positions);
        if let Some(Trial { errors: [new, old], verdict, pairs }) = next.trial {
            println!("  error on the games held out: {new:.5}, and the champion's {old:.5}");
            println!("  {verdict:?}: {pairs}");
        }
    }
}

/// A weights file with its count of generations, if it is there.
fn read(path: &Path) -> Fallible<Option<(u32, Vec<u8>)>> {
    let at_fault = |why: &dyn std::fmt::Display| format!("{}: {why}", path.display());
    match fs::read(path) {
        Ok(file) => Ok(Some((train::generations(&file).map_err(|why| at_fault(&why))?, file))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(at_fault(&error).into()),
    }
}
