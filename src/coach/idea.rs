//! [`Idea`]: the purpose of a move, as a pattern that a player can learn.

use crate::board::{Cell, Line};

use super::gain::Gain;

/// An idea, and the lines on the board that illustrate it.
pub(super) type IdeaWithLines = (Idea, Vec<Line>);

/// The purpose of a move. On boards larger than 3x3 it is a threat that must be answered, or the
/// advantage that distinguishes the move's line of play from the next best. Unlike a
/// [`Reason`](super::Reason), it promises no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// A position in which every legal move is a proven draw, so the choice does not matter.
    AnyMoveIsSafe,
    /// The move takes the centre, through which the most lines run.
    TakesCentre,
    /// 3x3: the move answers an opening in a corner with the centre.
    CentreAgainstCorner,
    /// 3x3: the move answers an opening in the centre with a corner.
    CornerAgainstCentre,
    /// 3x3: the opponent could fork, but must first block the move's threat on this cell, which
    /// makes no fork.
    ForcesAwayFromFork(Cell),
    /// 3x3: the move threatens a line, which must be blocked on this cell.
    Threatens(Cell),
    /// 3x3: the move extends the player's lines in this many directions.
    Builds(u8),
    /// 3x3: the move obstructs the opponent's lines in this many directions.
    Hinders(u8),
    /// The move stops an open three of the opponent's.
    StopsOpenLine,
    /// The move starts a win in which each of the player's moves is a four, and so must be blocked.
    RunOfFours,
    /// The player gets this advantage in the play expected after the move. If the move wins, this
    /// is the first double threat, or in Ultimate a small board that this move or the player's next
    /// one wins.
    Gains(Gain),
    /// The recommended move denies the opponent this advantage, which the opponent would get if the
    /// player moved on this cell instead.
    Prevents(Gain, Cell),
}
