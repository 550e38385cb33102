//! What a search is for, which decides how it is set up.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Moves, tips and analyses: one search at a time, whose tables serve a whole game.
    #[default]
    Play,
    /// One of a review's searches, of which many run at once and each starts afresh.
    Review,
}

impl Purpose {
    /// The size of the transposition table: 16 MiB for play, and 4 MiB for a review.
    pub fn table_slots(self) -> usize {
        match self {
            Self::Play => 1 << 20,
            Self::Review => 1 << 18,
        }
    }
}
