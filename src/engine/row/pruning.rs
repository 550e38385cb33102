//! The parameters of late move reductions and forward pruning. Aggressive pruning pays less in a
//! longer search, so play and self-play each have their own set.

use crate::engine::alphabeta::{PLY, Reductions};
use crate::engine::score::Score;

/// The parameters of the row game's late move reductions and forward pruning.
pub(super) struct Pruning {
    /// The parameters of late move reductions.
    pub late_moves: Reductions,
    /// The points of score between a position's estimate and alpha for each sixteenth of a ply by
    /// which its null-window search is reduced.
    pub score_per_depth: Score,
    /// The margin for pruning by policy, in points of score. In a quiet position, a move is skipped
    /// if its logit is this far below the best, before the bonuses for nearness and history. At the
    /// root it skips no move, and instead caps the priority gap used for late move reductions.
    pub policy_margin: i32,
}

impl Pruning {
    /// The pruning parameters for play and analysis, tuned at about 100,000 nodes a move.
    pub const PLAY: Self = Self {
        late_moves: Reductions { per_doubling: 46, per_log_odds: 40, depth_offset: 9 * PLY },
        score_per_depth: 38,
        policy_margin: 1650,
    };

    /// The pruning parameters for self-play, at a few thousand nodes a move. Training reproduces
    /// the shipped weights only with these numbers.
    #[cfg(feature = "lab")]
    pub const SELF_PLAY: Self = Self {
        late_moves: Reductions { per_doubling: 64, per_log_odds: 40, depth_offset: 11 * PLY },
        score_per_depth: 16,
        policy_margin: 1200,
    };
}
