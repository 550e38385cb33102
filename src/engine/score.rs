//! Scores for the side to move: estimates in the middle of the range, and proofs at its ends.

use crate::engine::Verdict;

pub(crate) type Score = i32;

const WIN: Score = 30_000;
/// Scores from here outward are proofs. Search windows stay inside, so none is a mere bound.
pub(crate) const PROVEN: Score = 29_000;
/// The lowest estimate: every move that was tried loses, but not every move was tried.
pub(crate) const HOPELESS: Score = -20_000;

/// A proven win with the last of `plies` moves from here.
pub(crate) const fn win_in(plies: Score) -> Score {
    WIN - plies
}

pub(crate) fn is_proof(score: Score) -> bool {
    score.abs() >= PROVEN
}

/// The score of a move, given that of the position that it leads to.
pub(crate) fn for_previous_move(score: Score) -> Score {
    if is_proof(score) { score.signum() - score } else { -score }
}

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
