//! The lines that must be answered.

use crate::board::threats::{self as lines, Threat as Made};
use crate::board::{Board, Cell, Line, Mark};
use crate::variant::{Game, Kind};

/// Marks in a line that will win unless they are stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Whose they are.
    pub mark: Mark,
    /// A line that they could fill.
    pub line: Line,
    /// The marks. One short of a line, they win on the next move: at five in a row, a four.
    /// Two short, they are about to threaten at both ends: an open three.
    pub cells: Vec<Cell>,
}

/// The threats of both sides, the more urgent first. Under misère a line is no threat, and in
/// Ultimate a threat is to win one of the small boards.
///
/// ```
/// use tictactoe::variant::{Game, Variant};
/// let threats = tictactoe::coach::threats(&Game::read("h8 a1 i8 a15 j8", Variant::default())?);
/// assert_eq!((threats.len(), threats[0].cells.len()), (1, 3));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[must_use]
pub fn threats(game: &Game) -> Vec<Threat> {
    let is_live = game.outcome().is_none() && !game.variant().grid().is_misere();
    let of = |mark| match &game.0 {
        Kind::Row(game) => threats_of(game.board(), mark),
        Kind::Ultimate(game) => super::boards::threats_of(game, mark),
    };
    let mut all: Vec<_> = Mark::ALL.into_iter().filter(|_| is_live).flat_map(of).collect();
    all.sort_by_key(|threat| usize::MAX - threat.cells.len());
    all
}

pub(super) fn threats_of(board: &Board, mark: Mark) -> Vec<Threat> {
    let forcing = lines::forcing_moves(board, mark);
    let opens_both_ends = |(cell, made): &&(Cell, Made)| {
        forcing.iter().any(|(same, other)| {
            same == cell
                && other.cell != made.cell
                && other.line.direction() == made.line.direction()
        })
    };
    let open = forcing.iter().filter(opens_both_ends).map(|(_, made)| *made);
    let mut found: Vec<Threat> = Vec::new();
    for Made { line, .. } in lines::threats(board, mark).into_iter().chain(open) {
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
