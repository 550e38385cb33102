//! Iterative deepening: search a little deeper each time, best move first, until time is up.
//!
//! A move takes the lead only after a full search has shown it better, so an iteration that is cut
//! short is still safe to use.

use crate::board::Cell;
use crate::search::Spot;
use crate::search::clock::{Aborted, Clock};
use crate::search::score::{self, HOPELESS, PROVEN};

use super::Engine;
use super::alphabeta::PLY;
use super::points::{Point, cell_of, point_of};

/// How many moves get a search, unless all of them lose.
const BREADTH: usize = 25;

pub(crate) struct Choice {
    /// The estimate of the guess.
    #[cfg_attr(not(feature = "train"), expect(dead_code, reason = "only training reads it"))]
    pub score: i32,
    /// The mean of that and the depth before, since odd and even depths lean opposite ways.
    pub steady_score: Option<i32>,
    /// The move that looks best, unless one is proven to win or all are proven to lose.
    pub guess: Option<Cell>,
    pub proofs: Vec<Spot>,
}

impl Engine<'_> {
    /// Finds the best of `moves`. If `hurry`, the last one that does not lose needs no more search.
    pub fn choose(&mut self, moves: &[Cell], hurry: bool, clock: Clock) -> Choice {
        self.clock = clock;
        let mut moves = self.in_order(moves.iter().map(|&cell| point_of(cell)).collect());
        let mut proofs = Vec::new();
                let mut score = 0;
        let mut steady_score = None;
        for plies in 0..self.board.empty().iter().count() as i32 {
            if moves.len() <= usize::from(hurry) {
                break;
            }
            let Ok(best) = self.deepen(&mut moves, plies * PLY, score, &mut proofs) else { break };
            steady_score = Some(if plies == 0 { best } else { i32::midpoint(score, best) });
            score = best;
        }
        Choice { score, steady_score, guess: moves.first().copied().map(cell_of), proofs }
    }

    /// Brings the best of `moves` to the front, and takes out those that it proves.
    fn deepen(
        &mut self,
        moves: &mut Vec<Point>,
        depth: i32, last: i32,
        proofs: &mut Vec<Spot>,
    ) -> Result<i32, Aborted> {
        let mut best = 1 - PROVEN;
        let mut tried = 0;
        while tried < moves.len() && (tried < crate::tune::p(50, BREADTH as i32) as usize || best <= HOPELESS) {
            let point = moves[tried];
            let found = if tried == 0 {
                let w = crate::tune::p(48, 0);
                let mut found = None;
                if w > 0 && depth > 2 * PLY && last.abs() < 3000 {
                    found = Some(self.try_move(point, depth, last - w, last + w)?).filter(|&found| (found - last).abs() < w || score::is_proof(found));
                }
                match found { Some(found) => found, None => self.try_move(point, depth, best, PROVEN - 1)? }
            } else {
                let top = self.accumulator.policy(&self.board);
                let behind = (top.priority(moves[0]) - top.priority(point)).clamp(0, 1500);
                let reduction = self.reduction(point, tried, behind, depth) * crate::tune::p(49, 16) / 16;
                self.try_later_move(point, reduction, depth, best, PROVEN - 1)?
            };
            if score::is_proof(found) {
                proofs.push(Spot { cell: cell_of(point), verdict: score::verdict(found) });
                moves.remove(tried);
                if found > 0 {
                    moves.clear();
                }
            } else {
                if found > best {
                    best = found;
                    moves[..=tried].rotate_right(1);
                }
                tried += 1;
            }
        }
        Ok(best)
    }
}
