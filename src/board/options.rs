//! The settings that change a board's usual rules.

use super::Rules;

/// The ways in which a game's rules differ from the defaults for its board size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The number of marks in a row that ends the game, or `None` for the board's default.
    pub win_length: Option<usize>,
    /// Whether making a line loses.
    pub misere: bool,
}

/// An error from applying [`Options`] to a board that does not support them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// A requested win length that is out of range, and the rules of the board it was meant for.
    #[error(
        "win_length {0} does not fit a {cols}x{rows} board: use auto or {lengths}",
        cols = .1.cols(), rows = .1.rows(), lengths = lengths(*.1)
    )]
    WinLength(usize, Rules),
    /// A win length was given for Ultimate, whose win length is fixed.
    #[error("win_length does not apply to Ultimate: use auto, or another board")]
    UltimateWinLength,
    /// Misère was requested for Ultimate, which has no misère form.
    #[error("misere does not apply to Ultimate: use false, or another board")]
    UltimateMisere,
}

/// Returns the win lengths that fit `board` as text for an error message, such as `3 to 5`.
fn lengths(board: Rules) -> String {
    match board.cols().max(board.rows()).min(6) {
        3 => "3".into(),
        max => format!("3 to {max}"),
    }
}
