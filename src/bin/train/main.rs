//! Fits the computer's weights by self-play, and prints them as source code:
//! `cargo run --release --features train --bin train -- five`.

mod five;
mod regression;
mod schedule;
mod ultimate;

use std::env;
use std::process::ExitCode;

use schedule::Schedule;

const USAGE: &str = "\
Usage: train five|ultimate [ROUNDS [GAMES [FIRST_SEED]]]

Each round plays GAMES games, and fits the weights to them. The last round's are printed.

  five      for src/search/engine/weights.rs; 4 rounds of 2000 games by default
  ultimate  for src/ultimate/weights.rs; 3 rounds of 10000 games by default";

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
    let (game, numbers) = arguments.split_first().ok_or("name a game")?;
    match game.as_str() {
        "five" => five::train(Schedule::parse(numbers, five::SCHEDULE)?),
        "ultimate" => ultimate::train(Schedule::parse(numbers, ultimate::SCHEDULE)?),
        "-h" | "--help" => println!("{USAGE}"),
        other => return Err(format!("{other:?} is not a game")),
    }
    Ok(())
}
