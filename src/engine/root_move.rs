//! What is known so far about one move.

use crate::board::Cell;

use super::{Spot, Verdict};

/// Bounds on the number of moves in which one result can be forced.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bounds {
    /// It cannot be forced in this many moves. [`Self::EVER`] rules it out altogether.
    pub not_within: u8,
    /// It can be forced in this many.
    pub within: Option<u8>,
}

impl Bounds {
    pub const EVER: u8 = u8::MAX;

    pub fn is_ruled_out(self) -> bool {
        self.not_within == Self::EVER
    }

    /// Whether it is still unknown if the result can be forced in `moves`.
    pub fn is_open_at(self, moves: u8) -> bool {
        moves > self.not_within && self.within.is_none_or(|within| moves < within)
    }
}

/// A move, with the others that are the same by symmetry.
pub(crate) struct RootMove {
    /// The one that is searched.
    pub cell: Cell,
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

    pub fn learn(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win(moves) => {
                self.win.within = Some(self.win.within.map_or(moves, |known| known.min(moves)));
                self.loss.not_within = Bounds::EVER;
            }
            Verdict::Loss(moves) => {
                self.loss.within = Some(self.loss.within.map_or(moves, |known| known.min(moves)));
                self.win.not_within = Bounds::EVER;
            }
            Verdict::Draw => {
                self.win.not_within = Bounds::EVER;
                self.loss.not_within = Bounds::EVER;
            }
            Verdict::Unproven => {}
        }
    }
}

/// The verdict on a position with these moves. A draw is proven only once no move might win.
pub(crate) fn verdict_of(moves: &[RootMove]) -> Verdict {
    match moves.iter().map(RootMove::verdict).min_by_key(|verdict| verdict.rank()) {
        Some(Verdict::Draw) if !moves.iter().all(|found| found.win.is_ruled_out()) => {
            Verdict::Unproven
        }
        best => best.unwrap_or(Verdict::Unproven),
    }
}

/// Every cell of these moves, best first. Those with the same verdict keep their order.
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

/// Takes `spot` as proven.
pub(crate) fn learn(moves: &mut [RootMove], spot: Spot) {
    if let Some(found) = moves.iter_mut().find(|root| root.equivalents.contains(&spot.cell)) {
        found.learn(spot.verdict);
    }
}
