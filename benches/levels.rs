//! Measures the difficulty levels: `cargo bench --bench levels [-- PART...]`.
//!
//! The parts are `classic`, `rows`, `rules`, `ruler`, `ultimate` and `top`. With none, all run.

#[path = "../tests/library/players.rs"]
mod players;
#[path = "../tests/library/sparring.rs"]
mod sparring;
#[path = "../tests/library/ultimate_players.rs"]
mod ultimate_players;

use std::time::Duration;

use players::{Casual, LEVELS, duel};
use sparring::Sparring;
use tictactoe::ai::{Checklist, Difficulty, Random, Search, Strategy};
use tictactoe::{Mark, Rules};
use ultimate_players::Contestant;

const GAMES_3X3: usize = 20_000;
const GAMES: usize = 400;
/// The levels below the top never use it all.
const TIME: Duration = Duration::from_secs(1);
const GAMES_AT_THE_TOP: usize = 40;
const TIME_AT_THE_TOP: Duration = Duration::from_millis(50);

fn main() {
    let parts: [(&str, &dyn Fn()); 6] = [
        ("classic", &classic),
        ("rows", &|| rows("search", Search::new)),
        ("rules", &|| rows("rules", Checklist::new)),
        ("ruler", &ruler),
        ("ultimate", &ultimate),
        ("top", &top),
    ];
    let is_named = |name: &str| std::env::args().any(|argument| argument == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    for (name, part) in parts {
        if runs_all || is_named(name) {
            part();
            println!();
        }
    }
}

fn square(side: usize) -> Rules {
    Rules::new(side, side).expect("it is a listed board")
}

/// Each point from 10 to 90, with the point ten below it.
fn steps() -> impl Iterator<Item = [Difficulty; 2]> {
    let point = |dial| Difficulty::new(dial).expect("it is on the dial");
    (10..=90).step_by(10).map(move |dial| [point(dial), point(dial - 10)])
}

fn print_row(name: &str, scores: impl Iterator<Item = f64>) {
    let scores: Vec<_> = scores.map(|score| format!("{score:.1}")).collect();
    println!("{name:24}{}", scores.join("\t"));
}

fn classic() {
    let casual_wins = |computer: &mut dyn Strategy| {
        duel(square(3), [&mut Casual, computer], &Mark::ALL, GAMES_3X3, TIME).won
    };
    let dials = [0, 10, 20, 30, 40, 50, 60, 70, 75, 80, 90, 100];
    let levels = || dials.into_iter().filter_map(Difficulty::new);
    println!("3x3, {GAMES_3X3} games each: the share that a casual player wins at {dials:?}");
    print_row("search", levels().map(|level| casual_wins(&mut Search::new(level))));
    print_row("rules", levels().map(|level| casual_wins(&mut Checklist::new(level))));
    for seat in Mark::ALL {
        let mut perfect = Search::new(Difficulty::PERFECT);
        let tally = duel(square(3), [&mut perfect, &mut Random], &[seat], GAMES_3X3, TIME);
        println!("perfect as {seat} beats a random player in {:.1}%", tally.won);
    }
}

fn rows<S: Strategy>(name: &str, computer: fn(Difficulty) -> S) {
    println!(
        "{GAMES} games each: the sparring player's score against {name} at easy, medium, hard"
    );
    for side in [5, 6, 9, 15] {
        for mut player in [Sparring::Pusher, Sparring::Beginner, Sparring::Regular] {
            let name = format!("{side}x{side} {player:?}");
            let score = |&(_, level): &(_, _)| {
                duel(square(side), [&mut player, &mut computer(level)], &Mark::ALL, GAMES, TIME)
                    .score()
            };
            print_row(&name, LEVELS[..3].iter().map(score));
        }
    }
}

fn ruler() {
    println!("{GAMES} games each: the score of 10, 20 and so on to 90 against ten points below");
    let score = |levels: [Difficulty; 2]| {
        let [mut upper, mut lower] = levels.map(Search::new);
        duel(square(15), [&mut upper, &mut lower], &Mark::ALL, GAMES, TIME).score()
    };
    print_row("15x15", steps().map(score));
}

fn ultimate() {
    let score = |contestants| ultimate_players::duel(contestants, GAMES, TIME).score();
    println!("Ultimate, {GAMES} games each: against easy, medium and hard, and then the ruler");
    for player in [Contestant::Casual, Contestant::Regular] {
        let against = |&(_, level): &(_, _)| score([player, Contestant::Computer(level)]);
        print_row(&format!("{player:?}"), LEVELS[..3].iter().map(against));
    }
    print_row("Ruler", steps().map(|levels| score(levels.map(Contestant::Computer))));
}

fn top() {
    println!(
        "{GAMES_AT_THE_TOP} games each, {TIME_AT_THE_TOP:?} a move: the top's score against hard"
    );
    let levels = [Difficulty::PERFECT, Difficulty::HARD];
    for side in [5, 6, 9, 15] {
        let [mut top, mut hard] = levels.map(Search::new);
        let tally = duel(
            square(side),
            [&mut top, &mut hard],
            &Mark::ALL,
            GAMES_AT_THE_TOP,
            TIME_AT_THE_TOP,
        );
        println!("{side}x{side}\t{:.0}", tally.score());
    }
    let tally =
        ultimate_players::duel(levels.map(Contestant::Computer), GAMES_AT_THE_TOP, TIME_AT_THE_TOP);
    println!("Ultimate\t{:.0}", tally.score());
}
