//! The keypad layouts, which map the digits 1 to 9 onto a 3x3 grid.

use tictactoe::Cell;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Variant;

/// The arrangement of the digits 1 to 9 that the player types to pick a spot on a 3x3 grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    /// The digit layout of a phone, with 1 at the top left.
    Phone,
    /// The digit layout of a numeric keypad, with 7 at the top left.
    Numpad,
}

impl Keypad {
    /// Converts the number of a spot or small board (1 to 9, in reading order) to its digit on this
    /// keypad. The mapping is its own inverse, so it also converts a digit back.
    pub fn translate(self, number: usize) -> usize {
        let row = (number - 1) / 3;
        let col = (number - 1) % 3;
        match self {
            Self::Phone => number,
            Self::Numpad => (2 - row) * 3 + col + 1,
        }
    }

    /// Returns the name that the player sees for `cell`: `5` on 3x3, `h8` on larger boards, or `53`
    /// in Ultimate.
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

    /// Returns the name that the player sees for a small board of Ultimate, such as `board 5`.
    pub fn board_name(self, number: usize) -> String {
        format!("board {}", self.translate(number))
    }
}
