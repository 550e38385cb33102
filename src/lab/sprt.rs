//! A sequential probability ratio test on pairs of games: it stops as soon as the answer is clear.

use std::fmt;

use rayon::prelude::*;

use super::Fallible;

/// The logarithm of the odds at which it stops, so that either verdict is wrong one time in twenty.
const BOUND: f64 = 2.944;
/// The pairs between two looks at the odds. It is fixed, so that the cores do not change the verdict.
const BATCH: u64 = 32;

/// Asks whether the first player is better by `elo`, or no better at all.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo: f64,
    pub most_pairs: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Passed,
    Failed,
    Undecided,
}

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points. An opening that favours one side
/// gives each player one game of its pair, and so adds no noise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs([u32; 5]);

impl Sprt {
    /// `play` takes the number of a pair, and gives the first player's half points from it.
    pub fn run(self, play: impl Fn(u64) -> Fallible<u32> + Sync) -> Fallible<(Decision, Pairs)> {
        let mut pairs = Pairs::default();
        for first in (0..self.most_pairs).step_by(BATCH as usize) {
            let numbers = first..self.most_pairs.min(first + BATCH);
            for half_points in numbers.into_par_iter().map(&play).collect::<Fallible<Vec<_>>>()? {
                pairs.add(half_points);
            }
            let log_odds = pairs.log_odds(self.elo);
            if log_odds.abs() >= BOUND {
                return Ok((
                    if log_odds > 0.0 { Decision::Passed } else { Decision::Failed },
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

    /// Of one pair's score. It is never quite 0, or one batch of even pairs would settle anything.
    fn variance(self) -> f64 {
        let mean = self.score();
        self.mean_of(|score| (score - mean).powi(2)) + 0.25 / self.count()
    }

    /// Of a gain of `elo` against none, with the mean score taken to be normal.
    fn log_odds(self, elo: f64) -> f64 {
        let hoped = 1.0 / (1.0 + libm::pow(10.0, -elo / 400.0));
        self.count() * (hoped - 0.5) * (self.score() - hoped.midpoint(0.5)) / self.variance()
    }
}

fn elo_of(score: f64) -> f64 {
    -400.0 * libm::log10(1.0 / score.clamp(0.001, 0.999) - 1.0)
}

/// The score and the Elo, each with the margin that holds it 19 times in 20.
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
    use crate::bits::scramble;

    /// How many of 200 tests pass, where the first player wins `per_mille` of its games.
    fn passes(per_mille: u64) -> usize {
        let wins = |game: u64| u32::from(scramble(game) % 1000 < per_mille);
        let test = |seed: u64| {
            let play = |pair| {
                Ok(2 * wins((seed << 32) + 2 * pair) + 2 * wins((seed << 32) + 2 * pair + 1))
            };
            Sprt { elo: 35.0, most_pairs: 5_000 }.run(play).unwrap().0
        };
        (1..=200).filter(|&seed| test(seed) == Decision::Passed).count()
    }

    #[test]
    fn either_verdict_is_wrong_about_one_time_in_twenty() {
        // 35 Elo is a score of 55%.
        assert!((1..=16).contains(&passes(500)), "{}", passes(500));
        assert!((184..=199).contains(&passes(550)), "{}", passes(550));
    }
}
