//! The error that every parser of positions and games returns.

use crate::board::{IllegalPosition, Mark, OptionError};

/// An error from parsing or validating a position or a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// This character is not a mark, an empty cell or a row separator.
    #[error("stray character '{}': use X, O and . with / between rows", .0.escape_default())]
    Stray(char),
    /// This row, counted from 1, is not as long as the first.
    #[error("ragged rows: row {0} is not as long as row 1")]
    Ragged(usize),
    /// The text has this many cells and no `/`, and they do not make a square board.
    #[error("{0} cells do not make a square board of 3x3 to 15x15: put / between the rows")]
    NotSquare(usize),
    /// A side of the grid is shorter than 3 or longer than 15.
    #[error("the board is the wrong size: it needs 3 to 15 columns and 3 to 15 rows")]
    Size,
    /// The suffix after the colon is not a valid side to move, or the text names a small board
    /// where none can apply.
    #[error("only x or o may follow the colon")]
    Suffix,
    /// This side is two or more marks ahead.
    #[error("too many {0} marks: the sides take turns, so neither gets two ahead")]
    TooMany(Mark),
    /// The text gives this side as the side to move, though it has more marks.
    #[error("{0} cannot be to move: it has more marks")]
    WrongTurn(Mark),
    /// X and O each have a line.
    #[error("both sides have a line")]
    BothHaveLines,
    /// A move was made after this side's line had ended the game.
    #[error("play went on after a win: {0} already had a line")]
    PlayAfterEnd(Mark),
    /// The rules are for a board of another size.
    #[error("the position is not the size of the board")]
    OtherBoard,
    /// The cells hold numbers other than their own spot numbers, such as 0, 1 and 2 for marks.
    #[error("it cannot be told which number is X, which is O and which is empty: use X, O and .")]
    Numbers,
    /// The text is ambiguous. The string says what cannot be determined.
    #[error("it cannot be told {0}")]
    Uncertainty(&'static str),
    /// The text is in a recognised but unsupported format, which the string names.
    #[error("it looks like {0}, which is not read: give the moves, as in h8 i9 g7")]
    Format(&'static str),
    /// A move or a named cell is invalid or cannot be played. The string is the error message.
    #[error("{0}")]
    Move(String),
    /// The text of a position or move list is over 64 KiB.
    #[error("it is longer than 64 KiB")]
    TooLong,
    /// The text is empty or only whitespace.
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
    /// The configured options do not fit the text's board.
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
