//! The best moves of a position, each with the play that is expected after it.

use crate::board::Cell;
use crate::engine::{Aim, Assessment, Chances, Clock, Searcher, Spot, Verdict};
use crate::tactics::threats::row_threats;
use crate::variant::Game;

use super::grade::Grade;

/// The number of best moves for which the coach reports an expected line of play.
const VARIATIONS: usize = 3;
/// The number of plies of expected play that are shown to the player. A proven win or loss is shown
/// whole.
pub(super) const SHOWN_PLIES: usize = 6;
/// The node budgets for finding each move of a proven win or loss: the first attempt, and a retry
/// for the winner's move if that fails.
const FORCED_LINE_NODES: [u64; 2] = [5_000, 200_000];
/// The node budget for each move of a drawn or unproven line. It is small because the transposition
/// table mostly has the move already.
const OPEN_LINE_NODES: u64 = 2_000;
/// The winning chances, in percent, below which a move counts as nearly lost, when deciding whether
/// the best move is the only playable one.
const MIN_HOLDING_PERCENT: u8 = 25;

/// A candidate move, with its evaluation and its expected continuation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The candidate move.
    pub cell: Cell,
    /// The move's result with best play, as far as it is proven.
    pub verdict: Verdict,
    /// The chances of the side that plays the move. `None` if the move is unproven and had no
    /// search of its own.
    pub chances: Option<Chances>,
    /// The moves of both sides, this one first. A proven win or loss is played to its end, as far
    /// as the limits allow.
    pub moves: Vec<Cell>,
}

impl Variation {
    /// Returns whether playing this move instead of `best` would be graded good, and both or
    /// neither are proven to lose. Returns false if either has no chances.
    #[must_use]
    pub fn is_as_good_as(&self, best: &Self) -> bool {
        best.chances
            .zip(self.chances)
            .is_some_and(|(best, own)| Grade::of(best, own) == Grade::Good)
            && (self.verdict.value() == Some(-1)) == (best.verdict.value() == Some(-1))
    }
}

/// The margin by which the best move is ahead of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The best move is the only legal one.
    Forced,
    /// The best move is the only playable one: every other move is proven worse, or is a blunder
    /// that leaves chances under 25%.
    Only,
    /// Every other move is a mistake or worse, or is proven to lose.
    Clear,
    /// The best move is slightly ahead: the next best would be graded a slip.
    Slight,
    /// The best move has no lead: another move is as good, or nearly.
    Shared,
}

impl Lead {
    /// Returns the lead of the best move in `found`, or `None` if there is no move, or no chances
    /// to compare.
    pub(super) fn of(found: &Assessment) -> Option<Self> {
        let spots = found.ranked();
        let (&best, others) = spots.split_first()?;
        let Some(&next) = others.first() else { return Some(Self::Forced) };
        let is_proven_worse = |other: &Spot| {
            other.verdict.value().is_some_and(|value| value < best.verdict.value().unwrap_or(0))
        };
        if others.iter().all(is_proven_worse) {
            let is_hopeless = found
                .chances_with(best)
                .is_some_and(|chances| chances.percent() < MIN_HOLDING_PERCENT);
            return Some(if is_hopeless { Self::Clear } else { Self::Only });
        }
        let next = found.chances_with(next)?;
        Some(match Grade::of(found.chances_with(best)?, next) {
            Grade::Good => Self::Shared,
            Grade::Slip => Self::Slight,
            Grade::Blunder if next.percent() < MIN_HOLDING_PERCENT => Self::Only,
            Grade::Mistake | Grade::Blunder => Self::Clear,
        })
    }
}

/// Returns a variation for each of the best moves in `found`, the search result for `game`, best
/// first.
pub(super) fn variations(
    game: &Game,
    found: &Assessment,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Vec<Variation> {
    let mut variations = Vec::new();
    for spot in found.ranked().into_iter().take(VARIATIONS) {
        let chances = found.chances_with(spot);
        let moves = if chances.is_some() {
            line_of_play(game, spot, SHOWN_PLIES, clock, searcher)
        } else {
            vec![spot.cell]
        };
        variations.push(Variation { cell: spot.cell, verdict: spot.verdict, chances, moves });
    }
    variations
}

/// Returns the expected moves of both sides from `game`, with `spot` first: to the end of a proven
/// win or loss, and otherwise at most `plies`. The line stops early if a move cannot be found.
pub(super) fn line_of_play(
    game: &Game,
    spot: Spot,
    plies: usize,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Vec<Cell> {
    let us = game.to_move();
    let win = match spot.verdict {
        Verdict::Win(moves) => Some((us, moves)),
        Verdict::Loss(moves) => Some((!us, moves)),
        Verdict::Draw | Verdict::Unproven => None,
    };
    let mut line = vec![spot.cell];
    let mut game = game.after(spot.cell);
    while game.outcome().is_none() && (win.is_some() || line.len() < plies && !clock.is_expired()) {
        let mut search =
            |aim, nodes| searcher.assess(&game, aim, None, &clock.share(25).with_nodes(nodes));
        let next = match win {
            Some((winner, moves)) if winner == game.to_move() => {
                let left = moves.saturating_sub((line.len() / 2) as u8);
                let mut tries =
                    FORCED_LINE_NODES.into_iter().map(|nodes| search(Aim::Verdict, nodes));
                let found = tries.find(|found| found.verdict.rank() <= Verdict::Win(left).rank());
                found.and_then(|found| found.best)
            }
            Some(_) => search(Aim::Move, FORCED_LINE_NODES[0]).best,
            None => expected_move(&game, &search(Aim::Move, OPEN_LINE_NODES)),
        };
        let Some(cell) = next else {
            // Drop the defender's last move: a line that ends on it would look like a successful
            // defence.
            line.truncate(line.len() - usize::from(win.is_some() && line.len() > 1));
            break;
        };
        line.push(cell);
        game = game.after(cell);
    }
    line
}

/// Returns the best move in `found` as the next move of a drawn or unproven line. Returns `None`,
/// which ends the line, if the move would be arbitrary or the position is proven won or lost.
fn expected_move(game: &Game, found: &Assessment) -> Option<Cell> {
    // With chances of at most 1%, and no threat to answer, one move is as good as another.
    let is_arbitrary = found.chances.is_some_and(|chances| chances.percent() <= 1)
        && (game.as_row()).is_none_or(|game| row_threats(game, !game.to_move()).is_empty());
    match found.verdict {
        Verdict::Draw => found.best,
        // Misère positions have no heuristic evaluation, so an unproven move there is arbitrary.
        Verdict::Unproven if !is_arbitrary && !game.variant().is_misere() => found.best,
        _ => None,
    }
}
