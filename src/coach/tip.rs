//! A best move, and the reason for it.

use crate::board::{Cell, Line};
use crate::engine::Verdict;

use super::idea::Idea;
use super::variation::{Lead, Variation};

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
    /// What the move does, where the reason gives no more than its result. Past 3x3 there is none
    /// unless the search saw something concrete.
    pub idea: Option<Idea>,
    /// The lines that the reason or the idea speaks of, if any.
    pub lines: Vec<Line>,
    /// The play that is expected, this move first: on 3x3 only for a forced win. It stops early
    /// where the limits ran out. In a review, [`played`](super::ReviewedMove::played) has none.
    pub sequence: Vec<Cell>,
    /// How it stands to the other moves, if the search shows that.
    pub lead: Option<Lead>,
    /// The best three moves, this one first. There are none on 3x3, in a review, or for a move that
    /// wins at once or forks.
    pub variations: Vec<Variation>,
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
