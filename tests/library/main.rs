//! The library, through its public items. No test here depends on the speed of the machine.
#![cfg(test)]

mod board;
mod brute;
mod coach;
mod files;
mod levels;
mod notation;
mod players;
mod puzzles;
mod reasons;
mod search;
mod sparring;
mod ultimate;
mod ultimate_players;

use std::time::Duration;

use tictactoe::coach::{Analysis, Coach, ReviewedMove, Tip};
use tictactoe::{Game, Limits, Mark, Position, Rules};

/// Time enough that no search which can finish is cut short.
const AMPLE: Duration = Duration::from_secs(600);

fn ample() -> Limits {
    Limits::new(AMPLE)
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
    progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    Coach::default().review(&game.clone().into(), limits, progress)
}

/// For a position whose verdict can be proven, though not that of its every move. It stops at the
/// verdict, where [`tip`] would go on until the time is up.
#[expect(deprecated, reason = "only the free function stops there")]
fn quick_tip(game: &Game) -> Option<Tip> {
    tictactoe::coach::tip(game, &ample())
}
