//! What the player calls a board's cells. `advice`, `ideas` and `faults` add the coach's sentences.

use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, MoveError};

use crate::games::{self, GameType, Keypad};
use crate::util::text::capitalised;

/// Speaks of one board, and calls its cells what the player does.
#[derive(Clone, Copy)]
pub struct Voice {
    pub variant: Variant,
    pub keypad: Keypad,
    /// The small board that the next move must be in, which a sentence need not name.
    board_in_play: Option<usize>,
}

impl Voice {
    pub fn new(game: &Game, keypad: Keypad) -> Self {
        let variant = game.variant();
        Self { variant, keypad, board_in_play: games::of(variant).forced_board(game) }
    }

    /// As plain mode and `analyze` name cells.
    pub fn plain(game: &Game) -> Self {
        Self::new(game, Keypad::Phone)
    }

    /// For moves from anywhere in a game, which must each name their small board.
    pub fn in_full(self) -> Self {
        Self { board_in_play: None, ..self }
    }

    pub(super) fn game_type(self) -> Box<dyn GameType> {
        games::of(self.variant)
    }

    /// In a sentence.
    pub fn name(self, cell: Cell) -> String {
        self.game_type().move_name(cell, self.board_in_play, self.keypad)
    }

    /// In a list.
    pub fn short_name(self, cell: Cell) -> String {
        self.game_type().cell_name(cell, self.keypad)
    }

    /// What the player calls a small board.
    pub fn board(self, number: impl Into<usize>) -> String {
        self.keypad.board_name(number.into())
    }

    /// Why a move on `cell` was refused.
    pub fn refusal(self, error: MoveError, cell: Cell) -> String {
        match error {
            MoveError::Taken => {
                format!("{} is taken", capitalised(&self.game_type().spot_name(cell, self.keypad)))
            }
            MoveError::SentTo(board) => format!("You must play in {}", self.board(board)),
            MoveError::Closed(board) => {
                format!("{} is closed. Play in any open board", capitalised(&self.board(board)))
            }
            other => capitalised(&other.to_string()),
        }
    }

    /// `board 3` or `any open board`, in a game that limits where the next move may be.
    pub fn target_board(self, game: &Game) -> Option<String> {
        self.game_type().target_board(game, self.keypad)
    }

    /// `, in board 3`, to follow a prompt, or nothing.
    pub fn in_target_board(self, game: &Game) -> String {
        self.target_board(game).map(|board| format!(", in {board}")).unwrap_or_default()
    }

    pub fn winning_line(self, line: Line) -> String {
        self.game_type().winning_line(line, self.keypad)
    }

    /// Roughly where a cell is, to follow "look".
    pub fn region(self, cell: Cell) -> String {
        self.game_type().region(cell, self.keypad)
    }
}
