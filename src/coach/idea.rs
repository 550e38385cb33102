//! What a move does, as something to use again.

use std::mem::discriminant;

use crate::board::{Cell, Line};

use super::attack::Attack;

/// An idea, and the lines that show it.
pub(super) type Shown = (Idea, Vec<Line>);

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
    /// It makes this attack, which has a four in it and cannot be met with one block.
    Makes(Attack),
    /// A next move on this cell would make this attack, which is two threats at once.
    Prepares(Attack, Cell),
    /// The opponent was ready to make this attack. For a five, the move blocks a four; otherwise it
    /// leaves them no move that makes two threats at once.
    Spoils(Attack),
    /// It takes the cell on which the opponent would make this attack.
    TakesTheirSpot(Attack),
    /// It stops an open three of the opponent's, and makes one of the player's.
    StopsAndMakesOpenLine,
    /// Ultimate: it wins this board, in a line of boards that the player has begun and can finish.
    WinsBoardInLine(u8),
    /// Ultimate: it wins this board, which would have been the opponent's third in a row.
    WinsBoardTheyNeed(u8),
    /// Ultimate: it sends the opponent to this board, where every spot gives the player a board or
    /// a free move.
    SetsTrap(u8),
    /// Ultimate: another move would send the opponent to this board, which one move wins.
    KeepsOutOf(u8),
    /// Ultimate: another move would let the opponent play in any open board.
    GivesNoFreeMove,
    /// Ultimate: the opponent may then play in any open board, but can win none.
    GivesHarmlessFreeMove,
    /// Ultimate: it stands in a line of this board that holds one mark, the opponent's.
    SpoilsLineIn(u8),
    /// Ultimate: it takes the centre of this board.
    TakesCentreOf(u8),
    /// Ultimate: it sends the opponent to this board, in which they have no mark.
    SendsToFreshBoard(u8),
    /// Ultimate: it sends the opponent to this board, which is worth little: it lies in two lines
    /// at most that they can still make, and in none that either side has begun.
    SendsToMinorBoard(u8),
}

/// The first of a move's `ideas` of a kind that its `rival` lacks, or else the first of all.
pub(super) fn most_telling(ideas: Vec<Shown>, rival: &[Shown]) -> Option<Shown> {
    let is_shared =
        |idea: &Idea| rival.iter().any(|(other, _)| discriminant(other) == discriminant(idea));
    ideas.into_iter().min_by_key(|(idea, _)| is_shared(idea))
}
