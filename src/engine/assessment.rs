//! What a search is asked for, and what it answers.

use std::cmp::Ordering;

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
    /// The unproven moves that had a search of their own, each with its chances.
    guesses: Vec<(Cell, Chances)>,
}

/// The verdict that keeps a move out of a search. It ranks below any that a move can really have.
pub(super) const EXCLUDED: Verdict = Verdict::Loss(0);

/// How many unproven moves get a search of their own, for [`Aim::Every`].
pub(super) const GUESSES: usize = 3;

/// The share of what is left, in percent, for the first of so many searches.
pub(super) fn share_for_guess(searches: usize) -> u32 {
    match searches {
        ..=1 => 100,
        2 => 50,
        _ => 40,
    }
}

impl Assessment {
    /// Of a position with these `moves` and `guesses`, both best first. It advises the first of the
    /// best.
    pub fn new(verdict: Verdict, moves: &[RootMove], guesses: Vec<(Cell, Chances)>) -> Self {
        let spots = spots_of(moves);
        let best = spots.first().filter(|spot| spot.verdict != EXCLUDED).map(|spot| spot.cell);
        let chances = Chances::new(verdict, guesses.first().map(|&(_, chances)| chances), &spots);
        Self { verdict, spots, best, chances, guesses }
    }

    /// Puts back the move that the search left out, with the `chances` that it is now known to have.
    /// It becomes the move to advise unless another is better, or is proven just as good.
    pub fn including(&self, spot: Spot, chances: Option<Chances>) -> Self {
        let (excluded, mut spots): (Vec<_>, Vec<_>) =
            self.spots.iter().partition(|other| other.verdict == EXCLUDED);
        if excluded.is_empty() {
            return self.clone();
        }
        let mut guesses = self.guesses.clone();
        // More than one cell is left out where the position is symmetric.
        for Spot { cell, .. } in excluded {
            spots.push(Spot { cell, ..spot });
            guesses.extend(chances.map(|chances| (cell, chances)));
        }
        spots.sort_by_key(|spot| spot.verdict.rank());
        let [own, others] = [chances, self.chances].map(|side| side.unwrap_or(Chances::UNKNOWN));
        let is_best = match own.percent().cmp(&others.percent()) {
            Ordering::Equal if others.is_proven() => spot.verdict.rank() < self.verdict.rank(),
            ordering => ordering.is_ge(),
        };
        let (best, verdict, figure) = if is_best {
            (Some(spot.cell), spot.verdict, chances)
        } else {
            (self.best, self.verdict, self.chances)
        };
        // A draw is the position's result only if no other move might win.
        if verdict == Verdict::Draw && [spot.verdict, self.verdict].contains(&Verdict::Unproven) {
            let chances = chances.and(self.chances).map(|_| Chances::estimate(50));
            return Self { verdict: Verdict::Unproven, spots, best, chances, guesses };
        }
        Self { verdict, spots, best, chances: figure, guesses }
    }

    /// The chances with that move, if it is proven or had a search of its own.
    pub fn chances_with(&self, spot: Spot) -> Option<Chances> {
        let guess = self.guesses.iter().find(|(cell, _)| *cell == spot.cell);
        Chances::proven(spot.verdict).or(guess.map(|&(_, chances)| chances))
    }

    /// Every legal move, with the one to advise first.
    pub fn ranked(&self) -> Vec<Spot> {
        let mut spots = self.spots.clone();
        spots.sort_by_key(|spot| Some(spot.cell) != self.best);
        spots
    }

    /// The move to advise, with the position's verdict.
    pub fn best_spot(&self) -> Option<Spot> {
        Some(Spot { cell: self.best?, verdict: self.verdict })
    }
}
