//! Matches of paired games, on every core.

use std::fs;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use rayon::prelude::*;
use tictactoe::ai::{Context, Difficulty};
use tictactoe::lab::{Contestant, Entrant, Fallible, Match, Tally};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

use crate::GameName;
use crate::program::Program;

#[derive(clap::Args)]
pub struct Arguments {
    game: GameName,
    /// A point on the dial from 0 to 100, casual, pusher, beginner, regular, or a program's path
    first: String,
    second: String,
    /// A file with an opening on each line, such as `h8 i9 g7 f9`
    #[arg(long)]
    openings: Option<PathBuf>,
    /// How many openings to play, each twice with the seats swapped
    #[arg(long, default_value = "100")]
    pairs: NonZeroU64,
    /// The time for a move
    #[arg(long, default_value_t = 100)]
    millis: u64,
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let first = entrant(&arguments.first)?;
    let second = entrant(&arguments.second)?;
    let limits = Limits::new(Duration::from_millis(arguments.millis));
    let tally =
        play_pairs(&Match { entrants: [&*first, &*second], limits }, &openings(arguments)?)?;
    let Tally { won, drawn, lost, slowest_move } = tally;
    println!("score {:.1}%: won {won}, drawn {drawn}, lost {lost}", tally.score());
    println!("the first player's slowest move took {} ms", slowest_move.as_millis());
    Ok(())
}

/// Plays a pair of games from each of `openings`.
pub fn play_pairs(contest: &Match, openings: &[Game]) -> Fallible<Tally> {
    let pairs = openings.par_iter().enumerate();
    pairs.map(|(number, opening)| contest.play_pair(opening, number as u64)).sum()
}

fn entrant(name: &str) -> Fallible<Box<dyn Entrant>> {
    let contestant = match (name, name.parse().ok().and_then(Difficulty::new)) {
        (_, Some(level)) => Contestant::Search(level),
        ("casual", _) => Contestant::Casual,
        ("pusher", _) => Contestant::Pusher,
        ("beginner", _) => Contestant::Beginner,
        ("regular", _) => Contestant::Regular,
        (path, _) => return Ok(Box::new(Program::find(path)?)),
    };
    Ok(Box::new(contestant))
}

fn openings(arguments: &Arguments) -> Fallible<Vec<Game>> {
    let variant = arguments.game.variant()?;
    let pairs = arguments.pairs.get();
    let Some(path) = &arguments.openings else {
        return Ok((0..pairs).map(|seed| usual_opening(variant, seed)).collect());
    };
    let text = fs::read_to_string(path).map_err(|why| format!("{}: {why}", path.display()))?;
    let mut openings = Vec::new();
    for line in text.lines().take(pairs as usize) {
        let mut game = Game::new(variant, Mark::X);
        for name in line.split_whitespace() {
            game.play(game.parse_cell(name)?)?;
        }
        openings.push(game);
    }
    if openings.is_empty() {
        return Err(format!("{} has no openings", path.display()).into());
    }
    Ok(openings)
}

/// Four marks at random near the middle. Ultimate's is empty, since a bot cannot be given another.
fn usual_opening(variant: Variant, seed: u64) -> Game {
    let game = Game::new(variant, Mark::X);
    if variant == Variant::Ultimate {
        return game;
    }
    let mut context = Context::new(seed, Limits::new(Duration::ZERO));
    let mut cells = game.legal_moves();
    cells.retain(|cell| cell.row().abs_diff(7).max(cell.col().abs_diff(7)) <= 3);
    cells.sort_by_cached_key(|_| context.random_u64());
    cells[..4].iter().fold(game, |game, &cell| game.after(cell))
}
