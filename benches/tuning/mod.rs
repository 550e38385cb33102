//! What the two tuners share: playing on every core, and fitting weights to results.

use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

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
pub fn gather(
    seeds: std::ops::Range<u64>,
    play: impl Fn(u64) -> Vec<Sample> + Sync,
) -> Vec<Sample> {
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

/// Logistic regression by Adam, from `weights` as they are. Returns the mean loss before and after.
pub fn fit(weights: &mut [f32], samples: &mut [Sample], rate: f32) -> [f32; 2] {
    const EPOCHS: usize = 24;
    let predict = |weights: &[f32], sample: &Sample| {
        chance(
            sample.features.iter().map(|&(place, value)| weights[usize::from(place)] * value).sum(),
        )
    };
    let loss = |weights: &[f32], samples: &[Sample]| {
        let error = |sample: &Sample| f64::from((predict(weights, sample) - sample.target).powi(2));
        (samples.iter().map(error).sum::<f64>() / samples.len() as f64) as f32
    };
    let (before, mut rng) = (loss(weights, samples), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut moments = vec![(0.0, 0.0); weights.len()];
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut rng);
        for batch in samples.chunks(512) {
            let mut slopes = vec![0.0_f32; weights.len()];
            for sample in batch {
                let error = predict(weights, sample) - sample.target;
                sample
                    .features
                    .iter()
                    .for_each(|&(place, value)| slopes[usize::from(place)] += error * value);
            }
            for ((weight, (mean, square)), slope) in
                weights.iter_mut().zip(&mut moments).zip(slopes)
            {
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                // The constant keeps a rare feature from being moved far by a few games.
                *weight -= rate * (1.0 - epoch as f32 / EPOCHS as f32) * *mean
                    / (f32::sqrt(*square) + 0.5);
            }
        }
    }
    [before, loss(weights, samples)]
}
