//! [`Analysis`]: the verdict of a position and of each legal move.

use crate::engine::{Assessment, Chances, Spot, Verdict};

use super::variation::Lead;

/// The value of a position and of each of its moves, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's result with best play, for the side to move.
    pub verdict: Verdict,
    /// Every legal move, best first. The order among unproven moves is an estimate.
    pub spots: Vec<Spot>,
    /// The chances of the side to move. `None` if nothing is proven or estimated: under misère, on
    /// an empty big board, or with no time.
    pub chances: Option<Chances>,
    /// The best move's lead over the others, or `None` if the search does not show it.
    pub lead: Option<Lead>,
}

impl Analysis {
    /// Converts a search result to an analysis, with the recommended move first.
    pub(super) fn of(found: &Assessment) -> Self {
        Self {
            verdict: found.verdict,
            spots: found.ranked(),
            chances: found.chances,
            lead: Lead::of(found),
        }
    }
}
