//! The running score, which with `best_of` is a match.

use tictactoe::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// In the order of [`Seats::sides`](super::Seats::sides).
    pub wins: [u32; 2],
    pub draws: u32,
    /// 1 is no match: the score runs on.
    pub best_of: u32,
    /// Who opened the last game that was counted.
    pub last_opener: Option<Mark>,
}

impl Score {
    pub fn new(best_of: u32) -> Self {
        Self { wins: [0; 2], draws: 0, best_of, last_opener: None }
    }

    pub fn played(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn is_match(self) -> bool {
        self.best_of > 1
    }

    /// A draw uses up a game, or two good players would never finish. So a match is over when its
    /// games are, or when the side behind can no longer draw level.
    pub fn is_decided(self) -> bool {
        let left = self.best_of.saturating_sub(self.played());
        self.is_match() && (left == 0 || self.wins[0].abs_diff(self.wins[1]) > left)
    }

    /// Whether a match has begun and has games to come.
    pub fn is_mid_match(self) -> bool {
        self.is_match() && self.played() > 0 && !self.is_decided()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_ends_when_it_can_no_longer_turn() {
        let decided =
            |(wins, draws, best_of)| Score { wins, draws, ..Score::new(best_of) }.is_decided();
        assert!([([2, 0], 0, 3), ([1, 1], 1, 3), ([0, 2], 2, 5)].map(decided).iter().all(|&is| is));
        assert!(
            [([1, 0], 1, 3), ([2, 0], 1, 5), ([9, 0], 0, 1)].map(decided).iter().all(|&is| !is)
        );
    }
}
