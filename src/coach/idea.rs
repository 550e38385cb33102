//! What a move does, as something to use again.

use crate::board::{Cell, Line};

use super::gain::Gain;

/// An idea, and the lines that show it.
pub(super) type Shown = (Idea, Vec<Line>);

/// What a move does on the board. Past 3x3 it is a threat that must be met, or what tells its line
/// of play from the next best. Unlike a [`Reason`](super::Reason), it promises no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// No move loses, and none wins.
    AnyMoveIsSafe,
    /// It takes the centre, through which the most lines run.
    TakesCentre,
    /// 3x3: it answers an opening in a corner with the centre.
    CentreAgainstCorner,
    /// 3x3: it answers an opening in the centre with a corner.
    CornerAgainstCentre,
    /// 3x3: the opponent could fork, but this threat must be blocked first, on this harmless cell.
    ForcesAwayFromFork(Cell),
    /// 3x3: it threatens a line, which must be blocked on this cell.
    Threatens(Cell),
    /// 3x3: it adds to lines of the player's in this many directions.
    Builds(u8),
    /// 3x3: it stands in lines of the opponent's in this many directions.
    Hinders(u8),
    /// It stops an open three of the opponent's.
    StopsOpenLine,
    /// It starts a win in which each of the player's moves is a four, and so must be blocked.
    RunOfFours,
    /// The player gains this in the move's line of play. In a win, it is the first double threat, or
    /// at Ultimate a small board that this move or the player's next one wins.
    Gains(Gain),
    /// The opponent gains this after the move on that cell, and does not after this one.
    Prevents(Gain, Cell),
}
