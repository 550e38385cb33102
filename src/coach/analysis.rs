//! Who wins from here, and what each move leads to.

use crate::engine::{Assessment, Chances, Spot, Verdict};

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
}

impl Analysis {
    /// What a search has found, with the move that it advises first.
    pub(super) fn of(found: Assessment) -> Self {
        let Assessment { verdict, mut spots, best, chances } = found;
        spots.sort_by_key(|spot| Some(spot.cell) != best);
        Self { verdict, spots, chances }
    }
}
