//! Measures the difficulty levels: `cargo bench --bench levels`.

#[path = "../tests/library/players.rs"]
mod players;
#[path = "../tests/library/ultimate_players.rs"]
mod ultimate_players;

use std::time::Duration;

use players::{Beginner, Casual, LEVELS, duel};
use tictactoe::ai::{Checklist, Difficulty, Random, Search, Strategy};
use tictactoe::{Mark, Rules, RulesError};

const GAMES_3X3: usize = 20_000;
const GAMES: usize = 100;
const TIME: Duration = Duration::from_millis(100);

const GAMES_ULTIMATE: usize = 200;
const TIME_ULTIMATE: Duration = Duration::from_millis(20);

/// An argument of `ultimate` or `rows` runs only that half.
fn main() -> Result<(), RulesError> {
    let is_given = |name: &str| std::env::args().any(|argument| argument == name);
    if !is_given("rows") {
        ultimate();
    }
    if !is_given("ultimate") {
        rows()?;
    }
    Ok(())
}

fn ultimate() {
    println!("Ultimate, {GAMES_ULTIMATE} games each, {TIME_ULTIMATE:?} a move: score (won-lost)");
    let [easy, medium, hard, perfect] = LEVELS.map(|(_, level)| Some(level));
    for (name, levels) in [
        ("casual v easy", [None, easy]),
        ("medium v easy", [medium, easy]),
        ("hard v medium", [hard, medium]),
        ("perfect v hard", [perfect, hard]),
    ] {
        let tally = ultimate_players::duel(levels, GAMES_ULTIMATE, TIME_ULTIMATE);
        println!("{name}\t{:.0}% ({:.1}-{:.1})", tally.score(), tally.won, tally.lost);
    }
}

fn rows() -> Result<(), RulesError> {
    let classic = Rules::default();
    let casual_wins = |computer: &mut dyn Strategy| {
        duel(classic, [&mut Casual, computer], &Mark::ALL, GAMES_3X3, TIME).won
    };
    println!("3x3, {GAMES_3X3} games each: the share that a casual player wins");
    println!("dial\tsearch\trules");
    for level in
        [0, 10, 20, 30, 40, 50, 60, 70, 75, 80, 90, 100].into_iter().filter_map(Difficulty::new)
    {
        let search = casual_wins(&mut Search::new(level));
        let rules = casual_wins(&mut Checklist::new(level));
        println!("{}\t{search:.1}%\t{rules:.1}%", level.dial());
    }
    for seat in Mark::ALL {
        let mut perfect = Search::new(Difficulty::PERFECT);
        let tally = duel(classic, [&mut perfect, &mut Random], &[seat], GAMES_3X3, TIME);
        println!("perfect as {seat} beats a random player in {:.1}%", tally.won);
    }

    println!("\n{GAMES} games each, {TIME:?} a move: score (won-lost) against the level below");
    println!("board\t\tmedium\t\thard\t\tperfect\t\tbeginner v easy");
    for (side, misere) in [(3, false), (3, true), (5, false), (6, false), (9, false), (15, false)] {
        print!("{side}x{side}\t{}", if misere { "misere" } else { "" });
        let rules = Rules::new(side, side)?.with_misere(misere);
        for pair in LEVELS.windows(2) {
            let [mut lower, mut upper] = [0, 1].map(|n| Search::new(pair[n].1));
            let tally = duel(rules, [&mut upper, &mut lower], &Mark::ALL, GAMES, TIME);
            print!("\t{:.0}% ({}-{})", tally.score(), tally.won, tally.lost);
        }
        if misere {
            println!();
        } else {
            let tally = duel(
                rules,
                [&mut Beginner, &mut Search::new(Difficulty::EASY)],
                &Mark::ALL,
                GAMES,
                TIME,
            );
            println!("\t{:.0}% ({}-{})", tally.score(), tally.won, tally.lost);
        }
    }
    Ok(())
}
