//! The grades of a review.

use crate::engine::Chances;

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
    /// For a move that leaves the chances `after`, where the best leaves those `before`.
    #[must_use]
    pub fn of(before: Chances, after: Chances) -> Self {
        match points_lost(before, after) {
            ..SLIP => Self::Good,
            SLIP..15 => Self::Slip,
            15..30 => Self::Mistake,
            30.. => Self::Blunder,
        }
    }
}

/// The fewest points that a slip loses.
pub(super) const SLIP: u8 = 8;

/// To let a proven win go costs as much as a slip, however well the player still stands.
pub(super) fn points_lost(before: Chances, after: Chances) -> u8 {
    let lost = before.percent().saturating_sub(after.percent());
    if before.percent() == 100 && lost > 0 { lost.max(SLIP) } else { lost }
}

/// From 0 to 100. It halves with every 15 points that the move loses.
pub(super) fn accuracy(before: Chances, after: Chances) -> f64 {
    100.0 * libm::exp2(-f64::from(points_lost(before, after)) / 15.0)
}
