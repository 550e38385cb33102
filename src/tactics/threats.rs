//! The threats on the board: lines that must be blocked.

use std::cmp::Reverse;

use crate::board::{self, Cell, Line, Mark, Rules};
use crate::ultimate::{self, board_of};
use crate::variant::Game;

use super::lines::{ForcingMove, forcing_moves, wins_with_lines};

/// A group of marks in a line that will win unless it is blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The side that makes the threat.
    pub mark: Mark,
    /// The line that the threatening side could complete, including its empty cells.
    pub line: Line,
    /// The cells of the marks that form the threat. If they are one short of a line (a four, at
    /// five in a row), they win on the next move. If they are two short (an open three), one more
    /// mark threatens at both ends.
    pub cells: Vec<Cell>,
}

/// Returns the threats of both sides, the more urgent first. There are none under misère or in a
/// finished game. In Ultimate a threat is to win one of the small boards.
///
/// ```
/// use tictactoe::variant::{Game, Variant};
/// let threats = tictactoe::coach::threats(&Game::read("h8 a1 i8 a15 j8", Variant::default())?);
/// assert_eq!((threats.len(), threats[0].cells.len()), (1, 3));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[must_use]
pub fn threats(game: &Game) -> Vec<Threat> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let of = |mark| match game {
        Game::Row(game) => row_threats(game, mark),
        Game::Ultimate(game) => ultimate_threats(game, mark),
    };
    let mut all = Mark::ALL.map(of).concat();
    all.sort_by_key(|threat| Reverse(threat.cells.len()));
    all
}

/// Returns the threats of `mark` in a row game: the lines that are one mark short, and then the
/// open ones that are two short. There are none under misère.
pub(crate) fn row_threats(game: &board::Game, mark: Mark) -> Vec<Threat> {
    if game.rules().is_misere() {
        return Vec::new();
    }
    let board = game.board();
    let forcing = forcing_moves(board, mark);
    let opens_both_ends = |one: &&ForcingMove| {
        forcing.iter().any(|other| {
            other.cell == one.cell
                && other.threat.cell != one.threat.cell
                && other.threat.line.direction() == one.threat.line.direction()
        })
    };
    let open = forcing.iter().filter(opens_both_ends).map(|forcing| forcing.threat);
    let mut found: Vec<Threat> = Vec::new();
    for line in wins_with_lines(board, mark).into_iter().chain(open).map(|threat| threat.line) {
        let cells: Vec<_> = line.cells().filter(|&cell| board.get(cell).is_some()).collect();
        let is_part_of = |known: &Threat| {
            known.line.direction() == line.direction()
                && cells.iter().all(|cell| known.cells.contains(cell))
        };
        if !found.iter().any(is_part_of) {
            found.push(Threat { mark, line, cells });
        }
    }
    found
}

/// Returns the lines in open small boards that `mark` could complete with one move.
pub(crate) fn ultimate_threats(game: &ultimate::Game, mark: Mark) -> Vec<Threat> {
    let mut threats = Vec::new();
    for line in Rules::ULTIMATE_GRID.lines() {
        let cells: Vec<_> = line.cells().filter(|&cell| game.get(cell).is_some()).collect();
        if cells.len() != 2 || cells.iter().any(|&cell| game.get(cell) != Some(mark)) {
            continue;
        }
        let board = board_of(cells[0]);
        if line.cells().all(|cell| board_of(cell) == board) && !game.is_closed(board) {
            threats.push(Threat { mark, line, cells });
        }
    }
    threats
}
