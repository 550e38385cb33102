//! The move list of the analysis board: the game's moves, with the variations that the player tried
//! as branches.

use ratatui::layout::Rect;
use tictactoe::Cell;

use crate::analysis::Study;
use crate::widgets::ReviewLayout;

/// The maximum number of indent levels for nested variations in the analysis move list. Deeper ones
/// get no more, because the list is narrow.
const MAX_INDENT: usize = 3;

/// One row of the analysis move list: a move of the game, or of a variation that the player tried.
pub struct MoveRow {
    /// The sequence of moves from the start of the game up to and including this row's move.
    pub moves: Vec<Cell>,
    /// The nesting depth in the move list: 0 for a move of the game, 1 in a variation that branches
    /// from the game, 2 in one that branches from that variation, and so on.
    pub depth: usize,
    /// Whether this is the first move of its variation, which the move list marks with a branch
    /// glyph.
    is_first: bool,
}

impl MoveRow {
    /// Returns the indent of this move-list row, with a branch glyph if it starts a variation.
    /// Moves of the game itself get an empty string.
    pub fn indent(&self) -> String {
        let Some(outer) = self.depth.min(MAX_INDENT).checked_sub(1) else {
            return String::new();
        };
        format!("{}{} ", "  ".repeat(outer), if self.is_first { '└' } else { ' ' })
    }
}

/// Returns the rows of the analysis move list in depth-first order: the game's moves, with each
/// variation that the player tried listed under the move that it replaces.
pub fn rows(study: &Study) -> Vec<MoveRow> {
    let mut tried: Vec<_> = study.tried().iter().map(Vec::as_slice).collect();
    tried.sort_unstable();
    let mut rows = Vec::new();
    add_line(&mut rows, study.round.game.moves(), 0, 0, &tried);
    rows
}

/// Appends a move-list row for each move of `line` from index `first`, and recursively for each of
/// the variations in `others` where it branches off. `others` must be sorted.
fn add_line(
    rows: &mut Vec<MoveRow>,
    line: &[Cell],
    first: usize,
    depth: usize,
    others: &[&[Cell]],
) {
    for index in first..=line.len() {
        if let Some(moves) = line.get(..=index) {
            rows.push(MoveRow { moves: moves.into(), depth, is_first: index == first });
        }
        let leaves_here = |other: &&[Cell]| {
            other.starts_with(&line[..index])
                && other.get(index).is_some_and(|cell| line.get(index) != Some(cell))
        };
        let leaving: Vec<_> = others.iter().copied().filter(leaves_here).collect();
        for alike in leaving.chunk_by(|one, next| one[index] == next[index]) {
            add_line(rows, alike[0], index, depth + 1, &alike[1..]);
        }
    }
}

/// Returns the index of the row for the current position, or `None` at the start position.
pub fn current_row(rows: &[MoveRow], study: &Study) -> Option<usize> {
    rows.iter().position(|row| row.moves == study.game().moves())
}

pub fn first_visible_row(rows: &[MoveRow], study: &Study, list: Rect) -> usize {
    ReviewLayout::first_listed(list, current_row(rows, study).unwrap_or(0), rows.len())
}
