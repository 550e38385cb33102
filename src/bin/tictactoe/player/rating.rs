//! A player's level on one board, on the dial's own scale. It is an Elo rating.

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use crate::round::Standing;

/// A little under Medium, so that a first game is more likely won than lost.
const NEWCOMER: f64 = 40.0;
/// How far a win or a loss against an equal moves the level: at first, and at the least.
const FIRST_STEP: f64 = 15.0;
const LEAST_STEP: f64 = 3.0;
/// After so many even games the step has halved.
const SETTLING_GAMES: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    level: f64,
    /// What is known of the player, in even games. A game with a foregone result adds little.
    evidence: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { level: NEWCOMER, evidence: 0.0 }
    }
}

impl Rating {
    pub fn level(self) -> Difficulty {
        Difficulty::new(self.level.round() as u8).unwrap_or(Difficulty::PERFECT)
    }

    pub fn add(&mut self, variant: Variant, opponent: Difficulty, standing: Standing) {
        let behind = f64::from(opponent.dial()) - self.level;
        let expected = 1.0 / (1.0 + libm::exp(behind / spread(variant)));
        let score = match standing {
            Standing::Win => 1.0,
            Standing::Draw => 0.5,
            Standing::Loss => 0.0,
        };
        let step = (FIRST_STEP / (1.0 + self.evidence / SETTLING_GAMES)).max(LEAST_STEP);
        self.level = (self.level + 2.0 * step * (score - expected)).clamp(0.0, 100.0);
        self.evidence += 4.0 * expected * (1.0 - expected);
    }
}

/// The lead on the dial that is worth a score of about 73%. The dial is less steep on small boards,
/// where many games are drawn.
fn spread(variant: Variant) -> f64 {
    match variant.cells().count() {
        ..=9 => 40.0,
        10..=36 => 15.0,
        _ => 9.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dials(standings: impl IntoIterator<Item = Standing>) -> Vec<u8> {
        let mut rating = Rating::default();
        let mut dials = Vec::new();
        for standing in standings {
            rating.add(Variant::Ultimate, rating.level(), standing);
            dials.push(rating.level().dial());
        }
        dials
    }

    #[test]
    fn it_moves_quickly_at_first_then_gently_and_stays_on_the_dial() {
        let to_and_fro = dials([Standing::Win, Standing::Loss].repeat(15));
        assert_eq!(to_and_fro[0], 55);
        assert_eq!(to_and_fro[28].abs_diff(to_and_fro[29]), 3);
        assert_eq!(dials([Standing::Win; 30]).last(), Some(&100));
        assert_eq!(dials([Standing::Loss; 30]).last(), Some(&0));
        assert_eq!(dials([Standing::Draw; 3]), [40; 3]);
    }

    #[test]
    fn losing_to_the_top_says_little_of_a_newcomer() {
        let mut rating = Rating::default();
        for _ in 0..10 {
            rating.add(Variant::Ultimate, Difficulty::PERFECT, Standing::Loss);
        }
        rating.add(Variant::Ultimate, rating.level(), Standing::Win);
        assert!((54..=55).contains(&rating.level().dial()));
    }
}
