//! Threat-sequence search: a win by making one four after another.
//!
//! Each four has a single reply, so a sequence that ends in a double four is a proof, however long
//! it is. To stay cheap, a four is tried only if it builds on the one before; that can miss a win,
//! but never invents one.

use crate::engine::clock::Aborted;
use crate::engine::score::{Score, for_previous_move};

use super::Engine;
use super::moves::Situation;
use super::points::Points;
use super::shapes::{Force, LineShape};

/// The most fours in one sequence.
const LONGEST: u32 = 12;

impl Engine<'_> {
    /// The score of a win by fours for the side to move, which has no four to block.
    pub(super) fn win_by_fours(&mut self) -> Result<Option<Score>, Aborted> {
        let fours = *self.board.forcing(self.board.mover(), Force::Four);
        if fours.is_empty() { Ok(None) } else { self.try_fours(fours, LONGEST) }
    }

    fn try_fours(&mut self, fours: Points, left: u32) -> Result<Option<Score>, Aborted> {
        let us = self.board.mover();
        for four in fours.iter() {
            // A four that makes nothing else leaves nothing to go on with.
            if (0..4).filter(|&d| self.board.shape(four, us, d) >= LineShape::Three).count() < 2 {
                continue;
            }
            self.clock.count_node()?;
            let before = *self.board.forcing(us, Force::Four);
            self.board.play(four);
            let found = match self.board.situation() {
                Situation::Block(block) => {
                    self.board.play(block);
                    let found = self.continue_fours(before, left - 1);
                    self.board.undo();
                    found
                }
                Situation::Decided(_) | Situation::Threatened | Situation::Quiet => Ok(None),
            };
            self.board.undo();
            if let Some(score) = found? {
                return Ok(Some(for_previous_move(for_previous_move(score))));
            }
        }
        Ok(None)
    }

    fn continue_fours(&mut self, before: Points, left: u32) -> Result<Option<Score>, Aborted> {
        let fours = *self.board.forcing(self.board.mover(), Force::Four);
        match self.board.situation() {
            Situation::Decided(score) => Ok((score > 0).then_some(score)),
            Situation::Block(_) | Situation::Threatened | Situation::Quiet if left == 0 => Ok(None),
            // The block made a four of its own: the attack goes on only if blocking that is a four.
            Situation::Block(block) => self.try_fours(fours & Points::only(block), left),
            Situation::Threatened | Situation::Quiet => self.try_fours(fours.without(before), left),
        }
    }
}
