//! Makes a network's weights from nothing, by self-play on every core:
//! `cargo run --release --features train --bin train -- five assets/five.weights`.

use std::process::ExitCode;
use std::{env, fs};

use tictactoe::train::{self, Progress, Schedule, Trainer};

const USAGE: &str = "\
Usage: train five|ultimate FILE [ROUNDS GAMES NODES SEED]

Each round plays GAMES games with up to NODES positions searched for a move, and learns from them.
FILE is written after the last round. Without the numbers, it is the file that the game plays with.";

const FIVE: Schedule = Schedule { rounds: 30, games: 1_000, nodes: 2_500, seed: 1 };
const ULTIMATE: Schedule = Schedule { rounds: 60, games: 4_000, nodes: 250, seed: 1 };

fn main() -> ExitCode {
    let arguments: Vec<_> =
        env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("train: {why}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let (game, path, numbers) = match arguments {
        [flag] if flag == "-h" || flag == "--help" => {
            println!("{USAGE}");
            return Ok(());
        }
        [game, path, numbers @ ..] => (game.as_str(), path, numbers),
        _ => return Err("name a game and a file".into()),
    };
    let (learn, usual): (Trainer, _) = match game {
        "five" => (train::five, FIVE),
        "ultimate" => (train::ultimate, ULTIMATE),
        other => return Err(format!("{other:?} is not a game")),
    };
    let schedule = if numbers.is_empty() { usual } else { parse_schedule(numbers)? };
    let cannot_write = |error| format!("cannot write {path}: {error}");
    // A path that cannot be written should be found out before the long wait.
    fs::File::options().append(true).create(true).open(path).map_err(cannot_write)?;
    let Schedule { rounds, games, nodes, seed } = schedule;
    let heading =
        format!("Made by self-play alone: train {game} FILE {rounds} {games} {nodes} {seed}");
    fs::write(path, learn(schedule, &heading, report)).map_err(cannot_write)
}

fn parse_schedule(words: &[String]) -> Result<Schedule, String> {
    let parse = |word: &String| word.parse().map_err(|_| format!("{word:?} is not a whole number"));
    match words.iter().map(parse).collect::<Result<Vec<u64>, _>>()?[..] {
        [0, _, _, _] | [_, 0, _, _] | [_, _, 0, _] => {
            Err("ROUNDS, GAMES and NODES must be 1 or more".into())
        }
        [rounds, games, nodes, seed] => Ok(Schedule { rounds, games, nodes, seed }),
        _ => Err("give all four numbers, or none".into()),
    }
}

fn report(Progress { round, samples, error }: Progress) {
    eprintln!("round {round}: {samples} positions so far, squared error {error:.5}");
}
