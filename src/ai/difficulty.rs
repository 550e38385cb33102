//! The difficulty dial, and how far the computer sees at each point on it.

use crate::board::Rules;

/// How well the computer plays, from 0 to 100.
///
/// Below 100 it errs as people do. Before each move it draws how far it will look: always far
/// enough to take its own win, usually far enough to block, less often far enough to see a fork
/// coming. Each of those chances rises with the dial.
///
/// ```
/// use tictactoe::ai::Difficulty;
/// assert!(Difficulty::new(70) < Some(Difficulty::HARD));
/// assert_eq!(Difficulty::new(101), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

/// How far the computer looks on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    OwnWin = 1,
    TheirWin,
    OwnFork,
    TheirFork,
    /// As far as it can.
    Deep,
}

impl Sight {
    /// How many moves ahead that is, counting both sides'. Misère has no quick threats to see,
    /// only running out of safe cells, so each step of sight reaches twice as far.
    pub fn plies(self, rules: Rules) -> u8 {
        if rules.is_misere() { 2 * self as u8 - 1 } else { self as u8 }
    }
}

/// The points on the dial where a sight starts to come, and from which it always does.
struct Onset {
    sight: Sight,
    from: f64,
    always: f64,
}

/// The furthest sight first.
const ONSETS: [Onset; 4] = [
    Onset { sight: Sight::Deep, from: 55.0, always: 100.0 },
    Onset { sight: Sight::TheirFork, from: 35.0, always: 95.0 },
    Onset { sight: Sight::OwnFork, from: 25.0, always: 90.0 },
    Onset { sight: Sight::TheirWin, from: 0.0, always: 62.0 },
];

impl Difficulty {
    /// A casual player wins most games.
    pub const EASY: Self = Self(20);
    /// A casual player wins about three games in ten.
    pub const MEDIUM: Self = Self(50);
    /// Never misses a block, and sometimes misses a fork.
    pub const HARD: Self = Self(75);
    /// Never loses on 3x3, and plays its best on every board.
    pub const PERFECT: Self = Self(100);

    /// The point `dial`, or `None` over 100.
    #[must_use]
    pub fn new(dial: u8) -> Option<Self> {
        (dial <= 100).then_some(Self(dial))
    }

    /// The point on the dial, from 0 to 100.
    #[must_use]
    pub fn dial(self) -> u8 {
        self.0
    }

    /// The sight for a move, given a `roll` from 0 up to 1.
    pub(super) fn sight(self, rules: Rules, roll: f64) -> Sight {
        // Longer lines make longer games with more threats to miss, so each is missed less often.
        // That comes in with the dial: a beginner needs the low levels to stay as careless.
        let care = f64::from(self.0) / 100.0;
        for Onset { sight, from, always } in ONSETS {
            let mut lapse = ((always - f64::from(self.0)) / (always - from)).clamp(0.0, 1.0);
            let factor = 1.0 - care * (1.0 - lapse.sqrt().sqrt());
            for _ in 3..rules.win_length() {
                lapse *= factor;
            }
            if roll >= lapse {
                return sight;
            }
        }
        Sight::OwnWin
    }

    /// How many moves it chooses among when it sees nothing forced. A weaker player is less focused.
    pub(super) fn shortlist(self) -> usize {
        9 + usize::from(Self::HARD.0.saturating_sub(self.0)) / 5
    }

    /// How many positions a deep look may visit. It doubles every five points, and the top of the
    /// dial has only the clock.
    pub(super) fn effort(self) -> u64 {
        if self == Self::PERFECT { u64::MAX } else { 1 << (self.0.saturating_sub(25) / 5) }
    }
}
