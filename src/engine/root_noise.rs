//! Random noise on the scores of root moves, which varies the computer's first few moves at the
//! highest difficulty.

use crate::bits::mix64;

use super::Aborted;
use super::network::ONE;
use super::score::{PROVEN, Score, is_proof};

/// The number of plies at the start of a game in which root moves get random noise on their scores.
const OPENING_PLIES: usize = 4;
/// The exclusive upper bound on the random bonus to a root move's score. It is worth under three
/// percentage points of chances, so it reorders only moves that are about equally good.
const MAX_NOISE: Score = ONE / 12;

/// A small random bonus for each root move, held as a seed, or `None` for no noise. It chooses
/// among nearly equal moves and, unlike a search for several best moves, costs no depth.
#[derive(Clone, Copy, Default)]
pub(crate) struct RootNoise(Option<u64>);

impl RootNoise {
    /// Returns the noise for a position with `marks` marks on the board, seeded by the random
    /// number `roll`. There is no noise once `OPENING_PLIES` moves have been played.
    pub fn new(marks: usize, roll: f64) -> Self {
        Self((marks < OPENING_PLIES).then_some(roll.to_bits()))
    }

    /// Runs `search` on the move identified by `number`, and returns its score plus its noise.
    /// `search` is given `alpha` less that noise. A proven score is returned unchanged.
    pub fn score(
        self,
        number: usize,
        alpha: Score,
        search: impl FnOnce(Score) -> Result<Score, Aborted>,
    ) -> Result<Score, Aborted> {
        let noise =
            self.0.map_or(0, |seed| (mix64(seed ^ number as u64) % MAX_NOISE as u64) as Score);
        let score = search((alpha - noise).max(1 - PROVEN))?;
        Ok(if is_proof(score) { score } else { score + noise })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::score::win_in;

    /// Returns the indexes of the `scores` that come out best, once root noise is added, under any
    /// of 200 seeds. `marks` is the number of marks on the board.
    fn winners(marks: usize, scores: &[Score]) -> BTreeSet<usize> {
        let winner = |roll: u32| {
            let root_noise = RootNoise::new(marks, f64::from(roll) / 200.0);
            let score =
                |&number: &usize| root_noise.score(number, 0, |_| Ok(scores[number])).unwrap();
            (0..scores.len()).max_by_key(score).unwrap()
        };
        (0..200).map(winner).collect()
    }

    #[test]
    fn it_decides_only_among_estimates_that_are_close_and_only_in_the_opening() {
        assert_eq!(winners(3, &[50, 45, 20]), [0, 1].into());
        assert_eq!(winners(4, &[50, 45, 20]), [0].into());
        assert_eq!(winners(3, &[win_in(5), win_in(7)]), [0].into());
    }

    #[test]
    fn a_search_that_only_reaches_its_alpha_does_not_take_the_lead() {
        for number in 0..20 {
            assert_eq!(RootNoise::new(0, 0.5).score(number, 40, Ok).unwrap(), 40);
        }
    }
}
