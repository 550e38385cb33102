//! What has been proven so far about each move at the root of a search.

use crate::board::Cell;

use super::{Spot, Verdict};

/// Bounds on the number of moves in which one result, a win or a loss, can be forced.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bounds {
    /// The most moves known to be too few to force the win or loss, or [`Self::NEVER`] if no number
    /// is enough.
    pub not_within: u8,
    /// The fewest moves known to force the win or loss, or `None` if it is not proven.
    pub within: Option<u8>,
}

impl Bounds {
    /// The value of `not_within` for a result that can never be forced.
    pub const NEVER: u8 = u8::MAX;

    pub fn is_ruled_out(self) -> bool {
        self.not_within == Self::NEVER
    }

    /// Returns whether these bounds leave it unknown if the win or loss can be forced within
    /// `moves`.
    pub fn is_open_at(self, moves: u8) -> bool {
        moves > self.not_within && self.within.is_none_or(|within| moves < within)
    }
}

/// A move at the root of a search, with the bounds proven so far on its winning and its losing.
pub(crate) struct RootMove {
    /// The cell that is searched on behalf of all the cells that are the same move by symmetry.
    pub cell: Cell,
    /// The cells that are the same move by symmetry, including `cell`.
    pub equivalents: Vec<Cell>,
    pub win: Bounds,
    pub loss: Bounds,
}

impl RootMove {
    pub fn new(cell: Cell, equivalents: Vec<Cell>) -> Self {
        Self { cell, equivalents, win: Bounds::default(), loss: Bounds::default() }
    }

    pub fn verdict(&self) -> Verdict {
        if let Some(moves) = self.win.within {
            Verdict::Win(moves)
        } else if let Some(moves) = self.loss.within {
            Verdict::Loss(moves)
        } else if self.win.is_ruled_out() && self.loss.is_ruled_out() {
            Verdict::Draw
        } else {
            Verdict::Unproven
        }
    }

    /// Tightens the move's bounds with a proven `verdict`.
    pub fn record_proof(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win(moves) => {
                self.win.within = Some(self.win.within.map_or(moves, |known| known.min(moves)));
                self.loss.not_within = Bounds::NEVER;
            }
            Verdict::Loss(moves) => {
                self.loss.within = Some(self.loss.within.map_or(moves, |known| known.min(moves)));
                self.win.not_within = Bounds::NEVER;
            }
            Verdict::Draw => {
                self.win.not_within = Bounds::NEVER;
                self.loss.not_within = Bounds::NEVER;
            }
            Verdict::Unproven => {}
        }
    }
}

/// Returns the verdict on a position with these `moves`. A draw is proven only once a win has been
/// ruled out for every move.
pub(crate) fn verdict_of(moves: &[RootMove]) -> Verdict {
    match moves.iter().map(RootMove::verdict).min_by_key(|verdict| verdict.rank()) {
        Some(Verdict::Draw) if !moves.iter().all(|found| found.win.is_ruled_out()) => {
            Verdict::Unproven
        }
        best => best.unwrap_or(Verdict::Unproven),
    }
}

/// Returns every cell of `moves` with its verdict, best first. Ties keep their order.
pub(crate) fn spots_of(moves: &[RootMove]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for root in moves {
        spots.extend(root.equivalents.iter().map(|&cell| Spot { cell, verdict: root.verdict() }));
    }
    spots.sort_by_key(|spot| spot.verdict.rank());
    spots
}

pub(crate) fn unproven(moves: &[RootMove]) -> impl Iterator<Item = Cell> {
    moves.iter().filter(|root| root.verdict() == Verdict::Unproven).map(|root| root.cell)
}

/// Records `spot`'s verdict as proven, on the one of `moves` that is its cell or a symmetric
/// equivalent. Does nothing if there is none.
pub(crate) fn record_proof(moves: &mut [RootMove], spot: Spot) {
    if let Some(found) = moves.iter_mut().find(|root| root.equivalents.contains(&spot.cell)) {
        found.record_proof(spot.verdict);
    }
}
