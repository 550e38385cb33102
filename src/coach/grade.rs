//! The grades of a review.

use crate::engine::Chances;

/// The severity of a move's error, by the chances that it lost. A worse grade compares greater.
///
/// The thresholds between the grades may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The move is as good as the best, or nearly.
    Good,
    /// The mildest error: the move lost a little of the player's chances.
    Slip,
    /// The move lost a substantial part of the player's chances.
    Mistake,
    /// The move lost enough chances to change the likely result.
    Blunder,
}

impl Grade {
    /// Grades a move that leaves the player the chances `after`, where the best move leaves
    /// `before`.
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

/// The smallest loss of chances that is graded a slip, in percentage points.
pub(super) const SLIP: u8 = 8;

/// Returns the percentage points of chances lost from `before` to `after`. Giving up a proven win
/// costs at least [`SLIP`], however well the player still stands.
pub(super) fn points_lost(before: Chances, after: Chances) -> u8 {
    let lost = before.percent().saturating_sub(after.percent());
    if before.percent() == 100 && lost > 0 { lost.max(SLIP) } else { lost }
}

/// Returns a move's accuracy, from 0 to 100. It halves with every 15 percentage points of chances
/// lost.
pub(super) fn accuracy(before: Chances, after: Chances) -> f64 {
    100.0 * libm::exp2(-f64::from(points_lost(before, after)) / 15.0)
}
