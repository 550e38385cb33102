//! Between a cell of the whole grid, and its board and spot.

use crate::board::{Cell, CellError};

use super::state::Move;

/// The cell on `spot` of `board`, if both are from 1 to 9.
#[must_use]
pub fn cell(board: usize, spot: usize) -> Option<Cell> {
    ((1..=9).contains(&board) && (1..=9).contains(&spot))
        .then(|| cell_of(Move::new(board - 1, spot - 1)))
}

/// The board, from 1 to 9, that holds a cell of the grid.
#[must_use]
pub fn board_of(cell: Cell) -> usize {
    cell.row() / 3 * 3 + cell.col() / 3 + 1
}

/// The cell's spot in its board, from 1 to 9.
#[must_use]
pub fn spot_of(cell: Cell) -> usize {
    cell.row() % 3 * 3 + cell.col() % 3 + 1
}

pub(crate) fn cell_of(played: Move) -> Cell {
    let board = played.board();
    let spot = played.spot();
    Cell::at(board / 3 * 3 + spot / 3, board % 3 * 3 + spot % 3)
}

pub(crate) fn move_of(cell: Cell) -> Option<Move> {
    (cell.row() < 9 && cell.col() < 9).then(|| Move::new(board_of(cell) - 1, spot_of(cell) - 1))
}

pub(crate) fn cell_name(cell: Cell) -> String {
    format!("{}{}", board_of(cell), spot_of(cell))
}

/// What people put between a board's digit and a spot's.
fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || "-,./:;".contains(sign)
}

/// Two digits, or one where the board is `forced`.
pub(crate) fn parse_cell(text: &str, forced: Option<usize>) -> Result<Cell, CellError> {
    if text.trim_start().starts_with(is_separator) {
        return Err(CellError::Unreadable);
    }
    let digits = text.chars().filter(|&c| !is_separator(c)).map(|c| Some(c.to_digit(10)? as usize));
    match (digits.collect::<Option<Vec<_>>>().as_deref(), forced) {
        (Some(&[board, spot]), _) | (Some(&[spot]), Some(board)) => {
            cell(board, spot).ok_or(CellError::OffBoard)
        }
        _ => Err(CellError::Unreadable),
    }
}
