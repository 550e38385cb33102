//! The settings that are one of a few named choices.

use tictactoe::{Cell, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend,
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    X,
    You,
    Computer,
    Alternate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StrategyName {
    Search,
    Rules,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    Phone,
    Numpad,
}

impl Keypad {
    /// The digit that places a mark on a cell of 3x3.
    pub fn digit(self, cell: Cell) -> char {
        let row = if self == Self::Phone { cell.row() } else { 2 - cell.row() };
        char::from(b'1' + (3 * row + cell.col()) as u8)
    }

    /// What the full screen calls a cell: on 3x3, the digit that places a mark there.
    pub fn name(self, rules: Rules, cell: Cell) -> String {
        if rules.has_spot_numbers() { self.digit(cell).into() } else { rules.cell_name(cell) }
    }
}
