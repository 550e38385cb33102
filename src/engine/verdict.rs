//! [`Verdict`], the proven result of a position or a move.

use crate::board::{Cell, Mark, Outcome};

/// The result of best play, for the side to move.
///
/// A count is the number of moves, from now, by the side that makes the line: the winner, or under
/// misère the loser. It is exact where the search had time to finish, and otherwise the most that
/// the result can take. In a finished game it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A proven win, in this many moves by the winner, or under misère by the loser.
    Win(u8),
    /// A proven draw.
    Draw,
    /// A proven loss, in this many moves by the winner, or under misère by the loser.
    Loss(u8),
    /// An unknown result: no win, draw or loss was proven within the search's limits.
    Unproven,
}

/// A move, with its verdict for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The cell that the move marks.
    pub cell: Cell,
    /// The result of best play after the move, for the side that plays it. Its count of moves
    /// starts from the position before the move.
    pub verdict: Verdict,
}

impl Verdict {
    /// Returns 1 for a win, 0 for a draw, -1 for a loss, and `None` if nothing is proven.
    #[must_use]
    pub fn value(self) -> Option<i8> {
        match self {
            Self::Win(_) => Some(1),
            Self::Draw => Some(0),
            Self::Loss(_) => Some(-1),
            Self::Unproven => None,
        }
    }

    /// Returns a sort key that puts better verdicts first: wins from fastest to slowest, a draw, an
    /// unproven result, and then losses from slowest to fastest.
    pub(crate) fn rank(self) -> (u8, u8) {
        match self {
            Self::Win(moves) => (0, moves),
            Self::Draw => (1, 0),
            Self::Unproven => (2, 0),
            Self::Loss(moves) => (3, u8::MAX - moves),
        }
    }

    /// Returns the verdict of a finished game for `to_move`, or `None` if the game is not over.
    pub(crate) fn of_finished(outcome: Option<Outcome>, to_move: Mark) -> Option<Self> {
        outcome.map(|outcome| match outcome {
            Outcome::Win { winner, .. } if winner == to_move => Self::Win(0),
            Outcome::Win { .. } => Self::Loss(0),
            Outcome::Draw => Self::Draw,
        })
    }

    /// Converts a position's verdict to the verdict on the move that led to it, for the side that
    /// played that move.
    #[must_use]
    pub fn for_previous_move(self, misere: bool) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + u8::from(misere)),
            Self::Loss(moves) => Self::Win(moves + u8::from(!misere)),
            Self::Draw | Self::Unproven => self,
        }
    }
}
