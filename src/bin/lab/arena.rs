//! The `match` subcommand: pairs of games between two players, in parallel on every core.

use std::fs;
use std::num::{NonZeroU16, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;
use tictactoe::ai::Difficulty;

use tictactoe::lab::sprt::{Pairs, Sprt};
use tictactoe::lab::{Contestant, Entrant, Fallible, Match, Tally};
use tictactoe::variant::Game;
use tictactoe::{Limits, Mark};

use crate::other_build::Build;
use crate::program::Program;
use crate::{GameName, openings};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    game: GameName,
    /// The player whose results are reported: a difficulty from 0 to 100, casual, pusher, beginner,
    /// regular, or a program's path. A program whose name starts with `lab` is taken to be another
    /// build of this one
    first: String,
    /// The opponent, given in the same way as the first player
    second: String,
    /// A file with an opening on each line, such as `h8 i9 g7 f9`
    #[arg(long)]
    openings: Option<PathBuf>,
    /// The number of openings to play, each twice with the sides swapped. The default is all of
    /// those in --openings, or else 100, or with --sprt at most 5000
    #[arg(long)]
    pairs: Option<NonZeroU64>,
    /// The time for each move, in milliseconds
    #[arg(long, default_value_t = 100)]
    millis: u64,
    /// Run a sequential probability ratio test: stop as soon as it is clear whether the first
    /// player is stronger by this many Elo points, or no stronger
    #[arg(long, value_name = "ELO")]
    sprt: Option<NonZeroU16>,
    /// The seed for the random openings and the players' random choices
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let first = entrant(&arguments.first)?;
    let second = entrant(&arguments.second)?;
    let limits = Limits::new(Duration::from_millis(arguments.millis));
    let contest = Match { entrants: [&*first, &*second], limits };
    let variant = arguments.game.variant()?;
    let listed =
        arguments.openings.as_deref().map(|path| openings::read(path, variant)).transpose()?;
    let default_pairs = match &listed {
        Some(listed) => listed.len() as u64,
        None if arguments.sprt.is_some() => 5_000,
        None => 100,
    };
    let max_pairs = arguments.pairs.map_or(default_pairs, u64::from);
    if listed.is_some() && max_pairs > default_pairs {
        return Err(format!("the file has only {default_pairs} openings").into());
    }
    let tallies = Mutex::new(Vec::new());
    let play = |pair: u64| {
        let number = (u64::from(arguments.seed) << 32) + pair;
        let opening = match &listed {
            Some(listed) => listed[pair as usize].clone(),
            None if first.takes_openings(variant) && second.takes_openings(variant) => {
                openings::even(variant, number)
            }
            None => Game::new(variant, Mark::X),
        };
        let tally = contest.play_pair(&opening, number)?;
        tallies.lock().unwrap_or_else(PoisonError::into_inner).push(tally);
        Ok(tally.half_points())
    };
    if let Some(elo) = arguments.sprt {
        let (decision, pairs) = Sprt { elo: elo.get().into(), max_pairs }.run(play)?;
        outln!("{decision:?}: {pairs}");
    } else {
        let mut pairs = Pairs::default();
        for half_points in (0..max_pairs).into_par_iter().map(play).collect::<Fallible<Vec<_>>>()? {
            pairs.add(half_points);
        }
        outln!("{pairs}");
    }
    let Tally { won, drawn, lost, slowest_move } = tallies.into_inner()?.into_iter().sum();
    outln!(
        "won {won}, drawn {drawn}, lost {lost}; the first player's slowest move took {} ms",
        slowest_move.as_millis()
    );
    Ok(())
}

/// Plays a pair of games from each of `openings`, in parallel, and returns the total.
pub fn play_pairs(contest: &Match, openings: &[Game]) -> Fallible<Tally> {
    let pairs = openings.par_iter().enumerate();
    pairs.map(|(number, opening)| contest.play_pair(opening, number as u64)).sum()
}

/// Parses a player argument: a difficulty, a sparring player's name or a program's path.
fn entrant(name: &str) -> Fallible<Box<dyn Entrant>> {
    let contestant = match (name, name.parse().ok().and_then(Difficulty::new)) {
        (_, Some(level)) => Contestant::Search(level),
        ("casual", _) => Contestant::Casual,
        ("pusher", _) => Contestant::Pusher,
        ("beginner", _) => Contestant::Beginner,
        ("regular", _) => Contestant::Regular,
        (path, _) => return program(path),
    };
    Ok(Box::new(contestant))
}

fn program(path: &str) -> Fallible<Box<dyn Entrant>> {
    let found = fs::canonicalize(path).map_err(|error| format!("{path} is no player: {error}"))?;
    Ok(if is_build(path) { Box::new(Build(found)) } else { Box::new(Program(found)) })
}

fn is_build(path: &str) -> bool {
    Path::new(path).file_name().is_some_and(|name| name.to_string_lossy().starts_with("lab"))
}
