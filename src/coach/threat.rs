//! The lines that must be answered.

use std::cmp::Reverse;

use crate::board::{Cell, Line, Mark};
use crate::variant::Game;

use super::searcher::coached;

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
    if game.outcome().is_some() {
        return Vec::new();
    }
    let mut all = Mark::ALL.map(|mark| coached(game).threats(mark)).concat();
    all.sort_by_key(|threat| Reverse(threat.cells.len()));
    all
}
