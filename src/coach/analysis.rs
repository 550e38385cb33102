//! Who wins from here, and what each move leads to.

use crate::engine::{Assessment, Chances, Spot, Verdict};

use super::variation::Lead;

/// What a position and each of its moves are worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The result of best play.
    pub verdict: Verdict,
    /// Every legal move, best first. The order among unproven moves is an estimate.
    pub spots: Vec<Spot>,
    /// Those of the side to move. `None` where nothing is proven or estimated: under misère, on an
    /// empty big board, or with no time.
    pub chances: Option<Chances>,
    /// How the first of the spots stands to the others, if the search shows that.
    pub lead: Option<Lead>,
}

impl Analysis {
    /// What a search has found, with the move that it advises first.
    pub(super) fn of(found: &Assessment) -> Self {
        Self {
            verdict: found.verdict,
            spots: found.ranked(),
            chances: found.chances,
            lead: Lead::of(found),
        }
    }
}
