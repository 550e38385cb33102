//! The settings that are one of a few named choices.

use tictactoe::Cell;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend,
    Watch,
    /// Only the menu gives these two: no file or flag may make the game listen or connect.
    Host,
    Join,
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
    /// The digit for a spot or a board of three by three, from its number, and the other way round.
    pub fn translate(self, number: usize) -> usize {
        if self == Self::Phone { number } else { (2 - (number - 1) / 3) * 3 + (number - 1) % 3 + 1 }
    }

    /// What the full screen calls a cell: where digits place a mark, those digits.
    pub fn name(self, variant: Variant, cell: Cell) -> String {
        let [board, spot] =
            [board_of(cell), spot_of(cell)].map(|number| move || self.translate(number));
        match variant.as_row() {
            None => format!("{}{}", board(), spot()),
            Some(rules) if rules.has_spot_numbers() => spot().to_string(),
            Some(rules) => rules.cell_name(cell),
        }
    }
}
