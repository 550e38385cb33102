//! The request to a search ([`Aim`]) and its result ([`Assessment`]).

use std::cmp::Ordering;

use crate::board::Cell;

use super::chances::Chances;
use super::root_move::{RootMove, spots_of};
use super::verdict::{Spot, Verdict};

/// How much a search must find out about a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A request for only a best move. The search stops early if the move is forced.
    Move,
    /// A request for a best move and the position's verdict.
    Verdict,
    /// A request for the verdict of every legal move, not only the best.
    AllMoves,
}

/// The result of a search: the verdicts of a position and its moves, and the move to recommend.
#[derive(Clone, Debug)]
pub(crate) struct Assessment {
    pub verdict: Verdict,
    /// Every legal move, best first.
    pub spots: Vec<Spot>,
    /// The move to recommend, or `None` if the game is over or every legal move was excluded from
    /// the search.
    pub best: Option<Cell>,
    /// The chances of the side to move, or `None` if nothing was proven or estimated.
    pub chances: Option<Chances>,
    /// The unproven moves that were searched individually, each with its estimated chances.
    guesses: Vec<(Cell, Chances)>,
}

/// A sentinel verdict that keeps a move out of a search. It ranks below every real verdict.
pub(super) const EXCLUDED: Verdict = Verdict::Loss(0);

/// The number of unproven moves that are searched individually under [`Aim::AllMoves`].
pub(super) const ESTIMATED_MOVES: usize = 3;

/// Returns the percentage of the remaining time and nodes to give to the next search, when
/// `searches` are still to run, counting that one.
pub(super) fn share_for_estimate(searches: usize) -> u32 {
    match searches {
        ..=1 => 100,
        2 => 50,
        _ => 40,
    }
}

impl Assessment {
    /// Builds the assessment of a position from its `verdict`, its legal `moves`, and `guesses`,
    /// the estimated chances of unproven moves. Both lists are sorted best first. It recommends the
    /// first move that has the best verdict.
    pub fn new(verdict: Verdict, moves: &[RootMove], guesses: Vec<(Cell, Chances)>) -> Self {
        let spots = spots_of(moves);
        let best = spots.first().filter(|spot| spot.verdict != EXCLUDED).map(|spot| spot.cell);
        let chances = Chances::new(verdict, guesses.first().map(|&(_, chances)| chances), &spots);
        Self { verdict, spots, best, chances, guesses }
    }

    /// Returns a copy of this assessment that includes the move which was left out of its search,
    /// with the verdict in `spot` and the given `chances`. That move becomes the recommended one
    /// unless another is better, or is proven equally good. The copy is unchanged if no move was
    /// left out.
    pub fn including(&self, spot: Spot, chances: Option<Chances>) -> Self {
        let (excluded, mut spots): (Vec<_>, Vec<_>) =
            self.spots.iter().partition(|other| other.verdict == EXCLUDED);
        if excluded.is_empty() {
            return self.clone();
        }
        let mut guesses = self.guesses.clone();
        // In a symmetric position, the cells equivalent to the move were excluded too.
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
        let (best, verdict, best_chances) = if is_best {
            (Some(spot.cell), spot.verdict, chances)
        } else {
            (self.best, self.verdict, self.chances)
        };
        // A draw is the position's result only if no other move might win.
        if verdict == Verdict::Draw && [spot.verdict, self.verdict].contains(&Verdict::Unproven) {
            let chances = chances.and(self.chances).map(|_| Chances::estimate(50));
            return Self { verdict: Verdict::Unproven, spots, best, chances, guesses };
        }
        Self { verdict, spots, best, chances: best_chances, guesses }
    }

    /// Returns the mover's chances after playing `spot`, or `None` if that move was neither proven
    /// nor searched individually.
    pub fn chances_with(&self, spot: Spot) -> Option<Chances> {
        let guess = self.guesses.iter().find(|(cell, _)| *cell == spot.cell);
        Chances::proven(spot.verdict).or(guess.map(|&(_, chances)| chances))
    }

    /// Returns every legal move, best first, with the recommended move at the front.
    pub fn ranked(&self) -> Vec<Spot> {
        let mut spots = self.spots.clone();
        spots.sort_by_key(|spot| Some(spot.cell) != self.best);
        spots
    }

    /// Returns the recommended move with the position's verdict, or `None` if there is no such
    /// move.
    pub fn best_spot(&self) -> Option<Spot> {
        Some(Spot { cell: self.best?, verdict: self.verdict })
    }
}
