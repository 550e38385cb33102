//! The computer's choice among moves that its search or rules cannot tell apart, with a win length
//! of three or under misère.

use crate::board::{Cell, Game};
use crate::engine::row::heuristic_scores;

use super::Context;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    weight: u32,
    tie_break: u64,
    cell: Cell,
}

/// Keeps the `length` best of `cells` by heuristic score, and picks one at random, weighted by
/// score. Cells near a mark are preferred, except under misère. Returns `None` if `cells` is empty.
///
/// A line that is one mark short scores no more than one that is two short, so a weak player can
/// still overlook a threat.
pub(super) fn pick(
    game: &Game,
    cells: &[Cell],
    length: usize,
    context: &mut Context,
) -> Option<Cell> {
    let scores = heuristic_scores(game, 2);
    // Under misère it is better to keep away from the other marks.
    let is_near = |cell: Cell| !game.rules().is_misere() && game.board().has_mark_near(cell);
    let any_near = cells.iter().any(|&cell| is_near(cell));
    let mut candidates = Vec::new();
    for &cell in cells.iter().filter(|&&cell| !any_near || is_near(cell)) {
        let weight = scores[game.rules().index(cell)];
        candidates.push(Candidate { weight, tie_break: context.random_u64(), cell });
    }
    candidates.sort_by(|a, b| b.cmp(a));
    candidates.truncate(length);
    Some(context.pick_weighted(&candidates, |candidate| candidate.weight)?.cell)
}
