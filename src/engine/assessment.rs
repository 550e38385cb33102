//! What a search is asked for, and what it answers.

use crate::board::Cell;

use super::chances::Chances;
use super::root_move::{RootMove, spots_of};
use super::verdict::{Spot, Verdict};

/// How much the caller needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A best move. A forced one needs no more thought.
    Move,
    /// A best move, and the position's verdict.
    Verdict,
    /// The verdict of every move.
    Every,
}

/// All that one search has found.
#[derive(Clone, Debug)]
pub(crate) struct Assessment {
    pub verdict: Verdict,
    /// Every legal move, best first.
    pub spots: Vec<Spot>,
    /// The move to advise.
    pub best: Option<Cell>,
    /// Of the side to move, unless nothing is proven and nothing was estimated.
    pub chances: Option<Chances>,
}

impl Assessment {
    /// Of a position with these `moves`, whose best unproven one has `log_odds`. It advises the
    /// first of the best.
    pub fn new(verdict: Verdict, moves: &[RootMove], log_odds: Option<f64>) -> Self {
        let spots = spots_of(moves);
        let best = spots.first().map(|spot| spot.cell);
        Self { verdict, best, chances: Chances::new(verdict, log_odds, &spots), spots }
    }

    /// The move to advise, with the position's verdict.
    pub fn best_spot(&self) -> Option<Spot> {
        Some(Spot { cell: self.best?, verdict: self.verdict })
    }
}
