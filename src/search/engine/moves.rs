//! The moves that a position calls for.

use super::field::Field;
use super::points::{Point, Points};
use super::shapes::{BLOCKED, Shape};
use super::weights::Force;
use crate::search::score::{Score, win_in};

/// What the threats on the board leave to the side to move.
pub(super) enum Situation {
    /// The result is proven.
    Decided(Score),
    /// Any move but this one loses at once.
    Block(Point),
    /// The other side is about to make a double four.
    Threatened,
    Quiet,
}

impl Field {
    pub fn situation(&self) -> Situation {
        let (us, them) = (self.mover(), 1 - self.mover());
        if self.count(us, Force::Five) > 0 {
            Situation::Decided(win_in(1))
        } else if self.count(them, Force::Five) > 0 {
            match self.forcing(them, Force::Five).iter().next() {
                Some(block) if self.count(them, Force::Five) == 1 => Situation::Block(block),
                _ => Situation::Decided(-win_in(2)),
            }
        } else if self.count(us, Force::DoubleFour) > 0 {
            Situation::Decided(win_in(3))
        } else if self.count(them, Force::DoubleFour) > 0 {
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
                let shape = self.shape(threat, them, direction, 0);
                for (point, place) in self.along(threat, direction).filter(|_| shape >= Shape::Four)
                {
                    if self.empty().contains(point)
                        && self.shape(threat, them, direction, BLOCKED * place) < shape
                    {
                        spoils.insert(point);
                    }
                }
            }
            spoils_all = spoils_all & spoils;
        }
        spoils_all | self.forcing(self.mover(), Force::Four)
    }

    /// A move is worth what it makes, and most of what it takes from the other side.
    pub fn priority(&self, point: Point) -> i32 {
        let own = i32::from(self.worth(point, self.mover()).priority);
        3 * own + 2 * i32::from(self.worth(point, 1 - self.mover()).priority)
    }
}
