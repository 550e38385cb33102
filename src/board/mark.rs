//! The two marks, X and O.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

/// A player's mark. `!mark` is the opponent's.
///
/// ```
/// use tictactoe::Mark;
/// assert_eq!(!Mark::X, Mark::O);
/// assert_eq!("x".parse(), Ok(Mark::X));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The crosses.
    X,
    /// The noughts.
    O,
}

impl Mark {
    /// Both marks, X first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];
}

impl Not for Mark {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// The error from parsing a [`Mark`] out of text that is neither X nor O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mark is X or O")]
#[non_exhaustive]
pub struct MarkError;

/// Parses `X` or `O` in either case, ignoring surrounding whitespace.
impl FromStr for Mark {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        match text.trim() {
            "x" | "X" => Ok(Self::X),
            "o" | "O" => Ok(Self::O),
            _ => Err(MarkError),
        }
    }
}
