//! Turns and flips that leave a position as it is.
//!
//! They map lines to lines, so a move and its image are worth the same, under misère too, and
//! only one of them needs a search.

use crate::board::{Board, Cell};

pub(super) struct Symmetry<'a> {
    board: &'a Board,
    /// Each is three bits: flip the rows, flip the columns, and swap rows with columns.
    holding: Vec<u8>,
}

impl<'a> Symmetry<'a> {
    pub fn of(board: &'a Board) -> Self {
        let rules = board.rules();
        let all = if rules.cols() == rules.rows() { 0..8 } else { 0..4 };
        let holds =
            |&turn: &u8| rules.cells().all(|c| board.get(c) == board.get(image(board, c, turn)));
        Self { board, holding: all.filter(holds).collect() }
    }

    /// The cells that are as good as `cell`, itself among them, in reading order.
    pub fn equivalents(&self, cell: Cell) -> Vec<Cell> {
        let mut equivalents: Vec<_> =
            self.holding.iter().map(|&t| image(self.board, cell, t)).collect();
        equivalents.sort_unstable();
        equivalents.dedup();
        equivalents
    }
}

fn image(board: &Board, cell: Cell, turn: u8) -> Cell {
    let rules = board.rules();
    let row = if turn & 1 == 0 { cell.row() } else { rules.rows() - 1 - cell.row() };
    let col = if turn & 2 == 0 { cell.col() } else { rules.cols() - 1 - cell.col() };
    if turn & 4 == 0 { Cell::at(row, col) } else { Cell::at(col, row) }
}
