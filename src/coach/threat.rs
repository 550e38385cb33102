//! The lines that must be answered.

use crate::board::{Cell, Line, Mark};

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
