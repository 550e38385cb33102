//! The list of the game's moves, with the player's lines where they branch off.

use ratatui::layout::Rect;
use tictactoe::Cell;

use crate::analysis::Study;
use crate::widgets::ReviewLayout;

/// Deeper lines are not indented any further, since the list is narrow.
const DEEPEST_INDENT: usize = 3;

pub struct MoveRow {
    /// All the moves up to this one.
    pub moves: Vec<Cell>,
    /// 0 for a move of the game, 1 in a line that leaves the game, 2 in one that leaves that line.
    pub depth: usize,
    /// Whether it is the move with which its line branches off.
    is_first: bool,
}

impl MoveRow {
    /// Returns the indent of the move, with a branch where its line starts. The game's own moves have none.
    pub fn branches(&self) -> String {
        let Some(outer) = self.depth.min(DEEPEST_INDENT).checked_sub(1) else {
            return String::new();
        };
        format!("{}{} ", "  ".repeat(outer), if self.is_first { '└' } else { ' ' })
    }
}

/// Returns the tree of moves, depth first. Each line stands under the move that it replaces.
pub fn rows(study: &Study) -> Vec<MoveRow> {
    let mut tried: Vec<_> = study.tried().iter().map(Vec::as_slice).collect();
    tried.sort_unstable();
    let mut rows = Vec::new();
    add_line(&mut rows, study.round.game.moves(), 0, 0, &tried);
    rows
}

/// Adds the moves of `line` from the index `first`, and the sorted `others` where they leave it.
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

/// The row of the position on view. The first position has none.
pub fn on_view(rows: &[MoveRow], study: &Study) -> Option<usize> {
    rows.iter().position(|row| row.moves == study.game().moves())
}

pub fn first_shown(rows: &[MoveRow], study: &Study, list: Rect) -> usize {
    ReviewLayout::first_listed(list, on_view(rows, study).unwrap_or(0), rows.len())
}
