//! Shortens a proven win, by running the threat-space search with smaller limits on the moves.

use std::ops::Range;

use crate::engine::{Aborted, Clock, Spot, Verdict};

use super::{Engine, WinBy};

/// Returns the fastest win found whose length in moves is within `lengths`, or `None` if none is
/// found before `clock` expires.
pub(super) fn find_faster_win(
    engine: &mut Engine,
    lengths: Range<u8>,
    clock: &Clock,
) -> Option<Spot> {
    let shortest = lengths.start;
    let mut search = WinSearch { engine, known_length: lengths.end, found: None };
    // Look for a faster win than the one already proven, starting with the shortest lengths, which
    // are cheapest to search. If that uses up half of the time, work down from the proven length
    // instead, since a slightly faster win may still be easy to find.
    if search.search_upward(shortest, WinBy::Threats, clock.share(50)).is_err() {
        search.search_downward(shortest, clock.rest());
    }
    let _ = search.search_upward(shortest, WinBy::Any, clock.rest());
    search.found
}

/// The state of a search for a faster win.
struct WinSearch<'a, 'm> {
    engine: &'a mut Engine<'m>,
    /// The length of the fastest win so far, in the winner's moves.
    known_length: u8,
    found: Option<Spot>,
}

impl WinSearch<'_, '_> {
    /// Searches for a win of the kind `by` within `moves` of the winner's moves, and returns
    /// whether there is one. Records such a win as the fastest so far.
    fn try_within(&mut self, moves: u8, by: WinBy) -> Result<bool, Aborted> {
        let Some(cell) = self.engine.win_within(moves, by)? else { return Ok(false) };
        self.known_length = moves;
        self.found = Some(Spot { cell, verdict: Verdict::Win(moves) });
        Ok(true)
    }

    /// Searches for a win of the kind `by` within `moves` of the winner's moves, then within one
    /// more, and so on, until it finds and records one or reaches the length of the fastest known
    /// win.
    fn search_upward(&mut self, mut moves: u8, by: WinBy, clock: Clock) -> Result<(), Aborted> {
        self.engine.set_clock(clock);
        while moves < self.known_length && !self.try_within(moves, by)? {
            moves += 1;
        }
        Ok(())
    }

    /// Shortens the known win one move at a time, down to `shortest`, until a search fails or times
    /// out.
    fn search_downward(&mut self, shortest: u8, clock: Clock) {
        self.engine.set_clock(clock);
        while self.known_length > shortest {
            let Ok(true) = self.try_within(self.known_length - 1, WinBy::Threats) else { break };
        }
    }
}
