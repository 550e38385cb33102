//! Conversions between a cell of the 9x9 grid and its small board and spot.

use crate::board::{Cell, CellError};

use super::state::Move;

/// Returns the cell on `spot` of `board`, or `None` unless both are from 1 to 9.
#[must_use]
pub fn cell(board: usize, spot: usize) -> Option<Cell> {
    ((1..=9).contains(&board) && (1..=9).contains(&spot))
        .then(|| cell_of(Move::new(board - 1, spot - 1)))
}

/// Returns the number, from 1 to 9, of the small board that holds `cell`.
#[must_use]
pub fn board_of(cell: Cell) -> usize {
    cell.row() / 3 * 3 + cell.col() / 3 + 1
}

/// Returns the spot, from 1 to 9, of `cell` within its small board.
#[must_use]
pub fn spot_of(cell: Cell) -> usize {
    cell.row() % 3 * 3 + cell.col() % 3 + 1
}

pub(crate) fn cell_of(played: Move) -> Cell {
    let board = played.board();
    let spot = played.spot();
    Cell::at(board / 3 * 3 + spot / 3, board % 3 * 3 + spot % 3)
}

/// Converts `cell` to a move, or returns `None` if it is outside the 9x9 grid.
pub(crate) fn move_of(cell: Cell) -> Option<Move> {
    (cell.row() < 9 && cell.col() < 9).then(|| Move::new(board_of(cell) - 1, spot_of(cell) - 1))
}

pub(crate) fn cell_name(cell: Cell) -> String {
    format!("{}{}", board_of(cell), spot_of(cell))
}

/// Returns whether a character may separate the board's digit from the spot's.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || "-,./:;".contains(character)
}

/// Parses a cell from two digits, the board and then the spot. If the board is `forced`, the spot's
/// digit alone is enough.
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
