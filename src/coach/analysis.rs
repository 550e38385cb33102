//! Who wins from here, and what each move leads to.

use crate::search::{Chances, Spot, Verdict};

/// What a position and each of its moves are worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The result of best play.
    pub verdict: Verdict,
    /// Every legal move, best first. The order among unproven moves is an estimate.
    pub spots: Vec<Spot>,
    /// Who is ahead. An unproven position has none under misère, or on an empty big board.
    pub chances: Option<Chances>,
}
