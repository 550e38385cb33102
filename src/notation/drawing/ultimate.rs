//! Parsing a drawing of Ultimate: nine rows of nine, with optional bars, dividers and coordinates.

use crate::board::Mark;
use crate::board::position::side_to_move;
use crate::notation::caption::Caption;
use crate::notation::error::PositionError;
use crate::ultimate::state::{ALL, State, has_line};
use crate::ultimate::{Game, move_of};
use crate::variant::Variant;

use super::symbols;

const SIDE: usize = 9;
const NOT_A_GRID: PositionError = PositionError::Uncertainty(
    "where the cells lie: Ultimate is nine rows of nine, of X, O and . or else moves such as 55 53",
);

/// Returns the characters of `line` that could be cells: all but whitespace, digits, bars and
/// commas.
fn cell_characters(line: &str) -> String {
    let is_cell = |character: &char| {
        !character.is_whitespace() && !character.is_ascii_digit() && !"|,".contains(*character)
    };
    line.chars().filter(is_cell).collect()
}

/// Returns the lines of `drawing` that are neither horizontal dividers nor column labels.
fn rows(drawing: &str) -> Vec<&str> {
    let are_dashes_dividers = drawing.contains(['.', '_']);
    let is_row = |line: &&str| {
        let characters = cell_characters(line);
        let is_divider = characters.chars().all(|character| "-=+".contains(character))
            && (are_dashes_dividers || characters != "-".repeat(SIDE));
        !is_divider && !characters.eq_ignore_ascii_case("abcdefghi")
    };
    drawing.lines().filter(is_row).collect()
}

/// Returns whether `drawing` is an Ultimate grid, because bars split each row into three groups of
/// three. If Ultimate `is_expected`, nine rows, nine columns or one line of 81 cells is enough.
pub(super) fn is_grid(drawing: &str, is_expected: bool) -> bool {
    let is_in_threes = |row: &&str| {
        let groups = row.split('|').map(|group| cell_characters(group).chars().count());
        groups.filter(|&cells| cells > 0).eq([3; 3])
    };
    let rows = rows(drawing);
    let width = rows.first().map_or(0, |row| cell_characters(row).chars().count());
    rows.len() > 3 && rows.iter().all(is_in_threes)
        || is_expected
            && (rows.len() == SIDE || width == SIDE * SIDE || width == SIDE && rows.len() > 1)
}

/// Parses an Ultimate grid into its 81 cells, in reading order.
pub(super) fn marks(drawing: &str) -> Result<Vec<Option<Mark>>, PositionError> {
    let mut marks = Vec::new();
    for row in rows(drawing) {
        let characters = cell_characters(row);
        for character in characters.chars() {
            marks.push(symbols::mark(&character.to_string())?);
        }
        if characters.chars().count() != SIDE {
            return Err(NOT_A_GRID);
        }
    }
    if marks.len() == SIDE * SIDE { Ok(marks) } else { Err(NOT_A_GRID) }
}

/// Builds an Ultimate game from its 81 `marks` and the facts stated around the grid, in `caption`.
/// `are_counts_known` is false if some marks are placeholders, so that counting them cannot give
/// the side to move. Fails if the turn is unknown or the position is illegal.
pub(super) fn game(
    marks: &[Option<Mark>],
    are_counts_known: bool,
    caption: &Caption,
) -> Result<Game, PositionError> {
    let sets = |mark: Mark| {
        let mut sets = [0; 9];
        for (cell, &own) in Variant::Ultimate.cells().zip(marks) {
            if let Some(at) = move_of(cell).filter(|_| own == Some(mark)) {
                sets[at.board()] |= 1 << at.spot();
            }
        }
        sets
    };
    let state = |to_move: Mark| State::new([sets(to_move), sets(!to_move)], caption.sent_to());
    let after_a_line = Mark::ALL.into_iter().find(|&to_move| state(to_move).is_lost());
    let named = caption.side.or(after_a_line);
    // A won small board may be drawn filled with the winner's mark. Counting the marks then cannot
    // give the side to move.
    let is_filled_in = Mark::ALL.into_iter().any(|mark| sets(mark).contains(&ALL));
    let to_move = match named {
        _ if are_counts_known && !is_filled_in => side_to_move(marks, named)?,
        Some(side) => side,
        // No move is left, so the game is tied and X serves as an arbitrary side to move.
        None if state(Mark::X).playable == 0 => Mark::X,
        None => {
            return Err(PositionError::Uncertainty(
                "whose turn it is: add X to move, or O to move",
            ));
        }
    };

    let state = state(to_move);
    if state.won[0] & state.won[1] != 0 {
        return Err(PositionError::BothHaveLines);
    }
    if has_line(state.won[0]) {
        return Err(PositionError::PlayAfterEnd(to_move));
    }
    Ok(Game::from_state(state, to_move))
}
