//! The error that every parser of positions and games returns.

use crate::board::{IllegalPosition, Mark, OptionError};

/// An error from parsing or validating a position or a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// An invalid character in a drawn board: not a mark, an empty cell or a row separator.
    #[error("stray character '{}': use X, O and . with / between rows", .0.escape_default())]
    Stray(char),
    /// A drawn board in which this row, counted from 1, differs in length from the first.
    #[error("ragged rows: row {0} is not as long as row 1")]
    Ragged(usize),
    /// A board written as a single row of this many cells, which do not make a supported square.
    #[error("{0} cells do not make a square board of 3x3 to 15x15: put / between the rows")]
    NotSquare(usize),
    /// A parsed board whose width or height is under 3 or over 15.
    #[error("the board is the wrong size: it needs 3 to 15 columns and 3 to 15 rows")]
    Size,
    /// An invalid side-to-move suffix on a position (a valid one is `:x` or `:o`), or a forced
    /// small board named where none can apply.
    #[error("only x or o may follow the colon")]
    Suffix,
    /// An impossible position in which this side has at least two more marks than the other.
    #[error("too many {0} marks: the sides take turns, so neither gets two ahead")]
    TooMany(Mark),
    /// An impossible position in which this side is said to be to move, though it has more marks.
    #[error("{0} cannot be to move: it has more marks")]
    WrongTurn(Mark),
    /// An impossible position in which X and O have both completed a line.
    #[error("both sides have a line")]
    BothHaveLines,
    /// An impossible position in which play continued after this side's line had ended the game.
    #[error("play went on after a win: {0} already had a line")]
    PlayAfterEnd(Mark),
    /// A position whose board differs from that of the rules or variant it is to be played under.
    #[error("the position is not the size of the board")]
    OtherBoard,
    /// A drawn board whose cells hold numbers other than their own spot numbers, such as 0, 1 and 2
    /// for marks, so that X and O cannot be identified.
    #[error("it cannot be told which number is X, which is O and which is empty: use X, O and .")]
    Numbers,
    /// An ambiguous position or move list. The string says what cannot be determined, and completes
    /// the message "it cannot be told".
    #[error("it cannot be told {0}")]
    Uncertainty(&'static str),
    /// The text is in a recognised but unsupported format, which the string names.
    #[error("it looks like {0}, which is not read: give the moves, as in h8 i9 g7")]
    Format(&'static str),
    /// A move or a named cell is invalid or cannot be played. The string is the error message.
    #[error("{0}")]
    Move(String),
    /// A position or move list whose text is over the limit of 64 KiB.
    #[error("it is longer than 64 KiB")]
    TooLong,
    /// An input that is empty or only whitespace, and so holds no position.
    #[error("it is empty")]
    Empty,
    /// The text is not valid in its format. The string is the error message.
    #[error("{0}")]
    Malformed(String),
    /// The text looks like a game of Ultimate, but a row game was expected.
    #[error("it looks like Ultimate")]
    LooksLikeUltimate,
    /// A file uses unsupported rules, such as Renju. The string gives the evidence.
    #[error("{0}")]
    OtherRules(String),
    /// A configured win length or misère setting that does not fit the board of the parsed
    /// position.
    #[error(transparent)]
    Options(#[from] OptionError),
}

impl From<IllegalPosition> for PositionError {
    fn from(error: IllegalPosition) -> Self {
        match error {
            IllegalPosition::TooMany(mark) => Self::TooMany(mark),
            IllegalPosition::WrongTurn(mark) => Self::WrongTurn(mark),
            IllegalPosition::BothHaveLines => Self::BothHaveLines,
            IllegalPosition::PlayAfterEnd(mark) => Self::PlayAfterEnd(mark),
            IllegalPosition::OtherBoard => Self::OtherBoard,
        }
    }
}

pub(super) fn malformed(cause: impl Into<String>) -> PositionError {
    PositionError::Malformed(cause.into())
}

pub(super) fn too_large(board: &str) -> PositionError {
    malformed(format!("its board is {board}, and boards here go from 3x3 to 15x15"))
}
