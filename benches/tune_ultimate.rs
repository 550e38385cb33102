//! Fits Ultimate's weights by self-play, and prints them for `src/ultimate/weights.rs`:
//! `cargo bench --bench tune_ultimate -- ROUNDS GAMES`.

#![expect(dead_code, unused_imports, reason = "only the search is used")]

// The tuner needs the library's private parts, so it is built from the same files.
#[path = "../src/ai/mod.rs"]
mod ai;
#[path = "../src/board/mod.rs"]
mod board;
#[path = "../src/search/mod.rs"]
mod search;
mod tuning;
#[path = "../src/ultimate/mod.rs"]
mod ultimate;

use std::time::Duration;

use search::{Clock, Limits, Verdict};
use tuning::Sample;
use ultimate::features::{FEATURES, Weights, features};
use ultimate::search::{Search, UNIT};
use ultimate::state::State;
use ultimate::weights::WEIGHTS;

const STEPS: u64 = 1_500;

/// A game from a random opening. Each position's target is half its search and half the result.
fn play(seed: u64, weights: &Weights) -> Vec<Sample> {
    let mut chance = ai::Context::new(seed, Limits::new(Duration::ZERO));
    let mut state = State::START;
    let mut search = Search::new(weights);
    let mut samples = Vec::new();
    for _ in 0..4 + seed % 12 {
        state = chance
            .pick(&state.moves().collect::<Vec<_>>())
            .map_or(state, |played| state.after(played));
    }
    let mut result = 0.5;
    while let Some(&best) =
        search.rank(&state, state.moves(), &mut Clock::unlimited().with_steps(STEPS)).first()
    {
        if best.verdict() != Verdict::Unproven {
            result = f32::from(best.score > 0);
        }
        if state.winning_move().is_some() {
            break;
        }
        let (values, lateness) = features(&state);
        let features = (0..)
            .zip(values.into_iter().chain(values.map(|value| value * lateness)))
            .filter(|feature| feature.1 != 0.0)
            .collect();
        samples.push(Sample { features, target: tuning::chance(best.score as f32 / UNIT) });
        state = state.after(best.played);
        result = 0.5;
    }
    for sample in samples.iter_mut().rev() {
        result = 1.0 - result;
        sample.target = sample.target.midpoint(result);
    }
    samples
}

fn main() {
    let mut weights = WEIGHTS;
    let games = tuning::argument(1, 10_000);
    for round in 0..tuning::argument(0, 3) {
        let samples =
            tuning::gather(round * games..(round + 1) * games, |seed| play(seed, &weights));
        let [before, after] = tuning::fit(weights.as_flattened_mut(), &samples, 5.0);
        eprintln!(
            "{} positions, {} weights: squared error {before:.4}, then {after:.4}",
            samples.len(),
            2 * FEATURES
        );
    }
    for phase in weights {
        let rows: Vec<_> = phase
            .chunks(7)
            .map(|row| {
                row.iter().map(|weight| format!("{weight:6.3},")).collect::<Vec<_>>().join(" ")
            })
            .collect();
        println!("    [\n        {}\n    ],", rows.join("\n        "));
    }
}
