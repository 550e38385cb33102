//! How a game came to its end.

use tictactoe::{Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By a line, or by a full board.
    OnBoard(Outcome),
    /// The player of this mark gave up.
    Resigned(Mark),
}

impl Ending {
    /// Returns `None` for a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Resigned(loser) => Some(!loser),
        }
    }

    /// Returns the mark that gave up, if one did.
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
