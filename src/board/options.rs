//! The settings that change a board's usual rules.

use super::Rules;

/// How a game's rules differ from the usual ones for its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `None` is the usual length.
    pub win_length: Option<usize>,
    /// Whether making a line loses.
    pub misere: bool,
}

/// Why a board does not take some [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// A line of this length does not fit the board.
    #[error(
        "win_length {0} does not fit a {cols}x{rows} board: use auto or {lengths}",
        cols = .1.cols(), rows = .1.rows(), lengths = lengths(*.1)
    )]
    WinLength(usize, Rules),
    /// Ultimate has only one win length.
    #[error("win_length does not apply to Ultimate: use auto, or another board")]
    UltimateWinLength,
    /// Ultimate has no misère.
    #[error("misere does not apply to Ultimate: use false, or another board")]
    UltimateMisere,
}

fn lengths(board: Rules) -> String {
    match board.cols().max(board.rows()).min(6) {
        3 => "3".into(),
        most => format!("3 to {most}"),
    }
}
