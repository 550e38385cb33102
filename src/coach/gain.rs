//! The concrete things that happen in a line of play, and the first by which two lines differ.

use std::cmp::Reverse;

use crate::board::{Cell, Mark};
use crate::tactics::prospects::{Attack, prospects};
use crate::tactics::threats::threats;
use crate::ultimate::board_of;
use crate::variant::Game;

use super::row_move::attack_at;

/// A lesser prize explains a move only if it comes within so many moves of the line. A later one
/// hangs on choices among moves that are as good.
const SOON: u8 = 4;

/// Something that one side gets in a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gain {
    /// Who gets it.
    pub mark: Mark,
    /// What it is.
    pub prize: Prize,
    /// The move that brings it. A free move is brought by the other side's move.
    pub cell: Cell,
    /// How many moves of the line come before that one.
    pub after: u8,
}

/// What there is to gain, short of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prize {
    /// An open three, which must be blocked, or two threats at once.
    Attack(Attack),
    /// Ultimate: this small board.
    Board(u8),
    /// Ultimate: a move in any open board.
    FreeMove,
    /// Ultimate: the first two in a row in this small board, with the third cell free.
    TwoInARow(u8),
}

impl Gain {
    /// Returns whether `self` gives the same side as much as `other` does.
    fn is_like(self, other: Self) -> bool {
        self.mark == other.mark
            && match (self.prize, other.prize) {
                // Two in a row is worth little in any board, so an early one elsewhere matches it.
                (Prize::TwoInARow(_), Prize::TwoInARow(_)) if self.after < SOON => true,
                // Open threes are so common that two are alike only on the same cell.
                (prize @ Prize::Attack(Attack::OpenThree), _) => {
                    prize == other.prize && self.cell == other.cell
                }
                (own, prize) => own == prize,
            }
    }
}

impl Prize {
    /// Prizes of one weight count against each other.
    fn weight(self) -> u8 {
        match self {
            Self::TwoInARow(_) => 0,
            Self::Attack(Attack::OpenThree) | Self::FreeMove => 1,
            Self::Attack(_) | Self::Board(_) => 2,
        }
    }

    /// Whether it is two threats at once, which one block cannot meet.
    #[must_use]
    pub fn is_double_threat(self) -> bool {
        matches!(self, Self::Attack(attack) if attack != Attack::OpenThree)
    }
}

/// All that is gained in `line`, which is played on from `game`, in order.
///
/// # Panics
/// If a move of the line is not legal.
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
                // A lone four is blocked at once, and is as often a delay as a gain.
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

/// What each move of `line` makes in a row game. It is empty at Ultimate.
pub(super) fn attacks_in(game: &Game, line: &[Cell]) -> Vec<Option<Attack>> {
    let Some(mut game) = game.as_row().cloned() else { return Vec::new() };
    let mut attacks = Vec::new();
    for &cell in line {
        attacks.push(attack_at(&game, game.to_move(), cell));
        game = game.after(cell);
    }
    attacks
}

/// The first thing that makes the `better` line so: a gain of the mover's in it, or one of the
/// other side's in the `worse` line. It is none if the other line has it too, or makes up for it.
pub(super) fn difference(game: &Game, better: &[Cell], worse: &[Cell]) -> Option<Gain> {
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
                _ => gain.after < SOON || weight == 2,
            };
            // A lesser prize is no reason where the greater ones point the other way.
            let is_outweighed = (weight + 1..=2)
                .any(|greater| balance(&with_better, greater) < balance(&with_worse, greater));
            if gain.mark == mark
                && is_near
                && !is_outweighed
                && !has_as_much(game, other, gain)
                && balance(&with_better, weight) > balance(&with_worse, weight)
            {
                differences.push(gain);
            }
        }
    }
    // What the move gives or takes at once is the easiest to see, unless it is the least of prizes.
    differences.into_iter().min_by_key(|gain| {
        let weight = gain.prize.weight();
        (gain.after >= 2 || weight == 0, Reverse(weight), gain.after)
    })
}

/// Whether `line` has the prize of `gain` too, or offers it just as soon, or begins with as good a
/// threat.
fn has_as_much(game: &Game, line: &[Cell], gain: Gain) -> bool {
    let has_prize =
        |game: &Game, line: &[Cell]| gains(game, line).iter().any(|other| other.is_like(gain));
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

    fn between(position: &str, better: &str, worse: &str) -> Option<(Mark, Prize, u8)> {
        let line =
            |moves| Game::replay(&format!("{position} {moves}"), Variant::default()).unwrap();
        let game = line("");
        let [better, worse] =
            [better, worse].map(|moves| line(moves).moves()[game.moves().len()..].to_vec());
        difference(&game, &better, &worse).map(|gain| (gain.mark, gain.prize, gain.after))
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
