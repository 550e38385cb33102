//! The rules that the lessons on five in a row teach.

use serde::Deserialize;
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark, coach};

use super::Ruling;
use crate::boards::winning_cells;
use crate::words::Narrator;

/// The rule that the player's move must satisfy in a lesson on five in a row.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum FiveRule {
    /// The rule to block the opponent's open three if there is one, or else make an open three.
    OpenThree,
    /// The rule to block the opponent's four if there is one, or else make a four with both ends
    /// open.
    Four,
    DoubleThree,
    FourThree,
}

impl FiveRule {
    pub(super) fn judge(self, game: &Game, cell: Cell, narrator: Narrator) -> Ruling {
        let us = game.to_move();
        let them = !us;
        let after = game.after(cell);
        let our_fives = winning_cells(&after, us);
        let threes = open_threes(&after, us);
        let kept = |reason: &str| Ruling::Kept(reason.into());
        let broken = |reason: &str| Ruling::Broken(reason.into(), None);
        match self {
            Self::OpenThree if open_threes(game, them) > 0 => match open_four(&after) {
                Some(reply) => {
                    let reason =
                        format!("{them}'s open three can still grow to four, with both ends free");
                    Ruling::Broken(reason, Some(reply))
                }
                None => Ruling::Kept(format!("that blocks {them}'s open three")),
            },
            Self::OpenThree if threes > 0 => kept("three, with room at both ends"),
            Self::OpenThree => broken("that is not three in a line with room at both ends"),
            Self::Four if !winning_cells(game, them).is_empty() => {
                match winning_cells(&after, them).first() {
                    Some(&reply) => {
                        let reason = format!("{them} has a four, and makes five next");
                        Ruling::Broken(reason, Some(reply))
                    }
                    None => Ruling::Kept(format!("that blocks {them}'s four")),
                }
            }
            Self::Four => match our_fives[..] {
                [] => broken("that does not make four in a line"),
                [block] => Ruling::Broken(
                    format!("{them} can block that four at {}", narrator.name(block)),
                    Some(block),
                ),
                _ => Ruling::Kept(format!("{them} cannot block both ends")),
            },
            Self::DoubleThree => match threes {
                0 => broken("that makes no open three. Look where your lines cross"),
                1 => broken("that makes only one open three. Look where your lines cross"),
                _ => kept("two open threes with one move"),
            },
            Self::FourThree => match (our_fives.first(), threes) {
                (Some(_), 1..) => kept("a four and an open three at once"),
                (Some(&block), 0) => {
                    Ruling::Broken("that makes a four, but no open three".into(), Some(block))
                }
                (None, 1..) => broken("that makes an open three, but no four"),
                (None, 0) => broken("that makes no four. Look where your lines cross"),
            },
        }
    }
}

/// Plays out threats and forced blocks from `game`, and returns both sides' moves if the side that
/// just moved wins that way. Otherwise returns an empty list.
pub(super) fn forced_win(game: &Game) -> Vec<Cell> {
    let winner = !game.to_move();
    let mut shown = game.clone();
    while let Some(cell) = urgent_move(&shown) {
        shown = shown.after(cell);
    }
    match shown.outcome() {
        Some(outcome) if outcome.winner() == Some(winner) => {
            shown.moves()[game.moves().len()..].to_vec()
        }
        _ => Vec::new(),
    }
}

/// Returns the most urgent move for the side to move, trying in order: make five, block a four,
/// make an open four, block an open three. Returns `None` if there is none, or the game is over.
fn urgent_move(game: &Game) -> Option<Cell> {
    if game.outcome().is_some() {
        return None;
    }
    let us = game.to_move();
    let their_threes = open_threes(game, !us);
    let blocks_a_three = |&cell: &Cell| open_threes(&game.after(cell), !us) < their_threes;
    let fives = [winning_cells(game, us), winning_cells(game, !us)].concat();
    let four = fives.first().copied().or_else(|| open_four(game));
    four.or_else(|| game.legal_moves().into_iter().find(blocks_a_three))
}

fn open_threes(game: &Game, mark: Mark) -> usize {
    let threats = coach::threats(game);
    threats.iter().filter(|threat| threat.mark == mark && threat.cells.len() == 3).count()
}

/// Returns a move that gives the side to move two ways to make five, if there is one.
fn open_four(game: &Game) -> Option<Cell> {
    let us = game.to_move();
    game.legal_moves().into_iter().find(|&cell| winning_cells(&game.after(cell), us).len() > 1)
}
