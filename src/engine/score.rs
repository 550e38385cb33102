//! Search scores, from the view of the side to move. Estimates lie in the middle of the range, and
//! proven wins and losses, like mate scores in chess, at its ends.

use crate::engine::Verdict;

/// A position's value to the side to move: an estimate, in 256ths of a unit of log-odds, or a
/// proven win or loss if its magnitude is at least `PROVEN`.
pub(crate) type Score = i32;

/// The score of a game that is already won. A proven win scores one less for each ply that it
/// takes.
const WIN: Score = 30_000;
/// The smallest magnitude of a score that stands for a proven win or loss. Alpha-beta windows stay
/// below it, so such a score is never just a bound.
pub(crate) const PROVEN: Score = 29_000;
/// The lowest score that is not a proven loss. It is given to a position in which every move
/// searched loses, but some moves were pruned.
pub(crate) const HOPELESS: Score = -20_000;

/// Returns the score of a proven win that is `plies` plies away.
pub(crate) const fn win_in(plies: Score) -> Score {
    WIN - plies
}

/// Returns whether `score` is a proven win or loss.
pub(crate) fn is_proof(score: Score) -> bool {
    score.abs() >= PROVEN
}

/// Converts a position's score to that of the move that led to it. It is negated, and a proven
/// result becomes one ply longer.
pub(crate) fn for_previous_move(score: Score) -> Score {
    if is_proof(score) { score.signum() - score } else { -score }
}

/// Converts `score` to a proven win or loss with its count of moves, or else to `Unproven`.
pub(crate) fn verdict(score: Score) -> Verdict {
    let moves = ((WIN - score.abs() + 1) / 2) as u8;
    if !is_proof(score) {
        Verdict::Unproven
    } else if score > 0 {
        Verdict::Win(moves)
    } else {
        Verdict::Loss(moves)
    }
}
