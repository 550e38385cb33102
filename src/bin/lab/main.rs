//! Training, matches and measurements: `cargo run --release --features lab --bin lab -- --help`.

mod arena;
mod bench;
mod chances;
mod counts;
mod levels;
mod openings;
mod other_build;
mod program;
mod puzzles;
mod reviews;
mod seats;
mod train;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use tictactoe::Rules;
use tictactoe::lab::Fallible;
use tictactoe::variant::Variant;

/// Training, matches and measurements for tictactoe
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Count the nodes of a search of fixed positions
    Bench(bench::Arguments),
    /// Play a match between two players
    Match(arena::Arguments),
    /// Be a player in a match that another build runs
    Play,
    /// Measure the difficulty levels
    Levels(levels::Arguments),
    /// Measure the opener's advantage on each board, in points of the dial
    Seats,
    /// Check the coach's chances and grades against self-play
    Chances(chances::Arguments),
    /// Check that the coach's count of a win falls as its tips are followed
    Counts,
    /// Compare the default review with one of ten times the nodes
    Reviews(reviews::Arguments),
    /// Measure what a puzzle takes to make
    Puzzles,
    /// Train a network by self-play, from nothing or from where it was left
    Train(train::Arguments),
}

/// The games that have a network.
#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Five in a row on 15x15
    Five,
    Ultimate,
}

impl GameName {
    fn variant(self) -> Fallible<Variant> {
        match self {
            Self::Five => square(15),
            Self::Ultimate => Ok(Variant::Ultimate),
        }
    }
}

fn square(side: usize) -> Fallible<Variant> {
    Ok(Rules::new(side, side)?.into())
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Match(arguments) => arena::run(&arguments),
        Command::Play => other_build::play(),
        Command::Levels(arguments) => levels::run(&arguments),
        Command::Seats => seats::run(),
        Command::Chances(arguments) => chances::run(&arguments),
        Command::Counts => counts::run(),
        Command::Reviews(arguments) => reviews::run(&arguments),
        Command::Puzzles => puzzles::run(),
        Command::Train(arguments) => train::run(&arguments),
    };
    if let Err(why) = result {
        eprintln!("lab: {why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
