//! Looking for a faster win than the one that is known.

use super::clock::Spent;
use super::engine::{Attack, Engine};
use super::{Clock, Spot, Verdict};

/// The fastest win that the clock allows, if it takes fewer than `known` moves. No win takes fewer
/// than `least`.
pub(super) fn hasten(engine: &mut Engine, least: u8, known: u8, clock: &Clock) -> Option<Spot> {
    let mut hunt = Hunt { engine, known, found: None };
    // Short questions are cheap, so they go first. Where the time runs out among them, a win that
    // is a little faster may still be easy to find.
    if hunt.upward(least, Attack::Threats, clock.share(50)).is_err() {
        hunt.downward(least, clock.share(100));
    }
    let _ = hunt.upward(least, Attack::Any, clock.share(100));
    hunt.found
}

struct Hunt<'a, 'm> {
    engine: &'a mut Engine<'m>,
    known: u8,
    found: Option<Spot>,
}

impl Hunt<'_, '_> {
    fn ask(&mut self, moves: u8, attack: Attack) -> Result<bool, Spent> {
        let Some(cell) = self.engine.win_within(moves, attack)? else { return Ok(false) };
        self.known = moves;
        self.found = Some(Spot { cell, verdict: Verdict::Win(moves) });
        Ok(true)
    }

    fn upward(&mut self, mut moves: u8, attack: Attack, clock: Clock) -> Result<(), Spent> {
        self.engine.set_clock(clock);
        while moves < self.known && !self.ask(moves, attack)? {
            moves += 1;
        }
        Ok(())
    }

    fn downward(&mut self, least: u8, clock: Clock) {
        self.engine.set_clock(clock);
        while self.known > least && self.ask(self.known - 1, Attack::Threats).unwrap_or(false) {}
    }
}
