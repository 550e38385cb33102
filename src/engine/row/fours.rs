//! Victory by continuous fours (VCF): a search for a win in which every attacking move is a four.
//!
//! Each four has a single reply, so a sequence that ends in a double four is a proof, however long
//! it is. To keep the search cheap, a four is tried only if the previous four made it possible.
//! That can miss a win, but never reports a false one.

use crate::engine::clock::Aborted;
use crate::engine::score::{Score, for_previous_move};

use super::Engine;
use super::moves::Situation;
use super::points::Points;
use super::shapes::{Force, LineShape};

/// The most fours, or threats to complete a line, that the attacker plays in one search for a
/// victory by continuous fours.
const MAX_FOURS: u32 = 12;

impl Engine<'_> {
    /// Returns the score of a victory by continuous fours for the side to move, or `None` if none
    /// is found. The side to move must not have a four to block.
    pub(super) fn vcf_score(&mut self) -> Result<Option<Score>, Aborted> {
        let fours = *self.board.forcing(self.board.mover(), Force::Four);
        if fours.is_empty() { Ok(None) } else { self.try_fours(fours, MAX_FOURS) }
    }

    /// Plays each of `fours` with its forced block, and returns the score of the first that leads
    /// to a win, or `None` if none does.
    fn try_fours(&mut self, fours: Points, fours_left: u32) -> Result<Option<Score>, Aborted> {
        let us = self.board.mover();
        for four in fours.iter() {
            // Skip a four (a threat to complete a line) unless its mark is also at most one short
            // of a four in another direction, since otherwise no new four could follow it.
            if (0..4).filter(|&d| self.board.shape(four, us, d) >= LineShape::Three).count() < 2 {
                continue;
            }
            self.clock.count_node()?;
            let before = *self.board.forcing(us, Force::Four);
            self.board.play(four);
            let found = match self.board.situation() {
                Situation::Block(block) => {
                    self.board.play(block);
                    let found = self.continue_fours(before, fours_left - 1);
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

    /// Continues the search for a victory by continuous fours after the defender's block, with at
    /// most `fours_left` more fours, and returns the score of a win if it finds one. `before` holds
    /// the cells that could already make a four before the attacker's last move, which are not
    /// tried again.
    fn continue_fours(
        &mut self,
        before: Points,
        fours_left: u32,
    ) -> Result<Option<Score>, Aborted> {
        let fours = *self.board.forcing(self.board.mover(), Force::Four);
        match self.board.situation() {
            Situation::Decided(score) => Ok((score > 0).then_some(score)),
            Situation::Block(_) | Situation::Threatened | Situation::Quiet if fours_left == 0 => {
                Ok(None)
            }
            // The defender's block made a four. The attack continues only if blocking that makes a
            // four too.
            Situation::Block(block) => self.try_fours(fours & Points::only(block), fours_left),
            Situation::Threatened | Situation::Quiet => {
                self.try_fours(fours.without(before), fours_left)
            }
        }
    }
}
