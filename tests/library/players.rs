//! Reference opponents and seeded matches, for the tests and the `levels` benchmark.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Random, Strategy};
use tictactoe::{Cell, Game, Limits, Mark, Outcome, Rules};

pub const LEVELS: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::EASY),
    ("medium", Difficulty::MEDIUM),
    ("hard", Difficulty::HARD),
    ("perfect", Difficulty::PERFECT),
];

/// The cells on which `mark` would make a line.
pub fn finishing_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    game.legal_moves().filter(|&cell| game.board().makes_line(cell, mark)).collect()
}

/// Wins if it can, else blocks, else plays at random.
pub struct Casual;

impl Strategy for Casual {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        forced(game, context).or_else(|| Random.choose(game, context))
    }
}

/// A win, or else a block.
fn forced(game: &Game, context: &mut Context) -> Option<Cell> {
    let us = game.to_move();
    context.pick(&finishing_cells(game, us)).or_else(|| context.pick(&finishing_cells(game, !us)))
}

/// The share of games, in percent, that the first player won and lost.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub won: f64,
    pub lost: f64,
}

impl Tally {
    /// A draw counts as half a win.
    pub fn score(self) -> f64 {
        50.0 + (self.won - self.lost) / 2.0
    }
}

/// Plays `games` seeded games, in which the first player takes each of `seats` in turn. X opens.
pub fn duel(
    rules: Rules,
    [first, second]: [&mut dyn Strategy; 2],
    seats: &[Mark],
    games: usize,
    time: Duration,
) -> Tally {
    let mut tally = Tally { won: 0.0, lost: 0.0 };
    for (seed, &seat) in seats.iter().cycle().take(games).enumerate() {
        let mut context = Context::new(seed as u64, Limits::new(time));
        let mut game = Game::new(rules, Mark::X);
        loop {
            let chosen = if game.to_move() == seat {
                first.choose(&game, &mut context)
            } else {
                second.choose(&game, &mut context)
            };
            let Some(cell) = chosen else { break };
            assert_eq!(game.play(cell), Ok(()));
        }
        match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == seat => tally.won += 1.0,
            Some(_) => tally.lost += 1.0,
            None => assert!(game.outcome().is_some(), "a player gave up in mid-game"),
        }
    }
    let percent = |count| 100.0 * count / games as f64;
    Tally { won: percent(tally.won), lost: percent(tally.lost) }
}
