//! Looking for a faster win than the one that is known.

use std::ops::Range;

use crate::engine::{Aborted, Clock, Spot, Verdict};

use super::{Engine, WinBy};

/// The fastest win that the clock allows, among those that take one of `counts` of moves.
pub(super) fn find_faster_win(
    engine: &mut Engine,
    counts: Range<u8>,
    clock: &Clock,
) -> Option<Spot> {
    let least = counts.start;
    let mut search = WinSearch { engine, known: counts.end, found: None };
    // Short questions are cheap, so they go first. Where the time runs out among them, a win that
    // is a little faster may still be easy to find.
    if search.upward(least, WinBy::Threats, clock.share(50)).is_err() {
        search.downward(least, clock.rest());
    }
    let _ = search.upward(least, WinBy::Any, clock.rest());
    search.found
}

/// Keeps the fastest win so far, which takes `known` moves.
struct WinSearch<'a, 'm> {
    engine: &'a mut Engine<'m>,
    known: u8,
    found: Option<Spot>,
}

impl WinSearch<'_, '_> {
    fn try_within(&mut self, moves: u8, by: WinBy) -> Result<bool, Aborted> {
        let Some(cell) = self.engine.win_within(moves, by)? else { return Ok(false) };
        self.known = moves;
        self.found = Some(Spot { cell, verdict: Verdict::Win(moves) });
        Ok(true)
    }

    fn upward(&mut self, mut moves: u8, by: WinBy, clock: Clock) -> Result<(), Aborted> {
        self.engine.set_clock(clock);
        while moves < self.known && !self.try_within(moves, by)? {
            moves += 1;
        }
        Ok(())
    }

    fn downward(&mut self, least: u8, clock: Clock) {
        self.engine.set_clock(clock);
        while self.known > least {
            let Ok(true) = self.try_within(self.known - 1, WinBy::Threats) else { break };
        }
    }
}
