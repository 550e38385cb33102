//! Iterative deepening: search a little deeper each time, best move first, until time is up.
//!
//! A move takes the lead only after a full search has shown it better, so an iteration that is cut
//! short is still safe to use.

use crate::board::Cell;
use crate::engine::Spot;
use crate::engine::alphabeta::scout;
use crate::engine::clock::{Aborted, Clock};
use crate::engine::score::{self, HOPELESS, PROVEN, Score};

use super::points::{Point, cell_of, point_of};
use super::policy::Policy;
use super::{Engine, PLY};

/// How many moves get a search, unless all of them lose.
const BREADTH: usize = 30;

pub(crate) struct Choice {
    /// The estimate of the guess: the mean of the last two depths, which lean opposite ways.
    pub score: Option<Score>,
    /// The move that looks best, unless one is proven to win or all are proven to lose.
    pub guess: Option<Cell>,
    pub proofs: Vec<Spot>,
}

impl Engine<'_> {
    /// Finds the best of `moves`, of which none may make a line. If `hurry`, the last one that does
    /// not lose needs no more search.
    pub fn choose(&mut self, moves: &[Cell], hurry: bool, clock: Clock) -> Choice {
        self.clock = clock;
        let mut moves: Vec<_> = moves.iter().map(|&cell| point_of(cell)).collect();
        let policy = self.accumulator.policy(&self.board, self.board.empty());
        policy.sort(&mut moves);
        let mut proofs = Vec::new();
        let mut last = None;
        let mut score = None;
        // Reductions shorten most lines, so the end of the game takes more than its length to reach.
        for plies in 0..3 * self.board.empty().iter().count() as i32 {
            if moves.len() <= usize::from(hurry) {
                break;
            }
            let Ok(best) = self.deepen(&mut moves, &policy, plies * PLY, &mut proofs) else {
                break;
            };
            score = Some(best.midpoint(last.unwrap_or(best)));
            last = Some(best);
        }
        Choice { score, guess: moves.first().copied().map(cell_of), proofs }
    }

    /// Brings the best of `moves` to the front, and takes out those that it proves.
    fn deepen(
        &mut self,
        moves: &mut Vec<Point>,
        policy: &Policy,
        depth: i32,
        proofs: &mut Vec<Spot>,
    ) -> Result<Score, Aborted> {
        let mut best = 1 - PROVEN;
        let mut tried = 0;
        while tried < moves.len() && (tried < BREADTH || best <= HOPELESS) {
            let point = moves[tried];
            let found = self.root_noise.score(point, best, |alpha| {
                if tried == 0 {
                    return self.try_move(point, depth, alpha, PROVEN - 1);
                }

                let behind = policy.priority(moves[0]) - policy.priority(point);
                let behind = behind.min(self.pruning.unlikely);
                // A better move matters most here, so less is taken off.
                let reduction = self.reduction(point, tried, behind, depth) * 5 / 8;
                let search = |depth, alpha, beta| self.try_move(point, depth, alpha, beta);
                scout(depth, reduction, alpha, PROVEN - 1, search)
            })?;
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
