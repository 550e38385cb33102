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
use super::points::point_of;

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
        let mut moves = moves.to_vec();
        let mut proofs = Vec::new();
        moves.sort_by_key(|&cell| -self.board.priority(point_of(cell)));
        let mut score = 0;
        let mut steady_score = None;
        for plies in 0..self.board.empty().iter().count() as i32 {
            if moves.len() <= usize::from(hurry) {
                break;
            }
            let Ok(best) = self.deepen(&mut moves, plies * PLY, &mut proofs) else { break };
            steady_score = Some(if plies == 0 { best } else { i32::midpoint(score, best) });
            score = best;
        }
        Choice { score, steady_score, guess: moves.first().copied(), proofs }
    }

    /// Brings the best of `moves` to the front, and takes out those that it proves.
    fn deepen(
        &mut self,
        moves: &mut Vec<Cell>,
        depth: i32,
        proofs: &mut Vec<Spot>,
    ) -> Result<i32, Aborted> {
        let mut best = 1 - PROVEN;
        let mut tried = 0;
        while tried < moves.len() && (tried < BREADTH || best <= HOPELESS) {
            let cell = moves[tried];
            let found = self.try_later_move(point_of(cell), tried, depth, best, PROVEN - 1)?;
            if score::is_proof(found) {
                proofs.push(Spot { cell, verdict: score::verdict(found) });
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
