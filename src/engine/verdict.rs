//! What the search has to say about a position or a move.

use crate::board::{Cell, Mark, Outcome};

/// The result of best play, for the side to move.
///
/// A count is the number of moves, from now, by the side that makes the line: the winner, or under
/// misère the loser. It is exact where the search had time to finish, and otherwise the most that
/// the result can take. In a finished game it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A proven win, in this many moves.
    Win(u8),
    /// A proven draw.
    Draw,
    /// A proven loss, in this many moves.
    Loss(u8),
    /// Nothing was proven in the time allowed.
    Unproven,
}

/// A move, and what it leads to for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// Where the mark would go.
    pub cell: Cell,
    /// What it leads to. The count includes this move.
    pub verdict: Verdict,
}

impl Verdict {
    /// 1 for a win, 0 for a draw, -1 for a loss, and `None` where nothing is proven.
    #[must_use]
    pub fn value(self) -> Option<i8> {
        match self {
            Self::Win(_) => Some(1),
            Self::Draw => Some(0),
            Self::Loss(_) => Some(-1),
            Self::Unproven => None,
        }
    }

    /// Lower is better: the fastest win first, and the slowest loss before the other losses.
    pub(crate) fn rank(self) -> (u8, u8) {
        match self {
            Self::Win(moves) => (0, moves),
            Self::Draw => (1, 0),
            Self::Unproven => (2, 0),
            Self::Loss(moves) => (3, u8::MAX - moves),
        }
    }

    /// The verdict on a game that is over.
    pub(crate) fn of_finished(outcome: Option<Outcome>, to_move: Mark) -> Option<Self> {
        outcome.map(|outcome| match outcome {
            Outcome::Win { winner, .. } if winner == to_move => Self::Win(0),
            Outcome::Win { .. } => Self::Loss(0),
            Outcome::Draw => Self::Draw,
        })
    }

    /// The verdict on the move that led to a position with this verdict.
    #[must_use]
    pub fn for_previous_move(self, misere: bool) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + u8::from(misere)),
            Self::Loss(moves) => Self::Win(moves + u8::from(!misere)),
            Self::Draw | Self::Unproven => self,
        }
    }
}
