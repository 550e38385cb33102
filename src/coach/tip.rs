//! A best move, and the reason for it.

use crate::board::{Cell, Line};
use crate::engine::Verdict;

use super::idea::Idea;
use super::variation::{Lead, Variation};

/// A recommended move, with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip {
    /// The best move found.
    pub cell: Cell,
    /// The move's result with best play, for the side that makes it.
    pub verdict: Verdict,
    /// The simplest true reason to play the move.
    pub reason: Reason,
    /// The move's purpose, given when `reason` states only the result and no tactic. On boards
    /// larger than 3x3 it is `None` unless the search found a specific threat or advantage to name.
    pub idea: Option<Idea>,
    /// The lines on the board that the reason or the idea refers to, if any.
    pub lines: Vec<Line>,
    /// The expected moves of both sides, this move first. On 3x3 it is empty except for a forced
    /// win, and it is always empty in a review's [`played`](super::ReviewedMove::played). It stops
    /// early if the limits ran out.
    pub sequence: Vec<Cell>,
    /// The move's lead over the other moves, or `None` if the search does not show it.
    pub lead: Option<Lead>,
    /// The best three moves, this one first. Empty on 3x3, in a review, and for a move that wins at
    /// once or forks.
    pub variations: Vec<Variation>,
}

/// The reason why a move is best. As in [`Verdict`], a number of moves counts only those of the
/// side that completes the game-ending line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The move completes a line and wins.
    WinsNow,
    /// The move takes the cell on which the opponent would complete a line.
    Blocks,
    /// The move makes two threats at once, and only one can be blocked.
    Forks,
    /// The opponent could have made two threats at once, and after this move cannot.
    StopsFork,
    /// The move wins in this many moves, whatever the opponent does.
    ForcesWin(u8),
    /// With best play the game is a draw, and this move keeps it so.
    HoldsDraw,
    /// The longest resistance: every move loses to best play, and this one holds out for this many
    /// moves.
    Stubborn(u8),
    /// Misère: the opponent will have to make a line within this many moves.
    ForcesLine(u8),
    /// Misère: the move avoids the cells that would complete one of the player's lines.
    AvoidsLine,
    /// Nothing is proven, and this move looks best.
    BestGuess,
}
