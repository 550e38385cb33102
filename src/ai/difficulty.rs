//! The difficulty dial, and how far the computer sees at each point on it.

use crate::board::Rules;

/// How well the computer plays, from 0 to 100.
///
/// Below 100 it errs as people do, in every game. It always takes its own win. It overlooks
/// things, the plainest last; it misjudges quiet moves; and it thinks deeply only now and then.
/// Each of those mends as the dial rises.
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
pub(crate) enum Lookahead {
    OwnWin = 1,
    TheirWin,
    OwnFork,
    TheirFork,
    /// As far as it can.
    Deep,
}

impl Lookahead {
    /// How many moves ahead that is, counting both sides'. Misère has no quick threats to see,
    /// only running out of safe cells, so each step of lookahead reaches twice as far.
    pub fn plies(self, rules: Rules) -> u8 {
        if rules.is_misere() { 2 * self as u8 - 1 } else { self as u8 }
    }
}

/// The points on the dial where something starts to be noticed, and from which it always is.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    pub from: f64,
    pub always: f64,
}

/// Where deep thought begins, and how fast it becomes a habit up to Hard.
const DEEP: Ramp = Ramp { from: 62.0, always: 100.0 };

/// The furthest lookahead first.
const RAMPS: [(Lookahead, Ramp); 3] = [
    (Lookahead::TheirFork, Ramp { from: 35.0, always: 95.0 }),
    (Lookahead::OwnFork, Ramp { from: 25.0, always: 90.0 }),
    (Lookahead::TheirWin, Ramp { from: 0.0, always: 62.0 }),
];

impl Difficulty {
    /// A casual player wins most games.
    pub const EASY: Self = Self(20);
    /// A casual player wins about three games in ten.
    pub const MEDIUM: Self = Self(50);
    /// Never misses a block. On 3x3 it sometimes misses a fork.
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

    /// Whether it notices a thing with that `ramp`, given a `roll` from 0 up to 1.
    pub(crate) fn notices(self, ramp: Ramp, roll: f64) -> bool {
        roll >= (ramp.always - f64::from(self.0)) / (ramp.always - ramp.from)
    }

    /// The lookahead for a move, given a `roll` from 0 up to 1.
    pub(crate) fn lookahead(self, roll: f64) -> Lookahead {
        // Against a deep search one shallow move loses, so above Hard they grow rare quickly.
        let to_top = f64::from(100 - self.0) / f64::from(100 - Self::HARD.0);
        if self == Self::PERFECT || self.notices(DEEP, roll / to_top.min(1.0)) {
            return Lookahead::Deep;
        }
        let furthest = RAMPS.into_iter().find(|&(_, ramp)| self.notices(ramp, roll));
        furthest.map_or(Lookahead::OwnWin, |(lookahead, _)| lookahead)
    }

    /// By how much it misjudges a quiet move: 1 at the bottom of the dial, and nearly 0 at the top.
    pub(crate) fn noise(self) -> f64 {
        (1.0 - f64::from(self.0) / 101.0).powi(3)
    }

    /// How many moves it chooses among when it sees nothing forced. A weaker player is less focused.
    pub(super) fn shortlist(self) -> usize {
        9 + usize::from(Self::HARD.0.saturating_sub(self.0)) / 5
    }

    /// How many positions a deep look may visit. It doubles every five points up to Hard, and from
    /// there twice as fast, to meet the top of the dial, which has only the clock.
    pub(crate) fn nodes(self) -> u64 {
        match self.0.checked_sub(Self::HARD.0) {
            _ if self == Self::PERFECT => u64::MAX,
            Some(above) => libm::exp2(9.0 + 0.4 * f64::from(above)) as u64,
            None => 1 << (self.0.saturating_sub(30) / 5),
        }
    }
}
