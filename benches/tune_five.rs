//! Fits the engine's weights by self-play at five in a row, and prints them for
//! `src/search/engine/weights.rs`: `cargo bench --bench tune_five -- ROUNDS GAMES FIRST_SEED`.

#![expect(dead_code, unused_imports, reason = "only the engine is used")]

// The tuner needs the library's private parts, so it is built from the same files.
#[path = "../src/ai/mod.rs"]
mod ai;
#[path = "../src/board/mod.rs"]
mod board;
#[path = "../src/search/mod.rs"]
mod search;
mod tuning;

use std::time::Duration;

use board::{Cell, Game, Mark, Rules};
use search::engine::field::{Field, GRAIN};
use search::engine::moves::Situation;
use search::engine::points::point_of;
use search::engine::weights::WEIGHTS;
use search::engine::worth::{PAIRS, Weights, Worths, pairs};
use search::engine::{Engine, Memory};
use search::{Clock, Limits, Verdict};
use tuning::Sample;

const STEPS: u64 = 4_000;
/// The score, and the priority, for odds of e to 1.
const SCORE_UNIT: f32 = 200.0;
const PRIORITY_UNIT: f32 = 200.0;

/// Who wins from a position, or else that its best move beats another.
enum Lesson {
    Score(Sample),
    Order(Sample),
}

fn sample(features: &[f32], target: f32) -> Sample {
    Sample {
        features: (0..).zip(features.iter().copied()).filter(|feature| feature.1 != 0.0).collect(),
        target,
    }
}

fn score_features(field: &Field, cells: &[Cell]) -> Vec<f32> {
    let mut features = vec![0.0; 2 * PAIRS + 1];
    for (role, sign) in [1.0, -1.0].into_iter().enumerate() {
        let all = cells
            .iter()
            .flat_map(|&cell| pairs(field.shapes(point_of(cell), field.mover() ^ role)));
        // Four dead shapes must count for nothing.
        all.filter(|&pair| pair > 0).for_each(|pair| features[role * PAIRS + pair] += sign);
    }
    features[2 * PAIRS] = 1.0;
    features
}

fn order_features(field: &Field, better: Cell, worse: Cell) -> Vec<f32> {
    let mut features = vec![0.0; 2 * PAIRS + 12];
    for (point, sign) in [(point_of(better), 1.0), (point_of(worse), -1.0)] {
        for role in 0..2 {
            for pair in pairs(field.shapes(point, field.mover() ^ role)) {
                features[role * PAIRS + pair] += sign;
            }
            features[2 * PAIRS + 6 * role + field.nearness(point)[role]] += sign;
        }
    }
    features
}

/// A position just off the game's path. Most that a search must score are of that kind, with
/// threats lying about that good play would never have left.
fn side_road(
    game: &Game,
    chance: &mut ai::Context,
    memory: &mut Memory,
    worths: &Worths,
) -> Option<Sample> {
    let mut game = game.clone();
    for _ in 0..=chance.random_u64() % 3 {
        let (mut cells, field): (Vec<_>, _) =
            (game.legal_moves().collect(), Field::new(&game, worths));
        cells.sort_by_cached_key(|&cell| -field.priority(point_of(cell)));
        game.play(chance.pick(cells.get(..12)?)?).ok()?;
    }
    let (cells, mut field): (Vec<_>, _) = (game.legal_moves().collect(), Field::new(&game, worths));
    let features = (game.outcome().is_none() && matches!(field.situation(), Situation::Quiet))
        .then(|| score_features(&field, &cells))?;
    let choice = Engine::with_worths(&game, memory, worths).choose(
        &cells,
        true,
        Clock::unlimited().with_steps(STEPS / 2),
    );
    let Some(win) = choice.proofs.iter().find(|spot| spot.verdict.value() == Some(1)) else {
        return Some(sample(
            &features,
            choice.guess.map_or(0.0, |_| tuning::chance(choice.score as f32 / SCORE_UNIT)),
        ));
    };
    // The search finds a win by fours for itself.
    field.play(point_of(win.cell));
    matches!(field.situation(), Situation::Threatened).then(|| sample(&features, 1.0))
}

/// A game from a random opening. A position's target is its next few searches, and the result.
fn play(seed: u64, worths: &Worths) -> Option<Vec<Lesson>> {
    let mut chance = ai::Context::new(seed, Limits::new(Duration::ZERO));
    let mut memory = Memory::default();
    let mut game = Game::new(Rules::new(15, 15).ok()?, Mark::X);
    let [row, col] = [(); 2].map(|()| 1 + chance.random_u64() as usize % 7);
    for _ in 0..3 + seed % 4 {
        let _ = game.play(Cell::new(
            row + chance.random_u64() as usize % 7,
            col + chance.random_u64() as usize % 7,
        )?);
    }
    let mut lessons = Vec::new();
    let mut path = Vec::new();
    let mut outlook = 0.5;
    while game.outcome().is_none() && game.moves().len() < 110 {
        let (mut cells, field): (Vec<_>, _) =
            (game.legal_moves().collect(), Field::new(&game, worths));
        if cells.iter().any(|&cell| game.board().makes_line(cell, game.to_move())) {
            outlook = 1.0;
            break;
        }
        let choice = Engine::with_worths(&game, &mut memory, worths).choose(
            &cells,
            true,
            Clock::unlimited().with_steps(STEPS),
        );
        let win = choice.proofs.iter().find(|spot| spot.verdict.value() == Some(1));
        let Some(best) = win.map(|spot| spot.cell).or(choice.guess) else {
            outlook = 0.0;
            break;
        };
        let is_quiet = matches!(field.situation(), Situation::Quiet);
        let features = is_quiet.then(|| score_features(&field, &cells));
        lessons.extend(
            (0..4)
                .filter_map(|_| side_road(&game, &mut chance, &mut memory, worths))
                .map(Lesson::Score),
        );
        cells.sort_by_key(|&cell| -field.priority(point_of(cell)));
        for rank in (0..8)
            .map(|tier| (chance.random_u64() as usize % (2 << tier)) % cells.len())
            .filter(|_| is_quiet)
        {
            lessons.push(Lesson::Order(sample(&order_features(&field, best, cells[rank]), 1.0)));
        }
        if win.is_some() {
            // The search finds a short win by itself, so the estimate need not learn it.
            let is_long = matches!(win?.verdict, Verdict::Win(4..));
            lessons.extend(
                features.filter(|_| is_long).map(|features| Lesson::Score(sample(&features, 1.0))),
            );
            outlook = 1.0;
            break;
        }
        path.push((features, is_quiet.then(|| tuning::chance(choice.score as f32 / SCORE_UNIT))));
        game.play(best).ok()?;
    }
    for (features, estimate) in path.into_iter().rev() {
        outlook = estimate.map_or(1.0 - outlook, |estimate| 0.2 * estimate + 0.8 * (1.0 - outlook));
        lessons.extend(features.map(|features| Lesson::Score(sample(&features, outlook))));
    }
    Some(lessons)
}

/// Fits whole numbers, of which `unit` stands for odds of e to 1.
fn fit(weights: Vec<&mut i16>, unit: f32, samples: &[Sample], inertia: f64) {
    let mut fitted: Vec<_> = weights.iter().map(|weight| f32::from(**weight) / unit).collect();
    let [before, after] = tuning::fit(&mut fitted, samples, inertia);
    eprintln!("{} samples: squared error {before:.4}, then {after:.4}", samples.len());
    weights
        .into_iter()
        .zip(fitted)
        .for_each(|(weight, fitted)| *weight = (fitted * unit).round() as i16);
}

fn print_triangles(name: &str, tables: &[[i16; PAIRS]; 2]) {
    let row = |table: &[i16], shape: usize| {
        table[shape * (shape + 1) / 2..][..=shape]
            .iter()
            .map(|weight| format!("{weight:5},"))
            .collect::<Vec<_>>()
            .concat()
    };
    let [first, second] = tables.map(|table| {
        (0..12).map(|shape| row(&table, shape)).collect::<Vec<_>>().join("\n        ")
    });
    println!("    {name}: [[\n        {first}\n    ], [\n        {second}\n    ]],");
}

fn main() {
    let mut weights = WEIGHTS;
    let games = tuning::argument(1, 2_000);
    let first = tuning::argument(2, 0);
    let mut scores = Vec::new();
    let mut orders = Vec::new();
    for round in 0..tuning::argument(0, 4) {
        let worths = Worths::new(weights.clone());
        // Older games were played less well, so half of them go each round.
        scores.drain(..scores.len() / 2);
        orders.drain(..orders.len() / 2);
        for lesson in tuning::gather(first + round * games..first + (round + 1) * games, |seed| {
            play(seed, &worths).unwrap_or_default()
        }) {
            match lesson {
                Lesson::Score(sample) => scores.push(sample),
                Lesson::Order(sample) => orders.push(sample),
            }
        }
        let Weights { score, tempo, priority, nearness } = &mut weights;
        fit(
            score.as_flattened_mut().iter_mut().chain([tempo]).collect(),
            SCORE_UNIT * GRAIN as f32,
            &scores,
            30.0,
        );
        fit(
            priority.as_flattened_mut().iter_mut().chain(nearness.as_flattened_mut()).collect(),
            PRIORITY_UNIT,
            &orders,
            20.0,
        );
    }
    print_triangles("score", &weights.score);
    print_triangles("priority", &weights.priority);
    println!("    tempo: {},\n    nearness: {:?},", weights.tempo, weights.nearness);
}
