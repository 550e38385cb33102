//! How good each move looks with no search at all.
//!
//! This only orders moves and breaks ties, so it cannot make a proof wrong.

use crate::board::{Game, Mark};
use crate::tactics::{gaps, live_lines};

/// A score of at least 1 for each cell in reading order: higher where more lines, and fuller
/// ones, pass through. Under misère, higher where fewer do.
///
/// Lines count as no fuller than `missing_at_least` marks from done, so that a weak player can be
/// drawn to the action without being shown a threat that it has overlooked.
pub(crate) fn heuristic_scores(game: &Game, missing_at_least: usize) -> Vec<u32> {
    let board = game.board();
    let rules = game.rules();
    let mut heat = vec![1; rules.area()];
    for mark in Mark::ALL {
        let share = if mark == game.to_move() { 4 } else { 3 };
        for (line, missing) in live_lines(board, mark) {
            let filled = rules.win_length() - missing.max(missing_at_least);
            for cell in gaps(board, line) {
                heat[rules.index(cell)] += share << (2 * filled);
            }
        }
    }
    if rules.is_misere() {
        let hottest = heat.iter().copied().max().unwrap_or(1);
        for own in &mut heat {
            *own = hottest + 1 - *own;
        }
    }
    heat
}
