//! The computer's difficulty, from 0 to 100, and how far it looks ahead at each value.

use crate::board::Rules;

/// The computer's playing strength, as a dial from 0 to 100.
///
/// Below 100 the computer makes human mistakes, in every game, though it always takes an immediate
/// win. It overlooks threats, the obvious ones least often; it misjudges quiet moves; and it
/// searches deeply only on some moves. Each of those weaknesses fades as the dial rises.
///
/// ```
/// use tictactoe::ai::Difficulty;
/// assert!(Difficulty::new(70) < Some(Difficulty::HARD));
/// assert_eq!(Difficulty::new(101), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

/// The depth to which the computer looks on one move, named for the furthest tactic that it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lookahead {
    OwnWin = 1,
    TheirWin,
    OwnFork,
    TheirFork,
    /// A full search, limited only by the node budget and the time.
    Deep,
}

impl Lookahead {
    /// Returns the search depth in plies for this lookahead: 1 for `OwnWin`, and one more for each
    /// later variant. Each adds two plies under misère, where a loss comes from slowly running out
    /// of safe cells and not from a quick threat.
    pub fn plies(self, rules: Rules) -> u8 {
        if rules.is_misere() { 2 * self as u8 - 1 } else { self as u8 }
    }
}

/// A range of the difficulty dial over which the probability of noticing something rises linearly,
/// from 0 at `from` to 1 at `always`.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    pub from: f64,
    pub always: f64,
}

/// The difficulty range over which the probability of searching a move deeply rises. Above Hard,
/// [`Difficulty::lookahead`] raises the probability faster than this.
const DEEP_SEARCH_RAMP: Ramp = Ramp { from: 62.0, always: 100.0 };

/// For each limited search depth, deepest first, the difficulty range over which the probability
/// that the computer looks that far ahead on a move rises from 0 to 1.
const RAMPS: [(Lookahead, Ramp); 3] = [
    (Lookahead::TheirFork, Ramp { from: 35.0, always: 95.0 }),
    (Lookahead::OwnFork, Ramp { from: 25.0, always: 90.0 }),
    (Lookahead::TheirWin, Ramp { from: 0.0, always: 62.0 }),
];

impl Difficulty {
    /// The level at which a casual player wins most games.
    pub const EASY: Self = Self(20);
    /// The level at which a casual player wins about three games in ten.
    pub const MEDIUM: Self = Self(50);
    /// A level that never misses a block. On 3x3 it sometimes misses a fork.
    pub const HARD: Self = Self(75);
    /// The top level, which never loses on 3x3 and plays its best on every board.
    pub const PERFECT: Self = Self(100);

    /// Returns the difficulty with the value `dial`, or `None` if that is over 100.
    #[must_use]
    pub fn new(dial: u8) -> Option<Self> {
        (dial <= 100).then_some(Self(dial))
    }

    /// Returns the value on the dial, from 0 to 100.
    #[must_use]
    pub fn dial(self) -> u8 {
        self.0
    }

    /// Returns whether a computer player of this difficulty notices a tactic, for a random `roll`
    /// in `0.0..1.0`. `ramp` is the difficulty range over which that probability rises from 0 to 1.
    pub(crate) fn notices(self, ramp: Ramp, roll: f64) -> bool {
        roll >= (ramp.always - f64::from(self.0)) / (ramp.always - ramp.from)
    }

    /// Returns how far a player of this difficulty looks ahead on one move, given a random `roll`
    /// in `0.0..1.0`.
    pub(crate) fn lookahead(self, roll: f64) -> Lookahead {
        // The distance from this difficulty to 100, scaled to be 1 at Hard. It makes shallow
        // searches rare above Hard, since one shallowly searched move loses against a deep search.
        let to_top = f64::from(100 - self.0) / f64::from(100 - Self::HARD.0);
        if self == Self::PERFECT || self.notices(DEEP_SEARCH_RAMP, roll / to_top.min(1.0)) {
            return Lookahead::Deep;
        }
        let furthest = RAMPS.into_iter().find(|&(_, ramp)| self.notices(ramp, roll));
        furthest.map_or(Lookahead::OwnWin, |(lookahead, _)| lookahead)
    }

    /// Returns the scale of the noise in rating quiet moves: 1 at difficulty 0, and nearly 0 at
    /// 100.
    pub(crate) fn noise(self) -> f64 {
        (1.0 - f64::from(self.0) / 101.0).powi(3)
    }

    /// Returns how many candidate moves the player chooses among when it sees nothing forced. A
    /// weaker player has more.
    pub(super) fn shortlist(self) -> usize {
        9 + usize::from(Self::HARD.0.saturating_sub(self.0)) / 5
    }

    /// Returns the node budget of a search with no depth limit. It doubles every five points of
    /// difficulty up to Hard, and twice as fast from there. Perfect is limited only by time.
    pub(crate) fn nodes(self) -> u64 {
        match self.0.checked_sub(Self::HARD.0) {
            _ if self == Self::PERFECT => u64::MAX,
            Some(above) => libm::exp2(9.0 + 0.4 * f64::from(above)) as u64,
            None => 1 << (self.0.saturating_sub(30) / 5),
        }
    }
}
