//! The `reviews` subcommand: compares the default review with one that searches ten times the
//! nodes.

use std::time::Duration;

use rayon::prelude::*;
use tictactoe::Limits;
use tictactoe::ai::{Context, Difficulty};
use tictactoe::coach::{Coach, Grade, ReviewedMove};
use tictactoe::lab::{Contestant, Entrant, Fallible};
use tictactoe::variant::{Game, Variant};

use crate::{GameName, openings};

/// The default `think_time`. A review's node budget is proportional to it.
const THINK_TIME: Duration = Duration::from_secs(1);
/// The factor by which the reference review's budget exceeds the default.
const LONGER: u32 = 10;
/// The difficulties from which the players of the reviewed games are drawn. They are high enough
/// that their mistakes take a search to find.
const LEVELS: [u8; 5] = [65, 70, 75, 80, 85];
/// The loss of winning chances, in percentage points, from which the default review should grade a
/// move a mistake or worse. The loss is measured by a review with a larger node budget.
const BIG_LOSS: u8 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    game: GameName,
    /// The number of games
    games: u32,
    /// The random seed of the first game. Each later game adds one
    first_seed: u32,
}

/// One move, as judged by the default game review and by one with a larger node budget.
struct Opinions {
    default: ReviewedMove,
    longer: ReviewedMove,
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let variant = arguments.game.variant()?;
    let first = u64::from(arguments.first_seed);
    let seeds = first..first + u64::from(arguments.games);
    let games: Vec<_> =
        seeds.into_par_iter().map(|seed| compare(variant, seed)).collect::<Fallible<_>>()?;
    let moves: Vec<_> = games.iter().flatten().collect();
    let is_blamed = |one: &Opinions| one.default.grade() >= Grade::Mistake;
    let print_share = |label: &str, among: fn(&Opinions) -> bool, counts: fn(&Opinions) -> bool| {
        let all = moves.iter().filter(|one| among(one));
        outln!("{label}: {} of {}", all.clone().filter(|one| counts(one)).count(), all.count());
    };
    outln!("moves: {}", moves.len());
    print_share(
        &format!("moves that lose {BIG_LOSS} points or more, graded mistake or blunder"),
        |one| one.longer.chances_lost() >= BIG_LOSS,
        is_blamed,
    );
    print_share("mistakes and blunders that the longer review calls good", is_blamed, |one| {
        one.longer.grade() == Grade::Good
    });
    Ok(())
}

/// Plays a game from a balanced random opening. Returns each move after that opening, as judged by
/// the default review and by one with a larger node budget.
fn compare(variant: Variant, seed: u64) -> Fallible<Vec<Opinions>> {
    let opening = openings::even(variant, seed);
    let game = play_out(opening.clone(), seed)?;
    let review = |time| Coach::default().review(&game, &Limits::new(time), |_| ());
    let default = review(THINK_TIME).ok_or("no review")?;
    let longer = review(THINK_TIME * LONGER).ok_or("no review")?;
    let both = default.into_iter().zip(longer).skip(opening.moves().len());
    Ok(both.map(|(default, longer)| Opinions { default, longer }).collect())
}

fn play_out(mut game: Game, seed: u64) -> Fallible<Game> {
    let mut context = Context::new(seed, Limits::new(THINK_TIME));
    let mut new_player = || {
        let level = context.pick(&LEVELS).and_then(Difficulty::new).ok_or("no such level")?;
        Contestant::Search(level).player(game.variant())
    };
    let mut players = [new_player()?, new_player()?];
    while game.outcome().is_none() {
        let cell = players[game.moves().len() % 2](&game, &mut context)?;
        game.play(cell)?;
    }
    Ok(game)
}
