//! Choosing among moves that look equal, where lines are short.

use crate::board::{Cell, Game};
use crate::engine::row::heuristic_scores;

use super::Context;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    weight: u32,
    tie_break: u64,
    cell: Cell,
}

/// One of the `length` cells, near a mark, where the most lines are: busier ones more often.
/// Finished threats draw the eye no more than other lines do, so they can still be overlooked.
pub(super) fn pick(
    game: &Game,
    cells: &[Cell],
    length: usize,
    context: &mut Context,
) -> Option<Cell> {
    let scores = heuristic_scores(game, 2);
    // Under misère the action is what to keep away from.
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
