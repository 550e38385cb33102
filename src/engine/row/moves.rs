//! Move generation under threats: classifies a position by its immediate threats, and lists the
//! defences to them.

use crate::engine::score::{Score, win_in};

use super::board::ShapeBoard;
use super::points::{Point, Points};
use super::shapes::{Force, LineShape};

/// The state of the immediate threats in a position, from the viewpoint of the side to move.
pub(crate) enum Situation {
    /// A proven win or loss, with its score.
    Decided(Score),
    /// A forced block: after any other move the opponent completes a line on this point.
    Block(Point),
    /// A threat by the opponent to make a double four with its next move.
    Threatened,
    /// A position in which neither side can make a line or a double four with one move.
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

    /// Returns every move that might survive the opponent's threat of a double four: those that
    /// weaken every such double four, and those that make a four. After any other move the opponent
    /// plays a double four, whose two winning cells cannot both be blocked.
    pub fn defences(&self) -> Points {
        let them = 1 - self.mover();
        let mut blocks_all = self.empty();
        for threat in self.forcing(them, Force::DoubleFour).iter() {
            let mut blocks = Points::only(threat);
            for direction in 0..4 {
                if self.shape(threat, them, direction) >= LineShape::Four {
                    blocks = blocks | self.blocking_cells(threat, them, direction);
                }
            }
            blocks_all = blocks_all & blocks;
        }
        blocks_all | *self.forcing(self.mover(), Force::Four)
    }
}
