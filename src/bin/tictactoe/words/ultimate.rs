//! The wording that is specific to Ultimate.

use tictactoe::Line;
use tictactoe::coach::Threat;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Game;
use tictactoe::{Cell, Outcome, Rules};

use super::narrator::Narrator;
use crate::boards::wins_board;
use crate::config::Keypad;

/// Returns a sentence that describes what the legal move `cell` does in Ultimate, and where it
/// sends the opponent.
pub(super) fn narrate(game: &Game, cell: Cell, keypad: Keypad) -> String {
    let us = game.to_move();
    let board = keypad.board_name(board_of(cell));
    let after = game.after(cell);
    let action = if wins_board(game, cell) {
        format!("{us} wins {board}")
    } else {
        format!("{us} plays {}", Narrator::new(game, keypad).in_full().name(cell))
    };
    match (after.outcome(), after.forced_board()) {
        (Some(Outcome::Win { .. }), _) => format!("{action}: three in a row, and the game."),
        (Some(Outcome::Draw), _) => format!("{action}, and the game is drawn."),
        (None, Some(next)) => {
            format!("{action}, which sends {} to {}.", !us, keypad.board_name(next))
        }
        (None, None) => format!("{action}, and {} may play anywhere.", !us),
    }
}

/// Describes a threat in Ultimate, such as `X can win board 3 on spot 5`.
pub(super) fn threat(threat: &Threat, game: &Game, keypad: Keypad) -> String {
    let gap = threat.line.cells().find(|&cell| game.get(cell).is_none());
    let gap = gap.unwrap_or(threat.cells[0]);
    let board = keypad.board_name(board_of(gap));
    let is_won =
        |board| game.as_ultimate().and_then(|game| game.winner_of(board)) == Some(threat.mark);
    let finishes = |line: Line| {
        let mut boards = line.cells().map(spot_of);
        boards.all(|board| board == board_of(gap) || is_won(board))
    };
    let stakes = if Rules::default().lines().any(finishes) { ", and with it the game" } else { "" };
    format!("{} can win {board} on spot {}{stakes}", threat.mark, keypad.translate(spot_of(gap)))
}
