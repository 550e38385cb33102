//! The list of the game's moves, with the player's lines where they branch off.

use ratatui::layout::Rect;
use tictactoe::Cell;

use crate::analysis::Study;
use crate::widgets::ReviewLayout;

pub struct MoveRow {
    /// All the moves up to this one.
    pub moves: Vec<Cell>,
    /// For a move of the player's line: the twig that leads to it.
    pub twig: Option<char>,
}

/// Each line stands under the game's move that it replaces. Moves that two lines share stand once.
pub fn rows(study: &Study) -> Vec<MoveRow> {
    let played = study.round.game.moves();
    let mut tried = study.tried().to_vec();
    tried.sort();
    let mut rows: Vec<MoveRow> = Vec::new();
    for index in 0..=played.len() {
        rows.extend(
            played.get(..=index).map(|moves| MoveRow { moves: moves.to_vec(), twig: None }),
        );
        for line in tried.iter().filter(|line| study.shared_with_game(line) == index) {
            for last in index..line.len() {
                if rows.iter().all(|row| row.moves != line[..=last]) {
                    let twig = if last + 1 == line.len() { '└' } else { '├' };
                    rows.push(MoveRow { moves: line[..=last].to_vec(), twig: Some(twig) });
                }
            }
        }
    }
    rows
}

/// The row of the position on view. The first position has none.
pub fn on_view(rows: &[MoveRow], study: &Study) -> Option<usize> {
    rows.iter().position(|row| row.moves == study.game().moves())
}

pub fn first_shown(rows: &[MoveRow], study: &Study, list: Rect) -> usize {
    ReviewLayout::first_listed(list, on_view(rows, study).unwrap_or(0), rows.len())
}
