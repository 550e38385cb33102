//! Tests of the library through its public API. None depends on the speed of the machine.
//!
//! This file holds the shared helpers, and `brute.rs` the reference solver.
#![cfg(test)]

mod board;
mod brute;
mod coach;
mod files;
mod levels;
mod notation;
mod puzzles;
mod reasons;
mod search;
mod ultimate;

use std::time::Duration;

use tictactoe::coach::{Analysis, Coach, ReviewedMove, Tip};
use tictactoe::lab::{Contestant, Match, Tally};
use tictactoe::variant::{self, Variant};
use tictactoe::{Game, Limits, Mark, Position, Rules};

/// Returns limits with no time limit, for a search that terminates by itself.
fn no_limits() -> Limits {
    Limits::new(Duration::MAX)
}

/// Plays `games` seeded games with alternating sides, and returns the first contestant's results.
fn play_match(variant: impl Into<Variant>, [first, second]: [Contestant; 2], games: u64) -> Tally {
    let contest = Match { entrants: [&first, &second], limits: no_limits() };
    let opening = variant::Game::new(variant.into(), Mark::X);
    (0..games / 2).map(|pair| contest.play_pair(&opening, pair).unwrap()).sum()
}

fn rules(cols: usize, rows: usize, length: usize) -> Rules {
    Rules::new(cols, rows).unwrap().with_win_length(length).unwrap()
}

fn position(text: &str) -> Game {
    let position: Position = text.parse().unwrap();
    Game::from_position(&position, position.rules()).unwrap()
}

fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Mark::X);
    for name in moves.split(' ') {
        game.play(rules.parse_cell(name).unwrap()).unwrap();
    }
    game
}

fn analyze(game: &Game, limits: &Limits) -> Analysis {
    Coach::default().analyze(&game.clone().into(), limits)
}

fn tip(game: &Game, limits: &Limits) -> Option<Tip> {
    Coach::default().tip(&game.clone().into(), limits)
}

fn review(
    game: &Game,
    limits: &Limits,
    progress: impl FnMut(u8) + Send,
) -> Option<Vec<ReviewedMove>> {
    Coach::default().review(&game.clone().into(), limits, progress)
}

/// Returns the coach's tip within 300,000 nodes, for a position whose verdict can be proven even
/// though not all of its moves can.
fn quick_tip(game: &Game) -> Option<Tip> {
    tip(game, &no_limits().with_nodes(300_000))
}
