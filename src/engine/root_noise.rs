//! What varies the top level's openings.

use crate::bits::scramble;

use super::Aborted;
use super::network::ONE;
use super::score::{PROVEN, Score, is_proof};

/// Each side has whims for its first two moves.
const OPENING: usize = 4;
/// Moves this close are as good as each other: it is under three points of chances.
const MOST: Score = ONE / 12;

/// A slight liking for each move at the root. It decides among those that are as good, and unlike a
/// search for several best moves it costs no depth.
#[derive(Clone, Copy, Default)]
pub(crate) struct RootNoise(Option<u64>);

impl RootNoise {
    /// For a position with so many `marks`. `roll` is by chance.
    pub fn new(marks: usize, roll: f64) -> Self {
        Self((marks < OPENING).then_some(roll.to_bits()))
    }

    /// The score of the move with this `number`, with the liking added. `search` takes an alpha.
    pub fn score(
        self,
        number: usize,
        alpha: Score,
        search: impl FnOnce(Score) -> Result<Score, Aborted>,
    ) -> Result<Score, Aborted> {
        let liking =
            self.0.map_or(0, |seed| (scramble(seed ^ number as u64) % MOST as u64) as Score);
        let score = search((alpha - liking).max(1 - PROVEN))?;
        Ok(if is_proof(score) { score } else { score + liking })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::score::win_in;

    /// The moves that ever come out best.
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
