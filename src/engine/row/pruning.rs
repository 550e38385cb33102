//! How boldly the search passes over moves. The longer it runs, the less that pays.

use crate::engine::alphabeta::{PLY, Reductions};
use crate::engine::score::Score;

pub(super) struct Pruning {
    pub late_moves: Reductions,
    /// A null window's search loses a unit of depth for each this much that the estimate is off it.
    pub score_per_depth: Score,
    /// In a quiet position, a cell is left out if the network rates it this far below the best, before
    /// nearness and history count. At the root none is, and none is reduced as if it were further behind.
    pub unlikely: i32,
}

impl Pruning {
    /// Tuned at about 100,000 nodes a move.
    pub const PLAY: Self = Self {
        late_moves: Reductions { per_doubling: 46, per_log_odds: 40, allowance: 9 * PLY },
        score_per_depth: 38,
        unlikely: 1650,
    };

    /// For a few thousand nodes a move. The shipped weights depend on these numbers.
    #[cfg(feature = "lab")]
    pub const SELF_PLAY: Self = Self {
        late_moves: Reductions { per_doubling: 64, per_log_odds: 40, allowance: 11 * PLY },
        score_per_depth: 16,
        unlikely: 1200,
    };
}
