//! Iterative deepening at the root: principal variation search one ply deeper in each iteration,
//! best move first, until the clock expires.
//!
//! A move becomes the best only after a full-depth search has shown it to be better, so the result
//! of an aborted iteration is still safe to use.

use crate::board::Cell;
use crate::engine::Spot;
use crate::engine::alphabeta::pvs_search;
use crate::engine::clock::{Aborted, Clock};
use crate::engine::score::{self, HOPELESS, PROVEN, Score};

use super::points::{Point, cell_of, point_of};
use super::policy::Policy;
use super::{Engine, PLY};

/// The number of root moves searched in each iteration of deepening. More are searched only if all
/// of them lose.
const ROOT_BREADTH: usize = 30;

/// The result of iterative deepening over a set of root moves.
pub(crate) struct Choice {
    /// The estimated score of the best unproven move: the mean of the last two iterations of
    /// deepening, because odd and even depths are biased in opposite directions. `None` if no
    /// iteration finished.
    pub score: Option<Score>,
    /// The best unproven move, or `None` if a move is proven to win or all are proven to lose.
    pub guess: Option<Cell>,
    /// The moves that were proven to win or to lose.
    pub proofs: Vec<Spot>,
}

impl Engine<'_> {
    /// Finds the best of `moves`, none of which may complete a line. If `stop_when_forced` is set,
    /// the search ends as soon as all moves but one are proven to lose.
    pub fn choose(&mut self, moves: &[Cell], stop_when_forced: bool, clock: Clock) -> Choice {
        self.clock = clock;
        let mut moves: Vec<_> = moves.iter().map(|&cell| point_of(cell)).collect();
        let policy = self.accumulator.policy(&self.board, self.board.empty());
        policy.sort(&mut moves);
        let mut proofs = Vec::new();
        let mut last = None;
        let mut score = None;
        // Reductions shorten most variations, so reaching the end of the game takes a nominal depth
        // greater than the number of empty cells.
        for plies in 0..3 * self.board.empty().iter().count() as i32 {
            if moves.len() <= usize::from(stop_when_forced) {
                break;
            }
            let Ok(best) = self.search_iteration(&mut moves, &policy, plies * PLY, &mut proofs)
            else {
                break;
            };
            score = Some(best.midpoint(last.unwrap_or(best)));
            last = Some(best);
        }
        Choice { score, guess: moves.first().copied().map(cell_of), proofs }
    }

    /// Searches the root `moves` to `depth`, puts the best first and returns its score. A proven
    /// move is transferred from `moves` to `proofs`, and a proven win empties `moves`.
    fn search_iteration(
        &mut self,
        moves: &mut Vec<Point>,
        policy: &Policy,
        depth: i32,
        proofs: &mut Vec<Spot>,
    ) -> Result<Score, Aborted> {
        let mut best = 1 - PROVEN;
        let mut tried = 0;
        while tried < moves.len() && (tried < ROOT_BREADTH || best <= HOPELESS) {
            let point = moves[tried];
            let found = self.root_noise.score(point, best, |alpha| {
                if tried == 0 {
                    return self.search_move(point, depth, alpha, PROVEN - 1);
                }

                let priority_gap = policy.priority(moves[0]) - policy.priority(point);
                let priority_gap = priority_gap.min(self.pruning.policy_margin);
                // Missing a better move costs most at the root, so the reduction is smaller here.
                let reduction = self.reduction(point, tried, priority_gap, depth) * 5 / 8;
                let search = |depth, alpha, beta| self.search_move(point, depth, alpha, beta);
                pvs_search(depth, reduction, alpha, PROVEN - 1, search)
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
