//! The `chances` subcommand: checks the coach's chances and grades against self-play.

use std::ops::Range;
use std::time::Duration;

use rayon::prelude::*;
use tictactoe::ai::Context;
use tictactoe::coach::{Coach, Grade};
use tictactoe::lab::Fallible;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Limits, Mark, Outcome, Rules};

use crate::GameName;

/// The node budget for each move of self-play.
const NODES: u64 = 50_000;
/// The thinking time from which each review's node budget is derived.
const REVIEW_TIME: Duration = Duration::from_millis(100);

/// The winning chances that the coach predicted for the leading side, from 0 to 1, and the score
/// that it went on to get: 1 for a win, 0.5 for a draw and 0 for a loss.
struct Forecast {
    chances: f64,
    score: f64,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    game: GameName,
    /// The check to run
    part: Part,
    /// The number of games
    games: u32,
    /// The random seed of the first game. Each later game adds one
    first_seed: u32,
    /// Play the row game on a square board with this side, in place of 15x15
    #[arg(long)]
    side: Option<usize>,
    /// The number of marks in a row that wins on the --side board
    #[arg(long, requires = "side")]
    win_length: Option<usize>,
}

/// The checks that the `chances` subcommand can run.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// Compare the predicted chances with the results
    Odds,
    /// Count the grades that a review gives to strong moves
    Grades,
    /// Count the grades given to a move wasted in a corner (not at Ultimate)
    Corners,
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let variant = match (arguments.game, arguments.side) {
        (game, None) => game.variant()?,
        (GameName::Five, Some(side)) => {
            let rules = Rules::new(side, side)?;
            rules.with_win_length(arguments.win_length.unwrap_or(rules.win_length()))?.into()
        }
        (GameName::Ultimate, Some(_)) => return Err("Ultimate has one size".into()),
    };
    let first = u64::from(arguments.first_seed);
    let seeds = first..first + u64::from(arguments.games);
    let games = seeds.clone().into_par_iter().map(|seed| self_play(variant, seed));
    match arguments.part {
        Part::Odds => {
            let played: Vec<_> = games.collect::<Fallible<_>>()?;
            odds(&played.into_iter().flat_map(|(_, forecasts)| forecasts).collect::<Vec<_>>());
        }
        Part::Grades => {
            let played: Vec<_> = games.collect::<Fallible<_>>()?;
            grades(played.into_iter().map(|(game, _)| game))?;
        }
        Part::Corners => corners(variant, seeds)?,
    }
    Ok(())
}

/// Returns the number of random plies that start each self-play game. Ultimate needs more to put
/// either side ahead.
fn opening_moves(variant: Variant) -> usize {
    if variant == Variant::Ultimate { 16 } else { 4 }
}

/// Returns a game after a few random moves, near the centre on a big board, in which `coach` gives
/// the side to move winning chances from 25% to 75%.
fn opening(variant: Variant, seed: u64, coach: &mut Coach) -> Fallible<Game> {
    let limits = Limits::new(Duration::MAX).with_nodes(NODES / 5);
    let mut context = Context::new(seed, limits.clone());
    let middle = variant.rows() / 2;
    let is_central =
        |cell: &Cell| cell.row().abs_diff(middle).max(cell.col().abs_diff(middle)) <= 4;
    loop {
        let mut game = Game::new(variant, Mark::X);
        for _ in 0..opening_moves(variant) {
            let mut cells = game.legal_moves();
            cells.retain(is_central);
            game.play(context.pick(&cells).ok_or("no move")?)?;
        }
        let chances = coach.analyze(&game, &limits).chances;
        if chances.is_some_and(|chances| (25..=75).contains(&chances.percent())) {
            return Ok(game);
        }
    }
}

/// Plays the coach's best move for both sides after a few random moves. Returns the game and, for
/// each position with no proven result, the predicted chances with the eventual score.
fn self_play(variant: Variant, seed: u64) -> Fallible<(Game, Vec<Forecast>)> {
    let limits = Limits::new(Duration::MAX).with_nodes(NODES);
    let mut coach = Coach::default();
    let mut game = opening(variant, seed, &mut coach)?;
    let mut leads = Vec::new();
    while game.outcome().is_none() {
        let analysis = coach.analyze(&game, &limits);
        if let Some(chances) = analysis.chances.filter(|chances| !chances.is_proven()) {
            let is_ahead = chances.percent() >= 50;
            leads.push(if is_ahead {
                (game.to_move(), chances)
            } else {
                (!game.to_move(), chances.opposite())
            });
        }
        game.play(analysis.spots[0].cell)?;
    }
    let winner = game.outcome().and_then(Outcome::winner);
    let forecasts = leads.into_iter().map(|(leader, chances)| Forecast {
        chances: f64::from(chances.percent()) / 100.0,
        score: winner.map_or(0.5, |winner| f64::from(u8::from(winner == leader))),
    });
    Ok((game, forecasts.collect()))
}

/// Prints a calibration table: the mean prediction and the mean result in each band of ten percent.
fn odds(forecasts: &[Forecast]) {
    outln!("given\tpositions\tmean given\tscored");
    for from in [50, 60, 70, 80, 90] {
        let band = f64::from(from) / 100.0..f64::from(from + 10) / 100.0;
        let within: Vec<_> = forecasts.iter().filter(|one| band.contains(&one.chances)).collect();
        let mean = |of: fn(&Forecast) -> f64| {
            100.0 * within.iter().map(|one| of(one)).sum::<f64>() / within.len() as f64
        };
        let given = mean(|one| one.chances);
        let scored = mean(|one| one.score);
        outln!("{from}-{}\t{}\t\t{given:.1}\t\t{scored:.1}", from + 10, within.len());
    }
}

/// Reviews `games`, and prints each blunder and the count of each grade, ignoring the random moves
/// that start each game.
fn grades(games: impl Iterator<Item = Game>) -> Fallible<()> {
    let limits = Limits::new(REVIEW_TIME);
    let mut grades = Vec::new();
    for game in games {
        let reviewed = Coach::default().review(&game, &limits, |_| ()).ok_or("no review")?;
        for (index, played) in reviewed.iter().enumerate().skip(opening_moves(game.variant())) {
            grades.push(played.grade());
            if played.grade() == Grade::Blunder {
                let best = game.variant().cell_name(played.best.cell);
                outln!(
                    "blunder, for {best}: {}",
                    tictactoe::notation::to_line(&game.rewound(index + 1))
                );
            }
        }
    }
    print_counts(&grades);
    Ok(())
}

/// Plays a few random moves for each of `seeds`, and then wastes a move in a corner. Prints how
/// often the coach gives that move each grade.
fn corners(variant: Variant, seeds: Range<u64>) -> Fallible<()> {
    if variant == Variant::Ultimate {
        return Err("a corner is no waste at Ultimate".into());
    }
    let limits = Limits::new(REVIEW_TIME);
    let mut grades = Vec::new();
    for seed in seeds {
        let mut coach = Coach::default();
        let mut game = opening(variant, seed, &mut coach)?;
        game.play(Cell::new(0, 0).ok_or("no corner")?)?;
        grades.push(coach.judge_last_move(&game, &limits).ok_or("no review")?.grade());
    }
    print_counts(&grades);
    Ok(())
}

fn print_counts(grades: &[Grade]) {
    for grade in [Grade::Good, Grade::Slip, Grade::Mistake, Grade::Blunder] {
        outln!("{grade:?}\t{}", grades.iter().filter(|&&given| given == grade).count());
    }
}
