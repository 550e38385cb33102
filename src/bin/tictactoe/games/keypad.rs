//! Which digit stands for which place of three by three.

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

    /// What the player calls a small board.
    pub fn board_name(self, number: usize) -> String {
        format!("board {}", self.translate(number))
    }
}
