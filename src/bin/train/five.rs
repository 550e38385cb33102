//! Self-play at five in a row, for `src/search/engine/weights.rs`.

use std::time::Duration;

use tictactoe::ai::Context;
use tictactoe::coach::Verdict;
use tictactoe::train::five::{
    Evaluator, GRAIN, NEARNESS_STEPS, PAIRS, Position, SearchResult, Searcher, WEIGHTS, Weights,
};
use tictactoe::{Cell, Game, Limits, Mark, Rules};

use crate::regression::{self, Sample, sigmoid};
use crate::schedule::Schedule;

pub const SCHEDULE: Schedule = Schedule { rounds: 4, games: 2_000, first_seed: 0 };
const NODES_PER_MOVE: u64 = 4_000;
/// A game this long is taken for a draw.
const MOST_MOVES: usize = 110;
/// The score, and the priority, for odds of e to 1.
const SCORE_UNIT: f32 = 200.0;
const PRIORITY_UNIT: f32 = 200.0;

pub fn train(schedule: Schedule) {
    let mut weights = WEIGHTS;
    let mut samples = Samples::default();
    for round in 0..schedule.rounds {
        let evaluator = Evaluator::new(weights.clone());
        // Older games were played less well, so half of them go each round.
        samples.score.drain(..samples.score.len() / 2);
        samples.order.drain(..samples.order.len() / 2);
        let games = schedule.play_round(round, |seed| SelfPlay::new(seed, &evaluator).play(seed));
        for game in games.into_iter().flatten() {
            samples.score.extend(game.score);
            samples.order.extend(game.order);
        }
        let Weights { score, tempo, priority, nearness } = &mut weights;
        let scoring = score.as_flattened_mut().iter_mut().chain([tempo]);
        fit(scoring.collect(), SCORE_UNIT * GRAIN as f32, &samples.score, 30.0);
        let ordering = priority.as_flattened_mut().iter_mut().chain(nearness.as_flattened_mut());
        fit(ordering.collect(), PRIORITY_UNIT, &samples.order, 20.0);
    }
    print_triangles("score", &weights.score);
    print_triangles("priority", &weights.priority);
    println!("    tempo: {},\n    nearness: {:?},", weights.tempo, weights.nearness);
}

#[derive(Default)]
struct Samples {
    /// Who wins from a position.
    score: Vec<Sample>,
    /// That a position's best move beats another.
    order: Vec<Sample>,
}

/// One game, and the samples that it has given so far.
struct SelfPlay<'a> {
    evaluator: &'a Evaluator,
    searcher: Searcher<'a>,
    context: Context,
    samples: Samples,
}

impl<'a> SelfPlay<'a> {
    fn new(seed: u64, evaluator: &'a Evaluator) -> Self {
        Self {
            evaluator,
            searcher: Searcher::new(evaluator),
            context: Context::new(seed, Limits::new(Duration::ZERO)),
            samples: Samples::default(),
        }
    }

    /// A game from a random opening. A position's target is its next few searches, and the result.
    fn play(mut self, seed: u64) -> Option<Samples> {
        let mut game = self.random_opening(3 + seed % 4)?;
        // A sample for each position that was quiet, with its own search as the target.
        let mut path = Vec::new();
        // For the side to move.
        let mut result = 0.5;
        while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
            if game.legal_moves().any(|cell| game.board().makes_line(cell, game.to_move())) {
                result = 1.0;
                break;
            }
            let position = self.evaluator.position(&game);
            let sample =
                |target| position.is_quiet().then(|| score_sample(&game, &position, target));
            match self.searcher.search(&game, NODES_PER_MOVE) {
                SearchResult::Estimate { best, score } => {
                    self.sample_alternatives(&game, &position, best);
                    path.push(sample(win_chance(score)));
                    game.play(best).ok()?;
                }
                SearchResult::Win(win) => {
                    self.sample_alternatives(&game, &position, win.cell);
                    // The search finds a short win by itself, so the estimate need not learn it.
                    if matches!(win.verdict, Verdict::Win(4..)) {
                        self.samples.score.extend(sample(1.0));
                    }
                    result = 1.0;
                    break;
                }
                SearchResult::Loss => {
                    result = 0.0;
                    break;
                }
            }
        }
        for sample in path.into_iter().rev() {
            result = 1.0 - result;
            if let Some(mut sample) = sample {
                result = 0.2 * sample.target + 0.8 * result;
                sample.target = result;
                self.samples.score.push(sample);
            }
        }
        Some(self.samples)
    }

    /// Up to `moves` marks, within a square of seven by seven.
    fn random_opening(&mut self, moves: u64) -> Option<Game> {
        let mut game = Game::new(Rules::new(15, 15).ok()?, Mark::X);
        let top = 1 + self.random_below(7);
        let left = 1 + self.random_below(7);
        for _ in 0..moves {
            let cell = Cell::new(top + self.random_below(7), left + self.random_below(7))?;
            if game.is_legal(cell) {
                game.play(cell).ok()?;
            }
        }
        Some(game)
    }

    /// Samples where moves other than `best` lead, and that `best` should be tried before them.
    fn sample_alternatives(&mut self, game: &Game, position: &Position, best: Cell) {
        for _ in 0..4 {
            let sample = self.sample_off_path(game);
            self.samples.score.extend(sample);
        }
        let moves = ordered_moves(game, position);
        for tier in 0..8 {
            let other = moves[self.random_below(2 << tier) % moves.len()];
            if position.is_quiet() {
                self.samples.order.push(order_sample(position, best, other));
            }
        }
    }

    /// A position just off the game's path. Most that a search must score are of that kind, with
    /// threats lying about that good play would never have left.
    fn sample_off_path(&mut self, game: &Game) -> Option<Sample> {
        let mut game = game.clone();
        for _ in 0..=self.random_below(3) {
            let moves = ordered_moves(&game, &self.evaluator.position(&game));
            game.play(self.context.pick(moves.get(..12)?)?).ok()?;
        }
        let position = self.evaluator.position(&game);
        if game.outcome().is_some() || !position.is_quiet() {
            return None;
        }
        let target = match self.searcher.search(&game, NODES_PER_MOVE / 2) {
            SearchResult::Estimate { score, .. } => win_chance(score),
            SearchResult::Loss => 0.0,
            SearchResult::Win(win) => {
                let mut after = self.evaluator.position(&game);
                after.play(win.cell);
                // The search finds a win by fours for itself.
                if !after.is_threatened() {
                    return None;
                }
                1.0
            }
        };
        Some(score_sample(&game, &position, target))
    }

    fn random_below(&mut self, limit: u64) -> usize {
        (self.context.random_u64() % limit) as usize
    }
}

fn win_chance(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_UNIT)
}

/// The legal moves, in the order in which the search would try them.
fn ordered_moves(game: &Game, position: &Position) -> Vec<Cell> {
    let mut moves: Vec<_> = game.legal_moves().collect();
    moves.sort_by_cached_key(|&cell| -position.priority(cell));
    moves
}

/// Its features are in the order of the weights `score` and `tempo`.
fn score_sample(game: &Game, position: &Position, target: f32) -> Sample {
    let mut features = vec![0.0; 2 * PAIRS + 1];
    for cell in game.legal_moves() {
        let [ours, theirs] = position.shape_pairs(cell);
        for pair in ours {
            features[pair] += 1.0;
        }
        for pair in theirs {
            features[PAIRS + pair] -= 1.0;
        }
    }
    // Four dead shapes must count for nothing.
    features[0] = 0.0;
    features[PAIRS] = 0.0;
    features[2 * PAIRS] = 1.0;
    Sample::new(&features, target)
}

/// Its features are in the order of the weights `priority` and `nearness`.
fn order_sample(position: &Position, better: Cell, worse: Cell) -> Sample {
    let mut features = vec![0.0; 2 * PAIRS + 2 * NEARNESS_STEPS];
    for (cell, sign) in [(better, 1.0), (worse, -1.0)] {
        for (role, pairs) in position.shape_pairs(cell).into_iter().enumerate() {
            for pair in pairs {
                features[role * PAIRS + pair] += sign;
            }
        }
        for (age, step) in position.nearness(cell).into_iter().enumerate() {
            features[2 * PAIRS + age * NEARNESS_STEPS + step] += sign;
        }
    }
    Sample::new(&features, 1.0)
}

/// Fits whole numbers, of which `unit` stands for odds of e to 1.
fn fit(weights: Vec<&mut i16>, unit: f32, samples: &[Sample], inertia: f64) {
    let mut fitted: Vec<_> = weights.iter().map(|weight| f32::from(**weight) / unit).collect();
    regression::fit(&mut fitted, samples, inertia);
    for (weight, fitted) in weights.into_iter().zip(fitted) {
        *weight = (fitted * unit).round() as i16;
    }
}

fn print_triangles(name: &str, [first, second]: &[[i16; PAIRS]; 2]) {
    println!("    {name}: [[");
    print_triangle(first);
    println!("    ], [");
    print_triangle(second);
    println!("    ]],");
}

fn print_triangle(mut weights: &[i16]) {
    let mut length = 1;
    while let Some((row, rest)) = weights.split_at_checked(length) {
        print!("        ");
        for weight in row {
            print!("{weight:5},");
        }
        println!();
        weights = rest;
        length += 1;
    }
}
