//! The sequential probability ratio test (SPRT) on pairs of games. It decides whether one player is
//! stronger than another, and stops as soon as the result is statistically clear.

use std::fmt;

use rayon::prelude::*;

use super::Fallible;

/// The magnitude of the log-likelihood ratio at which the test stops. It is ln 19, which gives an
/// error rate of 5% for either decision.
const LLR_BOUND: f64 = 2.944;
/// The number of game pairs played between checks of the log-likelihood ratio. It is fixed, so that
/// the number of cores does not change the decision.
const BATCH: u64 = 32;

/// A sequential probability ratio test of whether the first player of a match is stronger by `elo`
/// Elo points, or no stronger at all.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo: f64,
    /// The number of game pairs after which the strength test ends undecided.
    pub max_pairs: u64,
}

/// The result of a sequential probability ratio test. `Passed` means that the first player is
/// stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Passed,
    Failed,
    Undecided,
}

/// The pentanomial results of a match: how many pairs of games gave the first player 0, ½, 1, 1½
/// and 2 points. An opening that favours one side gives each player one game of its pair, and so
/// adds no variance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs([u32; 5]);

impl Sprt {
    /// Plays pairs of games in parallel until the test is decided or reaches its limit. `play`
    /// takes the index of a pair, and returns the first player's half points from it, 0 to 4.
    pub fn run(self, play: impl Fn(u64) -> Fallible<u32> + Sync) -> Fallible<(Decision, Pairs)> {
        let mut pairs = Pairs::default();
        for first in (0..self.max_pairs).step_by(BATCH as usize) {
            let numbers = first..self.max_pairs.min(first + BATCH);
            for half_points in numbers.into_par_iter().map(&play).collect::<Fallible<Vec<_>>>()? {
                pairs.add(half_points);
            }
            let log_likelihood_ratio = pairs.log_likelihood_ratio(self.elo);
            if log_likelihood_ratio.abs() >= LLR_BOUND {
                return Ok((
                    if log_likelihood_ratio > 0.0 { Decision::Passed } else { Decision::Failed },
                    pairs,
                ));
            }
        }
        Ok((Decision::Undecided, pairs))
    }
}

impl Pairs {
    pub fn add(&mut self, half_points: u32) {
        self.0[half_points as usize] += 1;
    }

    fn count(self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    /// Returns the mean over all game pairs of `of_score` applied to the pair's score, from 0 to 1.
    fn mean_of(self, of_score: impl Fn(f64) -> f64) -> f64 {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0];
        scores
            .into_iter()
            .zip(self.0)
            .map(|(score, count)| of_score(score) * f64::from(count))
            .sum::<f64>()
            / self.count()
    }

    fn score(self) -> f64 {
        self.mean_of(|score| score)
    }

    /// Returns the variance of the score of one pair of games. A small term keeps it above 0, or
    /// else one batch of identical results would end the sequential probability ratio test at once.
    fn variance(self) -> f64 {
        let mean = self.score();
        self.mean_of(|score| (score - mean).powi(2)) + 0.25 / self.count()
    }

    /// Returns the log-likelihood ratio of a gain of `elo` against no gain, approximating the mean
    /// score as normally distributed.
    fn log_likelihood_ratio(self, elo: f64) -> f64 {
        let expected = 1.0 / (1.0 + libm::pow(10.0, -elo / 400.0));
        self.count() * (expected - 0.5) * (self.score() - expected.midpoint(0.5)) / self.variance()
    }
}

/// Converts an expected `score`, from 0 to 1, to an Elo difference.
fn elo_of(score: f64) -> f64 {
    -400.0 * libm::log10(1.0 / score.clamp(0.001, 0.999) - 1.0)
}

/// Writes the score and the Elo difference, each with its 95% confidence margin.
impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = self.score();
        let margin = 1.96 * (self.variance() / self.count()).sqrt();
        let elo_margin = (elo_of(score + margin) - elo_of(score - margin)) / 2.0;
        write!(f, "{:.1}% ± {:.1}, ", 100.0 * score, 100.0 * margin)?;
        write!(f, "Elo {:+.0} ± {elo_margin:.0}, over {} pairs", elo_of(score), self.count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::mix64;

    /// Returns how many of 200 simulated sequential probability ratio tests accept a gain of 35
    /// Elo, when the first player wins `per_mille` games in 1,000.
    fn passes(per_mille: u64) -> usize {
        let wins = |game: u64| u32::from(mix64(game) % 1000 < per_mille);
        let test = |seed: u64| {
            let play = |pair| {
                Ok(2 * wins((seed << 32) + 2 * pair) + 2 * wins((seed << 32) + 2 * pair + 1))
            };
            Sprt { elo: 35.0, max_pairs: 5_000 }.run(play).unwrap().0
        };
        (1..=200).filter(|&seed| test(seed) == Decision::Passed).count()
    }

    #[test]
    fn either_verdict_is_wrong_about_one_time_in_twenty() {
        // Between equal players, who each win 500 games in 1,000, about 10 of 200 tests pass.
        assert!((1..=16).contains(&passes(500)), "{}", passes(500));
        // Winning 550 games in 1,000 is the 35 Elo tested for, so about 190 of 200 tests pass.
        assert!((184..=199).contains(&passes(550)), "{}", passes(550));
    }
}
