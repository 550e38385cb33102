//! The goal that a move must meet in each lesson of Ultimate, and the judging of a move against it.

use serde::Deserialize;
use tictactoe::Cell;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Game;

use super::Ruling;
use crate::boards::wins_board;
use crate::words::Narrator;

const TOP_RIGHT: usize = 3;
/// Number of moves demonstrated after the player's answer in the first Ultimate lesson. One per
/// side shows that each move sends the opponent to a board.
const MOVES_TO_WATCH: usize = 2;

/// The rule that the player's move must satisfy in a lesson on Ultimate.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum UltimateRule {
    /// A lesson rule that accepts any move. The player then watches which small board that move
    /// forces the opponent to play in.
    Watch,
    SendTopRight,
    WinBoard,
    /// The rule to send the opponent where they cannot win a small board at once.
    SendSafely,
    AvoidClosed,
    WinGame,
}

impl UltimateRule {
    pub(super) fn judge(self, game: &Game, cell: Cell, narrator: Narrator) -> Ruling {
        let after = game.after(cell);
        let them = after.to_move();
        let here = narrator.board(board_of(cell));
        let there = narrator.board(spot_of(cell));
        let sends = format!("{} sends {them} to {there}", narrator.name(cell));
        let broken = |reason| Ruling::Broken(reason, None);
        match self {
            Self::Watch => {
                let spot = narrator.keypad.translate(spot_of(cell));
                Ruling::Kept(format!("spot {spot} of any board sends {them} to {there}"))
            }
            Self::SendTopRight if spot_of(cell) == TOP_RIGHT => {
                Ruling::Kept(format!("the top right spot sends {them} to the top right board"))
            }
            Self::SendTopRight => broken(format!("{sends}. Try the top right spot")),
            Self::WinBoard if wins_board(game, cell) => {
                Ruling::Kept(format!("three in a row wins {here}"))
            }
            Self::WinBoard => broken(format!("that does not make three in a row in {here}")),
            Self::SendSafely => {
                match after.legal_moves().into_iter().find(|&reply| wins_board(&after, reply)) {
                    Some(reply) => {
                        let reason = format!("{sends}, where {them} can make three in a row");
                        Ruling::Broken(reason, Some(reply))
                    }
                    None => Ruling::Kept(format!("{them} goes to {there}, and cannot win it yet")),
                }
            }
            Self::AvoidClosed if is_closed(&after, spot_of(cell)) => {
                broken(format!("{sends}. It is closed, so {them} may play anywhere"))
            }
            Self::AvoidClosed => {
                Ruling::Kept(format!("{there} is open, so {them} must play there"))
            }
            Self::WinGame if after.outcome().is_some() => {
                Ruling::Kept(format!("{here} makes three boards in a row"))
            }
            Self::WinGame if wins_board(game, cell) => {
                broken(format!("that wins {here}, but it is not in a row with your other two"))
            }
            Self::WinGame => broken("that wins no board. You need a third one for your row".into()),
        }
    }

    /// Returns the moves to demonstrate after the player's answer, which led to `game`. Each sends
    /// the opponent to a board that has not been played in. Only the `Watch` rule has any.
    pub(super) fn continuation(self, game: &Game) -> Vec<Cell> {
        if self != Self::Watch {
            return Vec::new();
        }
        let mut shown = game.clone();
        for _ in 0..MOVES_TO_WATCH {
            let leads_on = |&cell: &Cell| {
                let mut visited = shown.moves().iter().chain([&cell]).map(|&past| board_of(past));
                !visited.any(|board| board == spot_of(cell))
            };
            if let Some(cell) = shown.legal_moves().into_iter().find(leads_on) {
                shown = shown.after(cell);
            }
        }
        shown.moves()[game.moves().len()..].to_vec()
    }
}

fn is_closed(game: &Game, board: usize) -> bool {
    game.as_ultimate().is_some_and(|game| game.is_closed(board))
}
