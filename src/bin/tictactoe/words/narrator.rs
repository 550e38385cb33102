//! What the player calls a board's cells. `advice`, `ideas` and `faults` add the coach's sentences.

use tictactoe::coach::{self, Threat};
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, MoveError};

use super::{row, ultimate};
use crate::config::Keypad;
use crate::round::Refusal;
use crate::text::capitalised;

/// Speaks of one board, and calls its cells what the player does.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub variant: Variant,
    pub keypad: Keypad,
    /// The small board that the next move must be in, which a sentence need not name.
    board_in_play: Option<usize>,
}

impl Narrator {
    pub fn new(game: &Game, keypad: Keypad) -> Self {
        let variant = game.variant();
        Self { variant, keypad, board_in_play: game.forced_board() }
    }

    /// As plain mode and `analyze` name cells.
    pub fn plain(game: &Game) -> Self {
        Self::new(game, Keypad::Phone)
    }

    /// For moves from anywhere in a game, which must each name their small board.
    pub fn in_full(self) -> Self {
        Self { board_in_play: None, ..self }
    }

    /// In a sentence.
    pub fn name(self, cell: Cell) -> String {
        match self.variant {
            Variant::Row(_) => self.short_name(cell),
            Variant::Ultimate if self.board_in_play == Some(board_of(cell)) => self.spot_name(cell),
            Variant::Ultimate => {
                format!("{}, {}", self.board(board_of(cell)), self.spot_name(cell))
            }
        }
    }

    /// `spot 5`, `spot h8`.
    fn spot_name(self, cell: Cell) -> String {
        match self.variant {
            Variant::Row(_) => format!("spot {}", self.short_name(cell)),
            Variant::Ultimate => format!("spot {}", self.keypad.translate(spot_of(cell))),
        }
    }

    /// In a list.
    pub fn short_name(self, cell: Cell) -> String {
        self.keypad.cell_name(self.variant, cell)
    }

    /// In a list on the screen, where Ultimate's `57` would read as one number.
    pub fn listed(self, cell: Cell) -> String {
        let mut name = self.short_name(cell);
        if self.variant == Variant::Ultimate {
            name.insert(1, '·');
        }
        name
    }

    /// What the player calls a small board.
    pub fn board(self, number: impl Into<usize>) -> String {
        self.keypad.board_name(number.into())
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(error, cell) => return self.illegal_move(error, cell),
            Refusal::NotYourTurn => "It is not your turn",
            Refusal::WithAFriend => {
                "That is off against a friend. You can review the game afterwards"
            }
            Refusal::TakebacksOff => "To undo a move, first turn on Take-backs under Options",
            Refusal::TakebacksWereOff => "This game began with take-backs off",
            Refusal::NoMove => "There is no move to take back",
        }
        .into()
    }

    /// Why a move on `cell` was refused.
    pub fn illegal_move(self, error: MoveError, cell: Cell) -> String {
        match error {
            MoveError::Taken => {
                format!("{} is taken", capitalised(&self.spot_name(cell)))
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
        let game = game.as_ultimate().filter(|game| game.outcome().is_none())?;
        Some(game.forced_board().map_or("any open board".into(), |board| self.board(board)))
    }

    /// `, in board 3`, to follow a prompt, or nothing.
    pub fn in_target_board(self, game: &Game) -> String {
        self.target_board(game).map(|board| format!(", in {board}")).unwrap_or_default()
    }

    /// The line that has ended a game.
    pub fn winning_line(self, line: Line) -> String {
        match self.variant {
            Variant::Row(_) => row::line_name(self.variant, line.cells(), self.keypad),
            Variant::Ultimate => {
                format!("boards {}", row::line_name(Variant::default(), line.cells(), self.keypad))
            }
        }
    }

    /// What the legal move `cell` does, as a step of a line that is being played out.
    pub(super) fn narrate(self, game: &Game, cell: Cell) -> String {
        match self.variant {
            Variant::Row(rules) => row::narrate(rules, game, cell, self.keypad),
            Variant::Ultimate => ultimate::narrate(game, cell, self.keypad),
        }
    }

    pub fn threat(self, threat: &Threat, game: &Game) -> String {
        match self.variant {
            Variant::Row(rules) => row::threat(rules, threat, game, self.keypad),
            Variant::Ultimate => ultimate::threat(threat, game, self.keypad),
        }
    }

    /// Roughly where the move `cell` is in `game`, to follow "look".
    pub fn where_to_look(self, game: &Game, cell: Cell) -> String {
        let row = ["top", "middle", "bottom"][cell.row() % 3];
        match self.variant {
            Variant::Row(rules) if rules.has_spot_numbers() => {
                // The line that `cell` finishes, or else one that it blocks.
                let threats =
                    coach::threats(game).into_iter().filter(|threat| threat.line.contains(cell));
                match threats.min_by_key(|threat| threat.mark != game.to_move()) {
                    Some(threat) => {
                        format!("along the {}", row::line_in_words(rules, threat.line, self.keypad))
                    }
                    None => format!("in the {row} row"),
                }
            }
            Variant::Row(_) => format!("in row {}", cell.row() + 1),
            Variant::Ultimate => format!("in the {row} row of {}", self.board(board_of(cell))),
        }
    }
}
