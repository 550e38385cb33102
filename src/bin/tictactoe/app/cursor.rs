//! Choosing a cell: by arrows, by mouse, by digit or by name.

use tictactoe::{Cell, Game};

use crate::config::Keypad;
use crate::keymap::{self, Binding, Command, Direction};

/// The longest name of a cell.
const NAME_LENGTH: usize = 3;

#[derive(Clone)]
pub struct Cursor {
    pub cell: Cell,
    /// The name that is being typed, after the key for that.
    pub typed: Option<String>,
}

impl Cursor {
    /// In the centre.
    pub(super) fn new(game: &Game) -> Option<Self> {
        let rules = game.rules();
        Some(Self { cell: rules.cell(rules.rows() / 2, rules.cols() / 2)?, typed: None })
    }

    /// The keys for placing, on a screen of `width`. While a name is typed there are no others.
    pub(super) fn bindings(&self, game: &Game, width: u16) -> Vec<Binding> {
        match (&self.typed, game.rules().has_spot_numbers()) {
            (Some(_), _) => vec![keymap::SUBMIT, keymap::ERASE, keymap::BACK.says("cancel", 2)],
            (None, true) if width >= 60 => {
                vec![keymap::MOVE, keymap::PLACE_OR_DIGITS, keymap::DIGITS.shown_if(false)]
            }
            (None, true) => vec![keymap::MOVE, keymap::PLACE.shown_if(false), keymap::DIGITS],
            (None, false) => vec![keymap::MOVE, keymap::PLACE, keymap::GO_TO],
        }
    }

    /// Returns the cell to place on, if the command chooses one. The error says why it does not.
    pub(super) fn handle(
        &mut self,
        command: Command,
        game: &Game,
        keypad: Keypad,
    ) -> Result<Option<Cell>, String> {
        let rules = game.rules();
        match (command, &mut self.typed) {
            (Command::Other(typed), Some(name)) => {
                name.extend(
                    Some(typed)
                        .filter(|typed| typed.is_ascii_alphanumeric() && name.len() < NAME_LENGTH),
                );
                self.cell = rules.parse_cell(name).unwrap_or(self.cell);
            }
            (Command::Erase, Some(name)) => _ = name.pop(),
            (Command::Back, Some(_)) => self.typed = None,
            (Command::Confirm, Some(name)) if !name.is_empty() => {
                let last =
                    rules.cells().last().map(|cell| rules.cell_name(cell)).unwrap_or_default();
                let named = rules
                    .parse_cell(name)
                    .map_err(|error| format!("{name} is {error}: the spots are a1 to {last}"));
                self.typed = None;
                self.cell = named?;
                return Ok(Some(self.cell));
            }
            (Command::Confirm, typed) => return Ok(typed.take().is_none().then_some(self.cell)),
            (Command::GoTo, _) => self.typed = Some(String::new()),
            (Command::Move(direction), _) => self.step(direction, game),
            (Command::Point(cell), None) => self.cell = cell,
            (Command::Digit(digit), _) => {
                return Ok(rules.cells().find(|&cell| keypad.digit(cell) == digit));
            }
            (Command::Other(typed), None) => {
                return Err(keymap::hint_for(typed, rules.has_spot_numbers()));
            }
            _ => {}
        }
        Ok(None)
    }

    fn step(&mut self, direction: Direction, game: &Game) {
        let (row, col) = (self.cell.row(), self.cell.col());
        let (row, col) = match direction {
            Direction::Left => (row, col.saturating_sub(1)),
            Direction::Up => (row.saturating_sub(1), col),
            Direction::Down => (row + 1, col),
            Direction::Right => (row, col + 1),
        };
        self.cell = game.rules().cell(row, col).unwrap_or(self.cell);
    }
}
