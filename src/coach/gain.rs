//! The concrete gains in a line of play, and the gain that best explains why one line is better
//! than another.

use std::cmp::Reverse;

use crate::board::{Cell, Mark};
use crate::tactics::prospects::{Attack, prospects};
use crate::tactics::threats::threats;
use crate::ultimate::board_of;
use crate::variant::Game;

use super::row_move::attack_at;

/// The number of plies at the start of a line of play within which a minor advantage in Ultimate (a
/// free choice of board, or two in a row) can explain a move. A later one depends on arbitrary
/// choices among equally good moves.
const MINOR_PRIZE_PLIES: u8 = 4;

/// A [`Prize`] that one side gets in a line of play, and the move that brings it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gain {
    /// The side that gains the advantage, such as a double threat or a small board.
    pub mark: Mark,
    /// The advantage that is gained, such as a double threat or a small board.
    pub prize: Prize,
    /// The move that gains the advantage. For a free move in Ultimate, this is the opponent's move
    /// that allows it.
    pub cell: Cell,
    /// The number of plies in the line of play before the move that gains the advantage: 0 if that
    /// is the line's first move.
    pub after: u8,
}

/// A concrete advantage that falls short of winning the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prize {
    /// Row game: an open three, which must be blocked, or two threats at once. Never a single four.
    Attack(Attack),
    /// Ultimate: winning the small board with this number, from 1 to 9.
    Board(u8),
    /// Ultimate: the right to move in any of two or more open boards.
    FreeMove,
    /// Ultimate: two in a row with the third cell empty, in the small board with this number, where
    /// that side had no such threat before the move.
    TwoInARow(u8),
}

impl Gain {
    /// Returns whether `self` gives the same side an advantage equivalent to that of `other`.
    fn is_equivalent_to(self, other: Self) -> bool {
        self.mark == other.mark
            && match (self.prize, other.prize) {
                // Two in a row is worth little, so one made early in a line of play is equivalent
                // to one in any other small board.
                (Prize::TwoInARow(_), Prize::TwoInARow(_)) if self.after < MINOR_PRIZE_PLIES => {
                    true
                }
                // Open threes are so common that two are equivalent only on the same cell.
                (prize @ Prize::Attack(Attack::OpenThree), _) => {
                    prize == other.prize && self.cell == other.cell
                }
                (own, prize) => own == prize,
            }
    }
}

impl Prize {
    /// Returns the advantage's importance, from 0 (least) to 2. When two lines of play are
    /// compared, advantages of equal weight offset each other.
    fn weight(self) -> u8 {
        match self {
            Self::TwoInARow(_) => 0,
            Self::Attack(Attack::OpenThree) | Self::FreeMove => 1,
            Self::Attack(_) | Self::Board(_) => 2,
        }
    }

    /// Returns whether the advantage is two threats at once, which one block cannot stop.
    #[must_use]
    pub fn is_double_threat(self) -> bool {
        matches!(self, Self::Attack(attack) if attack != Attack::OpenThree)
    }
}

/// Returns the gains of both sides, in move order, when `line` is played from `game`. A single four
/// is not a gain, and neither is anything on the move that ends the game.
///
/// The moves of `line` should be legal. An illegal one is not played, and the gains reported from
/// there on are unreliable.
#[must_use]
pub fn gains(game: &Game, line: &[Cell]) -> Vec<Gain> {
    let mut gains = Vec::new();
    let mut game = game.clone();
    for (after, &cell) in (0..).zip(line) {
        let mark = game.to_move();
        let next = game.after(cell);
        let mut add = |mark, prize| gains.push(Gain { mark, prize, cell, after });
        match (&game, &next) {
            _ if next.outcome().is_some() => {}
            (Game::Row(game), _) => match attack_at(game, mark, cell) {
                // A single four is not counted as an advantage: it is blocked at once, and often
                // only delays the game.
                None | Some(Attack::Four) => {}
                Some(attack) => add(mark, Prize::Attack(attack)),
            },
            (Game::Ultimate(_), next) => {
                let board = board_of(cell);
                let has_two = |game| {
                    let mut threats = threats(game).into_iter();
                    threats.any(|two| two.mark == mark && board_of(two.cells[0]) == board)
                };
                if has_two(next) && !has_two(&game) {
                    add(mark, Prize::TwoInARow(board as u8));
                }
                if next.as_ultimate().is_some_and(|next| next.winner_of(board).is_some()) {
                    add(mark, Prize::Board(board as u8));
                }
                if next.forced_board().is_none() {
                    add(!mark, Prize::FreeMove);
                }
            }
        }
        game = next;
    }
    gains
}

/// Returns the attack, if any, that each move of `line` makes when it is played from `game`. The
/// result is empty for Ultimate.
pub(super) fn attacks_in(game: &Game, line: &[Cell]) -> Vec<Option<Attack>> {
    let Some(mut game) = game.as_row().cloned() else { return Vec::new() };
    let mut attacks = Vec::new();
    for &cell in line {
        attacks.push(attack_at(&game, game.to_move(), cell));
        game = game.after(cell);
    }
    attacks
}

/// Returns the advantage that best explains why the line of play `better` beats `worse`: one that
/// the side to move gets in `better`, or one that its opponent gets in `worse`.
///
/// Both lines start from `game`, and advantages are taken from as many plies as the shorter has.
/// Returns `None` if each comes too late to explain the first move, or the other line equals or
/// offsets it.
pub(super) fn distinguishing_gain(game: &Game, better: &[Cell], worse: &[Cell]) -> Option<Gain> {
    let us = game.to_move();
    let plies = better.len().min(worse.len());
    let with_better = gains(game, &better[..plies]);
    let with_worse = gains(game, &worse[..plies]);
    let balance = |gains: &[Gain], weight: u8| -> i32 {
        let alike = gains.iter().filter(|gain| gain.prize.weight() == weight);
        alike.map(|gain| if gain.mark == us { 1 } else { -1 }).sum()
    };
    let mut differences = Vec::new();
    for (mark, own, other) in [(us, &with_better, worse), (!us, &with_worse, better)] {
        for &gain in own {
            let weight = gain.prize.weight();
            let is_near = match gain.prize {
                Prize::Attack(Attack::OpenThree) => gain.after < 2,
                _ => gain.after < MINOR_PRIZE_PLIES || weight == 2,
            };
            // A minor advantage explains nothing if greater ones favour the worse line of play.
            let is_outweighed = (weight + 1..=2)
                .any(|greater| balance(&with_better, greater) < balance(&with_worse, greater));
            if gain.mark == mark
                && is_near
                && !is_outweighed
                && !matches_gain(game, other, gain)
                && balance(&with_better, weight) > balance(&with_worse, weight)
            {
                differences.push(gain);
            }
        }
    }
    // Prefer an advantage in the first two plies, which is the easiest to see, unless it is only
    // two in a row. Then prefer the most important, and then the earliest.
    differences.into_iter().min_by_key(|gain| {
        let weight = gain.prize.weight();
        (gain.after >= 2 || weight == 0, Reverse(weight), gain.after)
    })
}

/// Returns whether `line`, played from `game`, offers as much as `gain`, an advantage from another
/// line of play. It does if it contains an equivalent advantage, or if one could be taken at the
/// same ply (other than the first). If `gain` is an open three on the first ply, a first move after
/// which a double threat or a win is available also counts.
fn matches_gain(game: &Game, line: &[Cell], gain: Gain) -> bool {
    let has_prize = |game: &Game, line: &[Cell]| {
        gains(game, line).iter().any(|other| other.is_equivalent_to(gain))
    };
    let before =
        line[..gain.after.into()].iter().fold(game.clone(), |game, &cell| game.after(cell));
    let is_on_offer = match (&before, gain.prize) {
        (Game::Row(game), Prize::Attack(Attack::OpenThree)) if gain.after == 0 => {
            prospects(game.after(line[0]).board(), gain.mark)
                .iter()
                .any(|next| next.attack >= Attack::DoubleThree)
        }
        _ if gain.after == 0 => false,
        (_, Prize::Attack(_)) => {
            before.get(gain.cell).is_none() && has_prize(&before, &[gain.cell])
        }
        (_, Prize::Board(_) | Prize::TwoInARow(_)) => {
            before.legal_moves().into_iter().any(|cell| has_prize(&before, &[cell]))
        }
        (_, Prize::FreeMove) => false,
    };
    is_on_offer || has_prize(game, line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::Variant;

    /// Returns the side, prize and ply of the gain that distinguishes two lines from `position`.
    fn between(position: &str, better: &str, worse: &str) -> Option<(Mark, Prize, u8)> {
        let line =
            |moves| Game::replay(&format!("{position} {moves}"), Variant::default()).unwrap();
        let game = line("");
        let [better, worse] =
            [better, worse].map(|moves| line(moves).moves()[game.moves().len()..].to_vec());
        distinguishing_gain(&game, &better, &worse).map(|gain| (gain.mark, gain.prize, gain.after))
    }

    #[test]
    fn what_both_lines_have_or_one_makes_up_for_is_no_difference() {
        let five = "15x15: h8 a2 i8 a3";
        let three = Prize::Attack(Attack::OpenThree);
        assert_eq!(between(five, "j8 g8 o1 o3", "o1 o3 o5 o7"), Some((Mark::X, three, 0)));
        assert_eq!(between(five, "a4 o3 o5 o7", "o1 a4 a5 o7"), Some((Mark::O, three, 1)));
        assert_eq!(between(five, "o1 o3 o5 o7", "o2 a4 a5 o7"), None, "O could make it in both");
        assert_eq!(between(five, "j8 g8 o1 o3", "o1 o3 j8 g8"), None);
        assert_eq!(between(five, "j8 g8 o1 a4", "o1 o3 o5 o7"), None);
        let ultimate = "ultimate: 51 15 52 25";
        assert_eq!(between(ultimate, "53 31", "54 41"), Some((Mark::X, Prize::Board(5), 0)));
        assert_eq!(between(ultimate, "53 31 16 61", "54 45 53 31"), None);
    }
}
