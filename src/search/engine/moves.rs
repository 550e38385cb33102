//! The moves that a position calls for.

use crate::search::score::{Score, win_in};

use super::board::EvalBoard;
use super::eval::Force;
use super::points::{Point, Points, distance};
use super::shapes::{BLOCKED, Shape};
use super::weights::NEARNESS_STEPS;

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

impl EvalBoard<'_> {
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
    pub(super) fn defences(&self) -> Points {
        let them = 1 - self.mover();
        let mut spoils_all = self.empty();
        for threat in self.forcing(them, Force::DoubleFour).iter() {
            let mut spoils = Points::only(threat);
            for direction in 0..4 {
                let shape = self.shape(threat, them, direction, 0);
                if shape < Shape::Four {
                    continue;
                }
                for (point, place) in self.along(threat, direction) {
                    if self.empty().contains(point)
                        && self.shape(threat, them, direction, BLOCKED * place) < shape
                    {
                        spoils.insert(point);
                    }
                }
            }
            spoils_all = spoils_all & spoils;
        }
        spoils_all | *self.forcing(self.mover(), Force::Four)
    }

    /// How far `point` is from each of the last two moves, as an index into the weights.
    pub fn nearness(&self, point: Point) -> [usize; 2] {
        self.recent().map(|recent| distance(point, recent).clamp(1, NEARNESS_STEPS) - 1)
    }

    /// What a move makes, and what it takes from the other side.
    pub fn static_priority(&self, point: Point) -> i32 {
        let of = |side, role: usize| {
            i32::from(self.eval.priorities[usize::from(self.shapes(point, side))][role])
        };
        of(self.mover(), 0) + of(1 - self.mover(), 1)
    }

    /// The same, with where the action is.
    pub fn priority(&self, point: Point) -> i32 {
        let [last, before] = self.nearness(point);
        let weights = &self.eval.weights.nearness;
        self.static_priority(point) + i32::from(weights[0][last] + weights[1][before])
    }
}
