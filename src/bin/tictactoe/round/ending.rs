//! How a game ended: on the board, or by resignation.

use tictactoe::{Mark, Outcome};

/// The way in which a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// An ending by a completed line or a full board.
    OnBoard(Outcome),
    /// A resignation by the player of this mark.
    Resigned(Mark),
}

impl Ending {
    /// Returns the winner, or `None` for a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Resigned(loser) => Some(!loser),
        }
    }

    /// Returns the mark that resigned, or `None` if the game ended on the board.
    pub fn resigned(self) -> Option<Mark> {
        match self {
            Self::OnBoard(_) => None,
            Self::Resigned(loser) => Some(loser),
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Self::OnBoard(outcome)
    }
}
