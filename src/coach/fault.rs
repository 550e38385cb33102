//! What is wrong with a move, as something to use again.

use crate::board::Cell;

use super::attack::Attack;

/// What a move does worse than the best one. Like an [`Idea`](super::Idea), it promises no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A move on this cell would have won the game at once.
    MissesWin(Cell),
    /// The opponent was ready to make this attack on this cell, and still is.
    Ignores(Attack, Cell),
    /// The best move, on this cell, would have made this attack.
    Misses(Attack, Cell),
    /// The opponent's reply, on this cell, makes this attack.
    Allows(Attack, Cell),
    /// No mark is within two cells of it.
    FarFromTheFight,
    /// The same, and the opponent's reply, on this cell, makes this attack.
    FarAndAllows(Attack, Cell),
    /// It stops an open three, but so does the best move, on this cell.
    BlocksWrongSpot(Cell),
    /// It uses up a four, which is simply blocked on this cell.
    WastesFour(Cell),
    /// It makes an open three, which the reply on this cell simply blocks.
    WastesThree(Cell),
    /// The best move, on this cell, adds more to the player's lines.
    BuildsLess(Cell),
    /// The best move, on this cell, takes more from the opponent's lines.
    HindersLess(Cell),
    /// Ultimate: the opponent can then win the game at once, in this board.
    GivesGame(u8),
    /// Ultimate: it sends the opponent to this board, which one move wins.
    GivesBoard(u8),
    /// Ultimate: the opponent may then play in any open board.
    GivesFreeMove,
    /// Ultimate: it wins this board, which is worth little: it lies in two lines at most that the
    /// player can still make, and in none that either side has begun.
    WinsMinorBoard(u8),
    /// Ultimate: the best move would have won this board.
    PassesUpBoard(u8),
    /// Ultimate: the best move would have blocked the opponent's two in a row in this board.
    LeavesBoardOpen(u8),
    /// Ultimate: it sends the opponent to this board, where every spot makes two in a row or blocks
    /// the player's.
    SendsWhereEverySpotHelps(u8),
    /// Ultimate: the reply sends the player to this board, where every spot gives the opponent a
    /// board or a free move.
    AllowsTrap(u8),
    /// Ultimate: the opponent can then make two in a row in this board.
    AllowsThreat(u8),
    /// Ultimate: the opponent can then block the player's two in a row in this board.
    AllowsBlock(u8),
    /// Ultimate: the best move would have made two in a row in this board.
    MissesThreat(u8),
    /// Ultimate: it sends the opponent to this board, where they have more marks than in the one
    /// that the best move sends them to.
    SendsToBegunBoard(u8),
    /// Ultimate: it sends the opponent to this board, which lies in more lines of boards than the
    /// one that the best move sends them to.
    SendsToBetterBoard(u8),
    /// Ultimate: the best move, on this cell, lies in more lines of its board that are still open.
    TakesWeakerSpot(Cell),
}
