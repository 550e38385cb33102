//! [`Purpose`]: whether a search is for play or for a review, which sets its table size and
//! pruning.

/// The use that a search is for, which sets its table size and its pruning.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A search for a move, a tip or an analysis. One runs at a time, and its tables are kept for
    /// the whole game.
    #[default]
    Play,
    /// A search of one position of a review. Many run at once, and each starts with empty tables.
    Review,
}

impl Purpose {
    /// Returns the number of entries in the transposition table: 16 MiB of them for play, and 4 MiB
    /// for a review.
    pub fn table_slots(self) -> usize {
        match self {
            Self::Play => 1 << 20,
            Self::Review => 1 << 18,
        }
    }
}
