//! Ultimate's grid: nine rows of nine, with any bars, rules and coordinates.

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

/// The signs of a line that may be cells.
fn signs(line: &str) -> String {
    let is_cell =
        |sign: &char| !sign.is_whitespace() && !sign.is_ascii_digit() && !"|,".contains(*sign);
    line.chars().filter(is_cell).collect()
}

/// The lines that are neither rules nor the columns' labels.
fn rows(drawing: &str) -> Vec<&str> {
    let are_dashes_rules = drawing.contains(['.', '_']);
    let is_row = |line: &&str| {
        let signs = signs(line);
        let is_rule = signs.chars().all(|sign| "-=+".contains(sign))
            && (are_dashes_rules || signs != "-".repeat(SIDE));
        !is_rule && !signs.eq_ignore_ascii_case("abcdefghi")
    };
    drawing.lines().filter(is_row).collect()
}

/// Bars that divide each row into threes are a sure sign. Where Ultimate `is_expected`, so is a
/// grid that is nine long or nine wide.
pub(super) fn is_grid(drawing: &str, is_expected: bool) -> bool {
    let is_in_threes = |row: &&str| {
        let groups = row.split('|').map(|group| signs(group).chars().count());
        groups.filter(|&cells| cells > 0).eq([3; 3])
    };
    let rows = rows(drawing);
    let width = rows.first().map_or(0, |row| signs(row).chars().count());
    rows.len() > 3 && rows.iter().all(is_in_threes)
        || is_expected
            && (rows.len() == SIDE || width == SIDE * SIDE || width == SIDE && rows.len() > 1)
}

/// The 81 cells in reading order.
pub(super) fn marks(drawing: &str) -> Result<Vec<Option<Mark>>, PositionError> {
    let mut marks = Vec::new();
    for row in rows(drawing) {
        let signs = signs(row);
        for sign in signs.chars() {
            marks.push(symbols::mark(&sign.to_string())?);
        }
        if signs.chars().count() != SIDE {
            return Err(NOT_A_GRID);
        }
    }
    if marks.len() == SIDE * SIDE { Ok(marks) } else { Err(NOT_A_GRID) }
}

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
    // A won board may be drawn full of its winner's mark, and the counts then say nothing.
    let is_filled_in = Mark::ALL.into_iter().any(|mark| sets(mark).contains(&ALL));
    let to_move = match named {
        _ if are_counts_known && !is_filled_in => side_to_move(marks, named)?,
        Some(side) => side,
        // Nobody is to move in a drawn game.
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
