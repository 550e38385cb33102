//! Self-play at Ultimate, for `src/ultimate/weights.rs`.

use std::time::Duration;

use tictactoe::ai::Context;
use tictactoe::train::ultimate::{Searcher, WEIGHTS, Weights, features, has_winning_move};
use tictactoe::ultimate::Game;
use tictactoe::{Limits, Mark};

use crate::regression::{self, Sample, sigmoid};
use crate::schedule::Schedule;

pub const SCHEDULE: Schedule = Schedule { rounds: 3, games: 10_000, first_seed: 0 };
const NODES_PER_MOVE: u64 = 1_500;

pub fn train(schedule: Schedule) {
    let mut weights = WEIGHTS;
    for round in 0..schedule.rounds {
        let games = schedule.play_round(round, |seed| play(seed, &weights).unwrap_or_default());
        let samples: Vec<_> = games.into_iter().flatten().collect();
        regression::fit(weights.as_flattened_mut(), &samples, 5.0);
    }
    for phase in weights {
        println!("    [");
        for row in phase.chunks(7) {
            let row: Vec<_> = row.iter().map(|weight| format!("{weight:6.3},")).collect();
            println!("        {}", row.join(" "));
        }
        println!("    ],");
    }
}

/// A game from a random opening. Each position's target is half its search and half the result.
fn play(seed: u64, weights: &Weights) -> Option<Vec<Sample>> {
    let mut context = Context::new(seed, Limits::new(Duration::ZERO));
    let mut game = Game::new(Mark::X);
    for _ in 0..4 + seed % 12 {
        let moves: Vec<_> = game.legal_moves().collect();
        game.play(context.pick(&moves)?).ok()?;
    }
    let mut searcher = Searcher::new(weights);
    let mut samples = Vec::new();
    while !has_winning_move(&game)
        && let Some(found) = searcher.search(&game, NODES_PER_MOVE)
    {
        samples.push(Sample::new(&features(&game), sigmoid(found.log_odds)));
        game.play(found.best).ok()?;
    }
    // For the side to move.
    let mut result = if has_winning_move(&game) { 1.0 } else { 0.5 };
    for sample in samples.iter_mut().rev() {
        result = 1.0 - result;
        sample.target = sample.target.midpoint(result);
    }
    Some(samples)
}
