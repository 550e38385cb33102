//! The grades of a review.

/// How bad a move was, by the chances that it lost. A worse grade compares greater.
///
/// The limits between the grades may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// As good as any, or nearly.
    Good,
    /// It gave a little away.
    Slip,
    /// It gave a good deal away.
    Mistake,
    /// It changed the game.
    Blunder,
}

impl Grade {
    /// The grade for losing that many `points` of 100.
    pub(super) fn of_loss(points: u8) -> Self {
        match points {
            ..8 => Self::Good,
            8..15 => Self::Slip,
            15..30 => Self::Mistake,
            30.. => Self::Blunder,
        }
    }
}
