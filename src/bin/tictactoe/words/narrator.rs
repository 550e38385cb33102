//! [`Narrator`], which names cells and boards as the player sees them. The modules `advice`,
//! `ideas`, `faults`, `glossary` and `study` add methods for the coach's sentences.

use tictactoe::coach::{self, Threat};
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, MoveError};

use super::{row, ultimate};
use crate::config::Keypad;
use crate::round::Refusal;
use crate::text::capitalised;

/// A generator of text about one variant, which names cells according to the player's keypad
/// layout.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub variant: Variant,
    pub keypad: Keypad,
    /// The small Ultimate board that the next move is forced into, if any. A cell in it is named by
    /// its spot alone, as in `spot 5`.
    board_in_play: Option<usize>,
}

impl Narrator {
    pub fn new(game: &Game, keypad: Keypad) -> Self {
        let variant = game.variant();
        Self { variant, keypad, board_in_play: game.forced_board() }
    }

    /// Creates a narrator with the phone keypad layout (1 at the top left), which the line-by-line
    /// interface and the `analyze` command use.
    pub fn plain(game: &Game) -> Self {
        Self::new(game, Keypad::Phone)
    }

    /// Returns a narrator that always includes the small board in an Ultimate cell's name, for
    /// describing moves from any point in a game.
    pub fn in_full(self) -> Self {
        Self { board_in_play: None, ..self }
    }

    /// Returns the name of `cell` for use in a sentence, such as `5`, `h8` or `board 3, spot 5`.
    /// The board is left out if it is the one in play: `spot 5`.
    pub fn name(self, cell: Cell) -> String {
        match self.variant {
            Variant::Row(_) => self.short_name(cell),
            Variant::Ultimate if self.board_in_play == Some(board_of(cell)) => self.spot_name(cell),
            Variant::Ultimate => {
                format!("{}, {}", self.board(board_of(cell)), self.spot_name(cell))
            }
        }
    }

    /// Returns the word "spot" followed by the name of `cell`, without any small Ultimate board:
    /// `spot 5`, `spot h8`.
    fn spot_name(self, cell: Cell) -> String {
        match self.variant {
            Variant::Row(_) => format!("spot {}", self.short_name(cell)),
            Variant::Ultimate => format!("spot {}", self.keypad.translate(spot_of(cell))),
        }
    }

    /// Returns the compact name of `cell` as it is typed, such as `5`, `h8` or Ultimate's `57`.
    pub fn short_name(self, cell: Cell) -> String {
        self.keypad.cell_name(self.variant, cell)
    }

    /// Returns the compact name of `cell` for an on-screen list. Ultimate's `57` becomes `5·7`, so
    /// that it is not read as one number.
    pub fn listed(self, cell: Cell) -> String {
        let mut name = self.short_name(cell);
        if self.variant == Variant::Ultimate {
            name.insert(1, '·');
        }
        name
    }

    /// Returns the name of the Ultimate board `number` in the player's keypad layout, such as
    /// `board 3`.
    pub fn board(self, number: impl Into<usize>) -> String {
        self.keypad.board_name(number.into())
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(error, cell) => return self.illegal_move(error, cell),
            Refusal::NotYourTurn => "It is not your turn",
            Refusal::WithAFriend => "That would not be fair to your friend",
            Refusal::TakebacksOff => "To undo a move, first turn on Take-backs under Options",
            Refusal::TakebacksWereOff => "This game began with take-backs off",
            Refusal::NoMove => "There is no move to take back",
        }
        .into()
    }

    /// Returns the message that explains why a move on `cell` was refused.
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

    /// Returns where the next move must be in Ultimate, such as `board 3` or `any open board`.
    /// Returns `None` for other variants and finished games.
    pub fn target_board(self, game: &Game) -> Option<String> {
        let game = game.as_ultimate().filter(|game| game.outcome().is_none())?;
        Some(game.forced_board().map_or("any open board".into(), |board| self.board(board)))
    }

    /// Returns a suffix for a prompt, such as `, in board 3`, or an empty string if the game does
    /// not restrict the next move to a board.
    pub fn in_target_board(self, game: &Game) -> String {
        self.target_board(game).map(|board| format!(", in {board}")).unwrap_or_default()
    }

    /// Returns the name of the line that ended a game, such as `1-2-3` or `boards 1-5-9`.
    pub fn winning_line(self, line: Line) -> String {
        match self.variant {
            Variant::Row(_) => row::line_name(self.variant, line.cells(), self.keypad),
            Variant::Ultimate => {
                format!("boards {}", row::line_name(Variant::default(), line.cells(), self.keypad))
            }
        }
    }

    /// Returns a sentence that describes the legal move `cell`, as one step in the playback of a
    /// line.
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

    /// Returns a hint, to follow "look", at roughly where `cell` is, such as `in the top row`.
    pub fn where_to_look(self, game: &Game, cell: Cell) -> String {
        let row = ["top", "middle", "bottom"][cell.row() % 3];
        match self.variant {
            Variant::Row(rules) if rules.has_spot_numbers() => {
                // Collect the threatened lines through `cell`. The hint prefers one that `cell`
                // completes to one that it blocks.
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
