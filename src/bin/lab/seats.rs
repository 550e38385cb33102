//! The `seats` subcommand: measures the advantage of moving first, as the difference between the
//! computer difficulties against which a player scores 50% when moving first and second.

use std::time::Duration;

use rayon::prelude::*;
use tictactoe::ai::Difficulty;
use tictactoe::lab::Contestant::{self, Beginner, Casual, Regular, Search};
use tictactoe::lab::{Fallible, Match, Tally};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark, Rules};

use crate::square;

/// The number of games played at each difficulty tried when bisecting for the one against which a
/// player scores 50%.
const GAMES: u64 = 400;
/// The highest difficulty tried when bisecting for the one against which a player scores 50%. Above
/// it the computer searches for too long, and only a flawless player scores 50% against it.
const HIGHEST_DIAL: u8 = 80;

pub fn run() -> Fallible<()> {
    let levels = [Search(Difficulty::EASY), Search(Difficulty::MEDIUM)];
    let with_levels = |others: &[Contestant]| [&levels, others].concat();
    let mut boards = vec![
        (square(3)?, with_levels(&[Casual])),
        (Rules::default().with_misere(true).into(), with_levels(&[])),
    ];
    for side in [5, 6, 9, 15] {
        boards.push((square(side)?, with_levels(&[Beginner, Regular])));
    }
    boards.push((Variant::Ultimate, with_levels(&[Casual, Regular])));
    outln!("the dial that each player holds to an even score, opening and replying");
    for (variant, players) in boards {
        out!("{}{}", variant.spelling(), if variant.is_misere() { " misere" } else { "" });
        let mut gaps = 0;
        for &player in &players {
            let opening = even_dial(variant, player, Mark::X)?;
            let replying = even_dial(variant, player, Mark::O)?;
            gaps += i32::from(opening) - i32::from(replying);
            out!("\t{opening} {replying}");
        }
        outln!("\tadvantage {:.1}", f64::from(gaps) / 2.0 / players.len() as f64);
    }
    Ok(())
}

/// Returns the lowest computer difficulty against which `player`, playing the mark `seat`, scores
/// no more than 50%. X moves first.
fn even_dial(variant: Variant, player: Contestant, seat: Mark) -> Fallible<u8> {
    let (mut low, mut high) = (0, HIGHEST_DIAL);
    while low < high {
        let dial = low.midpoint(high);
        let computer = Search(Difficulty::new(dial).ok_or("it is not on the dial")?);
        let contest = Match { entrants: [&player, &computer], limits: Limits::new(Duration::MAX) };
        let play = |seed| contest.play(&Game::new(variant, Mark::X), seat, seed);
        let tally = (0..GAMES).into_par_iter().map(play).sum::<Fallible<Tally>>()?;
        if tally.score() > 50.0 {
            low = dial + 1;
        } else {
            high = dial;
        }
    }
    Ok(low)
}
