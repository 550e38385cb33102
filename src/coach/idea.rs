//! What a move does, as something to use again.

use crate::board::Cell;

/// What a move does on the board. Unlike a [`Reason`](super::Reason), it promises no result.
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
    /// The opponent could fork, but this threat must be blocked first, on this harmless cell.
    ForcesAwayFromFork(Cell),
    /// It threatens a line, which must be blocked on this cell.
    Threatens(Cell),
    /// It makes this many open threes, or whatever is two marks short of a line.
    MakesOpenLines(u8),
    /// It stops an open three of the opponent's.
    StopsOpenLine,
    /// It adds to lines of the player's in this many directions.
    Builds(u8),
    /// It stands in lines of the opponent's in this many directions.
    Hinders(u8),
    /// Ultimate: it wins this board.
    WinsBoard(u8),
    /// Ultimate: it takes the spot on which the opponent would win this board.
    DefendsBoard(u8),
    /// Ultimate: one more mark would then win this board.
    ThreatensBoard(u8),
    /// Ultimate: it sends the opponent to this board, which one move cannot win.
    SendsToQuietBoard(u8),
}
