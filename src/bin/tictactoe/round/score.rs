//! The running score of a series of games, which is a match if `best_of` is more than one.

use crate::config::BestOf;

use super::Side;

/// The running score of a series of games or a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The number of games won by each side, in the order of [`Side::BOTH`].
    pub wins: [u32; 2],
    pub draws: u32,
    pub best_of: BestOf,
    /// The side that moved first in the last counted game, or `None` if no game has been counted.
    pub last_opener: Option<Side>,
}

impl Score {
    pub fn new(best_of: BestOf) -> Self {
        Self { wins: [0; 2], draws: 0, best_of, last_opener: None }
    }

    pub fn wins_of(self, side: Side) -> u32 {
        self.wins[side as usize]
    }

    pub fn add(&mut self, opener: Side, winner: Option<Side>) {
        match winner {
            Some(side) => self.wins[side as usize] += 1,
            None => self.draws += 1,
        }
        self.last_opener = Some(opener);
    }

    pub fn played(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn is_match(self) -> bool {
        self.best_of != BestOf::ONE
    }

    /// Returns whether this is a match and it is over: all its games are played, or the trailing
    /// side can no longer tie. Draws count as games, since otherwise two good players would never
    /// finish.
    pub fn is_decided(self) -> bool {
        let left = self.best_of.games().saturating_sub(self.played());
        self.is_match() && (left == 0 || self.wins[0].abs_diff(self.wins[1]) > left)
    }

    pub fn leader(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins_of(side) > self.wins_of(side.other()))
    }

    /// Returns whether a match has at least one finished game and is not yet decided.
    pub fn is_mid_match(self) -> bool {
        self.is_match() && self.played() > 0 && !self.is_decided()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_ends_when_its_result_can_no_longer_change() {
        let decided = |(wins, draws, best_of)| {
            Score { wins, draws, ..Score::new(BestOf::new(best_of).unwrap()) }.is_decided()
        };
        assert!([([2, 0], 0, 3), ([1, 1], 1, 3), ([0, 2], 2, 5)].map(decided).iter().all(|&is| is));
        assert!(
            [([1, 0], 1, 3), ([2, 0], 1, 5), ([9, 0], 0, 1)].map(decided).iter().all(|&is| !is)
        );
    }
}
