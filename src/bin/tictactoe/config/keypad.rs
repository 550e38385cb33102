//! Which digit stands for which place of three by three.

use tictactoe::Cell;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    /// 1 is top left.
    Phone,
    /// 7 is top left.
    Numpad,
}

impl Keypad {
    /// The digit for a spot or a board, from its number, and the other way round.
    pub fn translate(self, number: usize) -> usize {
        let row = (number - 1) / 3;
        let col = (number - 1) % 3;
        match self {
            Self::Phone => number,
            Self::Numpad => (2 - row) * 3 + col + 1,
        }
    }

    /// What the player calls a cell: `5`, `h8` or `53`.
    pub fn cell_name(self, variant: Variant, cell: Cell) -> String {
        match variant {
            Variant::Row(rules) if rules.has_spot_numbers() => {
                self.translate(spot_of(cell)).to_string()
            }
            Variant::Row(_) => cell.to_string(),
            Variant::Ultimate => {
                format!("{}{}", self.translate(board_of(cell)), self.translate(spot_of(cell)))
            }
        }
    }

    /// What the player calls a small board.
    pub fn board_name(self, number: usize) -> String {
        format!("board {}", self.translate(number))
    }
}
