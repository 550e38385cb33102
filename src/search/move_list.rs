//! Moves that wait to be tried, in the alpha-beta search of either game.

#[derive(Clone, Copy)]
pub(crate) struct Candidate<M> {
    pub priority: i32,
    pub played: M,
}

/// Brings the move with the highest priority to the front of `moves`, which must not be empty.
/// That costs less than a sort, since the first few are often the only ones tried.
pub(crate) fn pick_best<M: Copy>(moves: &mut [Candidate<M>]) -> M {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].priority).unwrap_or(0);
    moves.swap(0, best);
    moves[0].played
}
