//! The name of a board: `7x6`, or `ultimate`.

use std::str::FromStr;

use crate::board::Rules;
use crate::variant::Variant;

const ULTIMATE: &str = "ultimate";

/// The error from parsing a [`Variant`] out of text that does not name a supported board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is ultimate, or columns x rows from 3x3 to 15x15")]
#[non_exhaustive]
pub struct BoardError;

impl Variant {
    /// Returns the board's name without its rules, as [`str::parse`] accepts it: `7x6` or
    /// `ultimate`.
    #[must_use]
    pub fn spelling(self) -> String {
        match self {
            Self::Row(rules) => format!("{}x{}", rules.cols(), rules.rows()),
            Self::Ultimate => ULTIMATE.into(),
        }
    }
}

/// Parses a board's name into that board with its default rules.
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

/// Parses a size such as `7x6` into columns and rows, without checking their range. Returns `None`
/// if `name` does not have that form.
pub(super) fn size(name: &str) -> Option<(usize, usize)> {
    let (cols, rows) = name.split_once(['x', 'X', '×'])?;
    Some((cols.parse().ok()?, rows.parse().ok()?))
}

/// Returns whether `word` is `ultimate` or a board size such as `7x6`, even one that is too large.
/// A width or height under 3 does not count, because `1x3` is a drawn row: spot 1, an X and spot 3.
pub(super) fn is_name(word: &str) -> bool {
    word.eq_ignore_ascii_case(ULTIMATE)
        || size(word).is_some_and(|(cols, rows)| cols.min(rows) >= 3)
}
