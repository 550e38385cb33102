//! The `lab` program: training, matches and measurements, with a module for each subcommand.
//!
//! Run `cargo run --release --features lab --bin lab -- --help` for the list.

// `output` is declared first, so that its macros are in scope in the other modules.
#[macro_use]
mod output;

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

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use tictactoe::Rules;
use tictactoe::lab::Fallible;
use tictactoe::variant::Variant;

/// Training, matches and measurements for tictactoe
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Benchmark the search on fixed positions, reporting nodes and speed
    Bench(bench::Arguments),
    /// Play a match between two players
    Match(arena::Arguments),
    /// Play one game over standard input and output, for a match that another build runs
    Play,
    /// Measure the strength of the difficulty levels
    Levels(levels::Arguments),
    /// Measure the first player's advantage on each board, in points of difficulty
    Seats,
    /// Check the coach's chances and grades against self-play
    Chances(chances::Arguments),
    /// Check that the coach's count of moves to a win falls as its tips are followed
    Counts,
    /// Compare the default review with one that searches ten times the nodes
    Reviews(reviews::Arguments),
    /// Measure how long puzzles take to generate
    Puzzles,
    /// Train a network by self-play, from scratch or from existing weights
    Train(train::Arguments),
}

/// A game that has a neural network, as named on the command line.
#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Five in a row on 15x15
    Five,
    /// Ultimate tic-tac-toe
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
    if let Err(error) = result {
        let _ = writeln!(io::stderr(), "lab: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
