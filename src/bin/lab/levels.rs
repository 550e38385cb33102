//! The `levels` subcommand: measures the difficulty levels in seeded games, with the sides
//! alternating.

use std::time::Duration;

use clap::ValueEnum;
use rayon::prelude::*;
use tictactoe::ai::Difficulty;
use tictactoe::lab::Contestant::{
    self, Beginner, Casual, Checklist, Pusher, Random, Regular, Search,
};
use tictactoe::lab::{Fallible, Match, Tally};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

use crate::arena::play_pairs;
use crate::square;

const GAMES_3X3: usize = 20_000;
const GAMES: usize = 400;
/// The number of games in a match at the highest levels, whose searches are slow.
const GAMES_AT_THE_TOP: usize = 40;
/// The time for each move when difficulty 100 plays the Hard difficulty.
const TIME_AT_THE_TOP: Duration = Duration::from_millis(50);
/// The time for each move when difficulty 100 plays difficulty 95. It is the game's default
/// `think_time`.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The side lengths of the larger boards to measure.
const SIDES: [usize; 4] = [5, 6, 9, 15];

/// A constructor of a computer player at a given difficulty.
type Computer = fn(Difficulty) -> Contestant;

#[derive(clap::Args)]
pub struct Arguments {
    /// The measurements to run. The default is all of them
    parts: Vec<Part>,
}

/// The measurements that the `levels` subcommand can run.
#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Both strategies against a casual player on 3x3, and perfect play against random play
    Classic,
    /// The search strategy against the sparring players on larger boards
    Rows,
    /// The rules strategy against the sparring players on larger boards
    Rules,
    /// Every fifth difficulty from 5 to 85 against the one five points below
    Ruler,
    /// Difficulties 90, 95 and 100 against the one five points below
    Summit,
    /// The search strategy against the sparring players at Ultimate
    Ultimate,
    /// Difficulty 100 against hard, on the larger boards and at Ultimate
    Top,
}

pub fn run(Arguments { parts }: &Arguments) -> Fallible<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Classic => classic()?,
            Part::Rows => rows(Search)?,
            Part::Rules => rows(Checklist)?,
            Part::Ruler => adjacent_levels(&(5..=85).step_by(5).collect::<Vec<_>>(), GAMES)?,
            Part::Summit => adjacent_levels(&[90, 95, 100], GAMES_AT_THE_TOP)?,
            Part::Ultimate => sparring("Ultimate", Variant::Ultimate, &[Casual, Regular], Search)?,
            Part::Top => top()?,
        }
        outln!("");
    }
    Ok(())
}

fn duel(
    variant: Variant,
    [first, second]: [Contestant; 2],
    games: usize,
    time: Duration,
) -> Fallible<Tally> {
    let contest = Match { entrants: [&first, &second], limits: Limits::new(time) };
    play_pairs(&contest, &vec![Game::new(variant, Mark::X); games / 2])
}

fn level(dial: u8) -> Fallible<Difficulty> {
    Ok(Difficulty::new(dial).ok_or("it is not on the dial")?)
}

fn classic() -> Fallible<()> {
    let dials = [0, 10, 20, 30, 40, 50, 60, 70, 75, 80, 90, 100];
    outln!("3x3, {GAMES_3X3} games each: the share that a casual player wins at {dials:?}");
    for (name, computer) in [("search", Search as Computer), ("rules", Checklist)] {
        out!("{name}");
        for dial in dials {
            let players = [Casual, computer(level(dial)?)];
            out!("\t{:.1}", duel(square(3)?, players, GAMES_3X3, Duration::MAX)?.win_rate());
        }
        outln!("");
    }
    let perfect = Search(Difficulty::PERFECT);
    let contest = Match { entrants: [&perfect, &Random], limits: Limits::new(Duration::MAX) };
    for seat in Mark::ALL {
        let play = |seed| contest.play(&Game::default(), seat, seed);
        let tally = (0..GAMES_3X3 as u64).into_par_iter().map(play).sum::<Fallible<Tally>>()?;
        outln!("perfect as {seat} beats a random player in {:.1}%", tally.win_rate());
    }
    Ok(())
}

fn rows(computer: Computer) -> Fallible<()> {
    for side in SIDES {
        sparring(&format!("{side}x{side}"), square(side)?, &[Pusher, Beginner, Regular], computer)?;
    }
    Ok(())
}

fn sparring(
    name: &str,
    variant: Variant,
    players: &[Contestant],
    computer: Computer,
) -> Fallible<()> {
    outln!("{name}, {GAMES} games each: the score against easy, medium and hard");
    for &player in players {
        out!("{:8}", format!("{player:?}"));
        for level in [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD] {
            out!(
                "\t{:.1}",
                duel(variant, [player, computer(level)], GAMES, Duration::MAX)?.score()
            );
        }
        outln!("");
    }
    Ok(())
}

/// Prints the score of each difficulty in `dials` against the one five points below it, over
/// `games` games on 15x15 and at Ultimate.
fn adjacent_levels(dials: &[u8], games: usize) -> Fallible<()> {
    outln!("{games} games each: the score of {dials:?} against five points below");
    for (name, variant) in [("15x15", square(15)?), ("Ultimate", Variant::Ultimate)] {
        out!("{name:8}");
        for &dial in dials {
            let players = [level(dial)?, level(dial - 5)?].map(Search);
            let time = if dial == 100 { USUAL_TIME } else { Duration::MAX };
            out!("\t{:.1}", duel(variant, players, games, time)?.score());
        }
        outln!("");
    }
    Ok(())
}

fn top() -> Fallible<()> {
    outln!(
        "{GAMES_AT_THE_TOP} games each, {TIME_AT_THE_TOP:?} a move: the top's score against hard"
    );
    let players = [Difficulty::PERFECT, Difficulty::HARD].map(Search);
    let play = |variant| duel(variant, players, GAMES_AT_THE_TOP, TIME_AT_THE_TOP);
    for side in SIDES {
        outln!("{side}x{side}\t{:.0}", play(square(side)?)?.score());
    }
    outln!("Ultimate\t{:.0}", play(Variant::Ultimate)?.score());
    Ok(())
}
