//! A static heuristic that scores each move without any search.
//!
//! It only orders moves and breaks ties, so it cannot make a proof wrong.

use crate::board::{Game, Mark};
use crate::tactics::{gaps, live_lines};

/// Returns a score of at least 1 for each cell, in row-major order. The score is higher where more
/// live lines, and fuller ones, pass through the cell. Under misère the order is reversed.
///
/// Every line is treated as missing at least `missing_at_least` marks, so that a weak player can be
/// drawn to the action without being shown a threat that it has overlooked.
pub(crate) fn heuristic_scores(game: &Game, missing_at_least: usize) -> Vec<u32> {
    let board = game.board();
    let rules = game.rules();
    let mut scores = vec![1; rules.area()];
    for mark in Mark::ALL {
        let weight = if mark == game.to_move() { 4 } else { 3 };
        for (line, missing) in live_lines(board, mark) {
            let filled = rules.win_length() - missing.max(missing_at_least);
            for cell in gaps(board, line) {
                scores[rules.index(cell)] += weight << (2 * filled);
            }
        }
    }
    if rules.is_misere() {
        let highest = scores.iter().copied().max().unwrap_or(1);
        for score in &mut scores {
            *score = highest + 1 - *score;
        }
    }
    scores
}
