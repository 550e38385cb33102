//! The best moves of a position, each with the play that is expected after it.

use crate::board::Cell;
use crate::engine::{Aim, Assessment, Chances, Clock, Searcher, Spot, Verdict};
use crate::tactics::threats::row_threats;
use crate::variant::Game;

use super::grade::Grade;

/// How many moves have their variation given.
const VARIATIONS: usize = 3;
/// How many moves of the two sides together are shown, where nothing forces the end.
pub(super) const PLIES: usize = 6;
/// The most nodes for each move of a win that is being shown: at first, and if that does not find it.
const NODES_TO_SHOW: [u64; 2] = [5_000, 200_000];
/// The same for a move of any other line, which the table mostly knows already.
const NODES_TO_EXPECT: u64 = 2_000;
/// With lower chances than this, a move does not hold the game.
const HOLDS: u8 = 25;

/// A move, what it is worth, and how the game may go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The move.
    pub cell: Cell,
    /// What it is proven to lead to.
    pub verdict: Verdict,
    /// Those of the side that plays it. `None` if it is unproven, and had no search of its own.
    pub chances: Option<Chances>,
    /// The moves of both sides, this one first. A proven win or loss is played to its end, as far
    /// as the limits allow.
    pub moves: Vec<Cell>,
}

impl Variation {
    /// Whether a player who chose this in place of `best` would have lost nothing worth a word.
    #[must_use]
    pub fn is_as_good_as(&self, best: &Self) -> bool {
        best.chances
            .zip(self.chances)
            .is_some_and(|(best, own)| Grade::of(best, own) == Grade::Good)
            && (self.verdict.value() == Some(-1)) == (best.verdict.value() == Some(-1))
    }
}

/// How the best move stands to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// There is no other legal move.
    Forced,
    /// It holds the game, and every other move is proven worse, or is a blunder that leaves little hope.
    Only,
    /// Every other move is a mistake or worse, or is proven to lose.
    Clear,
    /// The next best move is a slip.
    Slight,
    /// Another move is as good.
    Shared,
}

impl Lead {
    /// `None` where the search does not show it.
    pub(super) fn of(found: &Assessment) -> Option<Self> {
        let spots = found.ranked();
        let (&best, others) = spots.split_first()?;
        let Some(&next) = others.first() else { return Some(Self::Forced) };
        let is_proven_worse = |other: &Spot| {
            other.verdict.value().is_some_and(|value| value < best.verdict.value().unwrap_or(0))
        };
        if others.iter().all(is_proven_worse) {
            let is_hopeless =
                found.chances_with(best).is_some_and(|chances| chances.percent() < HOLDS);
            return Some(if is_hopeless { Self::Clear } else { Self::Only });
        }
        let next = found.chances_with(next)?;
        Some(match Grade::of(found.chances_with(best)?, next) {
            Grade::Good => Self::Shared,
            Grade::Slip => Self::Slight,
            Grade::Blunder if next.percent() < HOLDS => Self::Only,
            Grade::Mistake | Grade::Blunder => Self::Clear,
        })
    }
}

/// The best moves of what was `found` in `game`, best first.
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
            line_of_play(game, spot, PLIES, clock, searcher)
        } else {
            vec![spot.cell]
        };
        variations.push(Variation { cell: spot.cell, verdict: spot.verdict, chances, moves });
    }
    variations
}

/// The moves of both sides from `game`, with `spot` first: to the end of a proven win or loss, and
/// otherwise at most `plies`.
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
                let mut tries = NODES_TO_SHOW.into_iter().map(|nodes| search(Aim::Verdict, nodes));
                let found = tries.find(|found| found.verdict.rank() <= Verdict::Win(left).rank());
                found.and_then(|found| found.best)
            }
            Some(_) => search(Aim::Move, NODES_TO_SHOW[0]).best,
            None => expected_move(&game, &search(Aim::Move, NODES_TO_EXPECT)),
        };
        let Some(cell) = next else {
            // To end on the defender's move would look as if that held.
            line.truncate(line.len() - usize::from(win.is_some() && line.len() > 1));
            break;
        };
        line.push(cell);
        game = game.after(cell);
    }
    line
}

/// The move that was `found` in `game`, unless it would not show what an unproven line is worth.
fn expected_move(game: &Game, found: &Assessment) -> Option<Cell> {
    // With no hope left, and no threat to answer, one move is as good as another.
    let is_arbitrary = found.chances.is_some_and(|chances| chances.percent() <= 1)
        && (game.as_row()).is_none_or(|game| row_threats(game, !game.to_move()).is_empty());
    match found.verdict {
        Verdict::Draw => found.best,
        // Misère has no estimates to go by.
        Verdict::Unproven if !is_arbitrary && !game.variant().is_misere() => found.best,
        _ => None,
    }
}
