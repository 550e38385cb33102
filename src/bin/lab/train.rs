//! Trains a network by self-play on every core, and writes its file after each generation.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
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

/// A weights file.
struct Stored {
    generations: u32,
    bytes: Vec<u8>,
}

pub fn run(Arguments { game, file: path, generations }: &Arguments) -> Fallible<()> {
    let (next_generation, schedule) = match game {
        GameName::Five => (train::FIVE, FIVE),
        GameName::Ultimate => (train::ULTIMATE, ULTIMATE),
    };
    let challenger_path = beside(path, ".challenger");
    let draft_path = beside(path, ".draft");
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    loop {
        let champion = read(path)?;
        let challenger = match (&champion, read(&challenger_path)?) {
            (None, Some(_)) => {
                return Err(at_fault(path, "it is missing, but its challenger is not").into());
            }
            // One that is no newer than the champion has been overtaken.
            (Some(champion), Some(found)) if found.generations > champion.generations => {
                Some(found)
            }
            _ => None,
        };
        let done = challenger.as_ref().or(champion.as_ref()).map_or(0, |latest| latest.generations);
        if done >= *generations {
            println!("generations made: {done}");
            return Ok(());
        }
        println!("generation {}{}", done + 1, if done == 0 { ", from nothing" } else { "" });
        // A folder that cannot be written should be found out before the long wait.
        tempfile::tempfile_in(&folder).map_err(|why| at_fault(path, why))?;
        let challenger = challenger.as_ref().map(|challenger| &challenger.bytes[..]);
        let files =
            champion.as_ref().map(|champion| Files { champion: &champion.bytes, challenger });
        let next = next_generation(files, schedule).map_err(|why| at_fault(path, why))?;
        let mut draft = File::create(&draft_path)?;
        draft.write_all(&next.file)?;
        draft.sync_all()?;
        fs::rename(&draft_path, if next.is_champion() { path } else { &challenger_path })?;
        if next.is_champion() && challenger.is_some() {
            fs::remove_file(&challenger_path)?;
        }
        println!("  learnt from {} positions", next.positions);
        if let Some(Trial { errors: [new, old], verdict, pairs }) = next.trial {
            println!("  error on the games held out: {new:.5}, and the champion's {old:.5}");
            println!("  {verdict:?}: {pairs}");
        }
    }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn read(path: &Path) -> Fallible<Option<Stored>> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(why) if why.kind() == ErrorKind::NotFound => return Ok(None),
        Err(why) => return Err(at_fault(path, why).into()),
    };
    let generations = train::generations(&bytes).map_err(|why| at_fault(path, why))?;
    Ok(Some(Stored { generations, bytes }))
}

fn at_fault(path: &Path, why: impl Display) -> String {
    format!("{}: {why}", path.display())
}
