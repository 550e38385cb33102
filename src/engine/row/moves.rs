//! The moves that a position calls for.

use crate::engine::score::{Score, win_in};

use super::board::ShapeBoard;
use super::points::{Point, Points};
use super::shapes::{Force, LineShape};

/// What the threats on the board leave to the side to move.
pub(crate) enum Situation {
    /// The result is proven.
    Decided(Score),
    /// Any move but this one loses at once.
    Block(Point),
    /// The other side is about to make a double four.
    Threatened,
    Quiet,
}

impl ShapeBoard {
    pub fn situation(&self) -> Situation {
        let us = self.mover();
        let them = 1 - self.mover();
        let has = |side, force| !self.forcing(side, force).is_empty();
        if has(us, Force::Five) {
            Situation::Decided(win_in(1))
        } else if has(them, Force::Five) {
            let mut blocks = self.forcing(them, Force::Five).iter();
            match (blocks.next(), blocks.next()) {
                (Some(block), None) => Situation::Block(block),
                _ => Situation::Decided(-win_in(2)),
            }
        } else if has(us, Force::DoubleFour) {
            Situation::Decided(win_in(3))
        } else if has(them, Force::DoubleFour) {
            Situation::Threatened
        } else {
            Situation::Quiet
        }
    }

    /// Every move that might survive a threat. A move that neither weakens each double four nor
    /// makes a four of its own lets one be played, and then cannot block both its ends.
    pub fn defences(&self) -> Points {
        let them = 1 - self.mover();
        let mut spoils_all = self.empty();
        for threat in self.forcing(them, Force::DoubleFour).iter() {
            let mut spoils = Points::only(threat);
            for direction in 0..4 {
                if self.shape(threat, them, direction) >= LineShape::Four {
                    spoils = spoils | self.spoilers(threat, them, direction);
                }
            }
            spoils_all = spoils_all & spoils;
        }
        spoils_all | *self.forcing(self.mover(), Force::Four)
    }
}
