//! Choosing a cell: by arrows, by mouse, by digit or by name.

use tictactoe::variant::Game;
use tictactoe::{Cell, MoveError, ultimate};

use crate::config::Keypad;
use crate::keymap::{self, Binding, Command, Direction};
use crate::play::Voice;

/// The longest name of a cell.
const NAME_LENGTH: usize = 3;

#[derive(Clone)]
pub struct Cursor {
    pub cell: Cell,
    /// The name that is being typed: after the key for that, or in Ultimate a board's digit.
    pub typed: Option<String>,
}

impl Cursor {
    /// In the centre.
    pub(super) fn new(game: &Game) -> Option<Self> {
        let variant = game.variant();
        let grid = variant.grid();
        let mut cursor = Self { cell: grid.cell(grid.rows() / 2, grid.cols() / 2)?, typed: None };
        cursor.follow(game);
        Some(cursor)
    }

    /// The board of Ultimate whose digit has been typed.
    pub fn chosen_board(&self, game: &Game) -> Option<usize> {
        (self.typed.is_some() && game.as_ultimate().is_some())
            .then(|| ultimate::board_of(self.cell))
    }

    /// Goes to `cell`, except that in Ultimate it keeps to legal spots.
    pub(super) fn rest_on(&mut self, cell: Cell, game: &Game) {
        if stops(game).contains(&cell) {
            self.cell = cell;
        }
    }

    /// After a move in Ultimate: goes to the legal spot nearest the middle of the board to play in.
    pub(super) fn follow(&mut self, game: &Game) {
        let Some(ultimate) = game.as_ultimate() else { return };
        let middle =
            ultimate::cell(ultimate.forced_board().unwrap_or(ultimate::board_of(self.cell)), 5)
                .unwrap_or(self.cell);
        let distance =
            |cell: &Cell| cell.row().abs_diff(middle.row()) + cell.col().abs_diff(middle.col());
        self.cell = stops(game).into_iter().min_by_key(distance).unwrap_or(self.cell);
        self.typed = None;
    }

    /// The keys for placing, on a screen of `width`. While a name is typed there are no others.
    pub(super) fn bindings(&self, game: &Game, width: u16) -> Vec<Binding> {
        match (&self.typed, takes_digits(game)) {
            (Some(_), true) => {
                vec![keymap::DIGITS.says("spot", 1), keymap::ERASE, keymap::BACK.says("cancel", 2)]
            }
            (Some(_), false) => vec![keymap::SUBMIT, keymap::ERASE, keymap::BACK.says("cancel", 2)],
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
        let variant = game.variant();
        match (command, &mut self.typed) {
            (Command::Digit(digit), _) => return self.on_digit(digit, game, keypad),
            (Command::Place(cell), typed) => {
                *typed = None;
                return Ok(Some(cell));
            }
            (Command::Erase | Command::Other(_), typed @ Some(_)) if takes_digits(game) => {
                *typed = None;
            }
            (Command::Other(typed), Some(name)) => {
                name.extend(
                    Some(typed)
                        .filter(|typed| typed.is_ascii_alphanumeric() && name.len() < NAME_LENGTH),
                );
                self.cell = game.parse_cell(name).unwrap_or(self.cell);
            }
            (Command::Erase, Some(name)) => _ = name.pop(),
            (Command::Back, Some(_)) => self.typed = None,
            (Command::Confirm, Some(name)) if !name.is_empty() => {
                let last = variant
                    .grid()
                    .cells()
                    .last()
                    .map(|cell| variant.cell_name(cell))
                    .unwrap_or_default();
                let named = game
                    .parse_cell(name)
                    .map_err(|error| format!("{name} is {error}: the spots are a1 to {last}"));
                self.typed = None;
                self.cell = named?;
                return Ok(Some(self.cell));
            }
            (Command::Confirm, typed) => return Ok(typed.take().is_none().then_some(self.cell)),
            (Command::GoTo, _) => self.typed = Some(String::new()),
            (Command::Move(direction), _) => self.step(direction, game),
            (Command::Point(cell), None) => self.rest_on(cell, game),
            (Command::Other(typed), None) => {
                return Err(keymap::hint_for(typed, takes_digits(game)));
            }
            _ => {}
        }
        Ok(None)
    }

    /// A spot's digit acts at once, unless it is first needed to choose among Ultimate's boards.
    fn on_digit(
        &mut self,
        digit: char,
        game: &Game,
        keypad: Keypad,
    ) -> Result<Option<Cell>, String> {
        let number = |digit: char| keypad.translate(digit.to_digit(10).unwrap_or(1) as usize);
        let Some(ultimate) = game.as_ultimate() else {
            return Ok(game.parse_cell(&number(digit).to_string()).ok());
        };
        let chosen = self.typed.take().and_then(|typed| typed.chars().next()).map(number);
        if let Some(board) = ultimate.forced_board().or(chosen) {
            return Ok(ultimate::cell(board, number(digit)));
        }
        let voice = Voice { variant: game.variant(), keypad };
        let closed = || voice.refusal(MoveError::Closed(number(digit) as u8), self.cell);
        let spots =
            stops(game).into_iter().filter(|&cell| ultimate::board_of(cell) == number(digit));
        self.cell = spots.min_by_key(|&cell| ultimate::spot_of(cell) != 5).ok_or_else(closed)?;
        self.typed = Some(digit.into());
        Ok(None)
    }

    /// To the nearest stop on that side.
    fn step(&mut self, direction: Direction, game: &Game) {
        let cost = |cell: Cell| {
            let down = cell.row() as i32 - self.cell.row() as i32;
            let right = cell.col() as i32 - self.cell.col() as i32;
            let (along, aside) = match direction {
                Direction::Left => (-right, down),
                Direction::Right => (right, down),
                Direction::Up => (-down, right),
                Direction::Down => (down, right),
            };
            (along > 0).then_some((along + aside.abs(), along, cell))
        };
        self.cell =
            stops(game).into_iter().filter_map(cost).min().map_or(self.cell, |(.., cell)| cell);
    }
}

fn takes_digits(game: &Game) -> bool {
    game.as_row().is_none_or(|game| game.rules().has_spot_numbers())
}

/// The cells on which the cursor may rest.
fn stops(game: &Game) -> Vec<Cell> {
    game.as_row().map_or_else(|| game.legal_moves(), |game| game.rules().cells().collect())
}
