//! The name of a board: `7x6`, or `ultimate`.

use std::str::FromStr;

use crate::board::Rules;
use crate::variant::Variant;

const ULTIMATE: &str = "ultimate";

/// The text is not the name of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is ultimate, or columns x rows from 3x3 to 15x15")]
#[non_exhaustive]
pub struct BoardError;

impl Variant {
    /// The board without its rules, as [`str::parse`] reads it: `7x6`, or `ultimate`.
    #[must_use]
    pub fn spelling(self) -> String {
        match self {
            Self::Row(rules) => format!("{}x{}", rules.cols(), rules.rows()),
            Self::Ultimate => ULTIMATE.into(),
        }
    }
}

/// Reads a board's name, as that board with its usual rules.
impl FromStr for Variant {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        if name.eq_ignore_ascii_case(ULTIMATE) {
            return Ok(Self::Ultimate);
        }
        let (cols, rows) = size(name).ok_or(BoardError)?;
        Rules::new(cols, rows).map(Self::Row).map_err(|_| BoardError)
    }
}

/// The columns and rows of `7x6`, however many they are.
pub(super) fn size(name: &str) -> Option<(usize, usize)> {
    let (cols, rows) = name.split_once(['x', 'X', '×'])?;
    Some((cols.parse().ok()?, rows.parse().ok()?))
}

/// Whether `word` names a board, if perhaps one that is too large. `1x3` is a row of spots.
pub(super) fn is_name(word: &str) -> bool {
    word.eq_ignore_ascii_case(ULTIMATE)
        || size(word).is_some_and(|(cols, rows)| cols.min(rows) >= 3)
}
