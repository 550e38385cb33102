//! A best move, and the reason for it.

use crate::board::{Cell, Line};
use crate::engine::Verdict;

use super::idea::Idea;

/// A move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip {
    /// The best move found.
    pub cell: Cell,
    /// What it leads to.
    pub verdict: Verdict,
    /// The plainest true thing to say for it.
    pub reason: Reason,
    /// What the move does, where the reason gives no more than its result. For a fork on long
    /// lines, the kind of fork.
    pub idea: Option<Idea>,
    /// The lines that the reason or the idea speaks of, if any.
    pub lines: Vec<Line>,
    /// For a forced win, the moves of both sides against a stubborn defence, this one first.
    /// It stops early where the time ran out.
    pub sequence: Vec<Cell>,
}

/// Why a move is best. Counts are as in [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes a line, and wins.
    WinsNow,
    /// It takes the cell on which the opponent would make a line.
    Blocks,
    /// It makes two threats at once, and only one can be blocked.
    Forks,
    /// The opponent could have made two threats at once, and after this move cannot.
    StopsFork,
    /// It wins in this many moves, whatever the opponent does.
    ForcesWin(u8),
    /// With best play the game is a draw, and this move keeps it so.
    HoldsDraw,
    /// Every move loses to best play. This one holds out longest, for this many moves.
    Stubborn(u8),
    /// Misère: the opponent will have to make a line within this many moves.
    ForcesLine(u8),
    /// Misère: it keeps clear of lines that one more mark of the player's would finish.
    AvoidsLine,
    /// Nothing is proven, and this move looks best.
    BestGuess,
}
