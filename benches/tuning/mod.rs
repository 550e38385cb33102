//! What the two tuners share: playing on every core, and fitting weights to results.

use std::thread;

/// A position's features, each with its weight's place, and the chance that its side to move wins.
pub struct Sample {
    pub features: Vec<(u16, f32)>,
    pub target: f32,
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The number given as argument `place`, or else `usual`.
pub fn argument(place: usize, usual: u64) -> u64 {
    std::env::args().filter_map(|argument| argument.parse().ok()).nth(place).unwrap_or(usual)
}

/// The samples of a game for each of `seeds`.
pub fn gather<T: Send>(seeds: std::ops::Range<u64>, play: impl Fn(u64) -> Vec<T> + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let share =
            |core| seeds.clone().skip(core).step_by(cores).flat_map(&play).collect::<Vec<_>>();
        let workers: Vec<_> = (0..cores)
            .map(|core| (core, share))
            .map(|(core, share)| scope.spawn(move || share(core)))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
    })
}

/// Logistic regression by Newton's method. `inertia` holds each weight near where it starts, so
/// that a rare feature is not moved far by a few games. Returns the squared error before and after.
pub fn fit(weights: &mut [f32], samples: &[Sample], inertia: f64) -> [f64; 2] {
    let predict = |weights: &[f32], sample: &Sample| {
        chance(
            sample.features.iter().map(|&(place, value)| weights[usize::from(place)] * value).sum(),
        )
    };
    let error = |weights: &[f32]| {
        samples
            .iter()
            .map(|sample| f64::from(predict(weights, sample) - sample.target).powi(2))
            .sum::<f64>()
            / samples.len() as f64
    };
    let start = weights.to_vec();
    let before = error(weights);
    let count = weights.len();
    for damping in [0.25, 0.5, 0.5, 1.0, 1.0, 1.0] {
        // Each row is the curvature, and then the slope.
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (place, row) in rows.iter_mut().enumerate() {
            row[place] = inertia;
            row[count] = inertia * f64::from(weights[place] - start[place]);
        }
        for sample in samples {
            let guess = f64::from(predict(weights, sample));
            for &(place, value) in &sample.features {
                let row = &mut rows[usize::from(place)];
                let value = f64::from(value);
                row[count] += (guess - f64::from(sample.target)) * value;
                let curve = (guess * (1.0 - guess)).max(0.02) * value;
                sample
                    .features
                    .iter()
                    .for_each(|&(other, its)| row[usize::from(other)] += curve * f64::from(its));
            }
        }
        for (weight, step) in weights.iter_mut().zip(solve(rows)) {
            *weight -= (damping * step) as f32;
        }
    }
    [before, error(weights)]
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for place in 0..rows.len() {
        let pivot: Vec<_> = rows[place].iter().map(|value| value / rows[place][place]).collect();
        for row in &mut rows {
            let factor = row[place];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        rows[place] = pivot;
    }
    rows.into_iter().filter_map(|row| row.last().copied()).collect()
}
