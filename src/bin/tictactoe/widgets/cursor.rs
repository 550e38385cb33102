//! The board cursor, which selects a cell by arrow keys, mouse, digit or typed name.

use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Game;
use tictactoe::{Cell, MoveError, ultimate};

use super::keymap;
use super::keymap::{Binding, Direction, Intent};
use crate::config::Keypad;
use crate::words::Narrator;

/// The maximum length of a cell's name, in characters, as in `o15`.
const MAX_NAME_LENGTH: usize = 3;
/// The number of the centre spot of a small Ultimate board, whose spots are numbered 1 to 9.
const CENTRE: usize = 5;

/// The board cursor: the selected cell, and any partly typed move.
#[derive(Clone)]
pub struct Cursor {
    pub cell: Cell,
    /// The move typed so far: part of a cell name after the go-to key, or the digit that selects a
    /// small Ultimate board. `None` when nothing is being typed.
    pub typed: Option<String>,
}

impl Cursor {
    /// Creates a cursor at the centre of the board, or in Ultimate on the legal spot nearest the
    /// centre of the board in play.
    pub fn new(game: &Game) -> Self {
        let mut cursor = Self { cell: game.variant().centre(), typed: None };
        cursor.follow(game);
        cursor
    }

    /// Creates a cursor on the legal move that is nearest the centre.
    pub fn on_free_spot(game: &Game) -> Self {
        let mut cursor = Self::new(game);
        let nearest = game.legal_moves().into_iter().min_by_key(|cell| cell.distance(cursor.cell));
        cursor.cell = nearest.unwrap_or(cursor.cell);
        cursor
    }

    /// Returns the Ultimate board that the player has selected by typing its digit, if any.
    pub fn chosen_board(&self, game: &Game) -> Option<usize> {
        let is_chosen = self.typed.is_some() && takes_digits(game);
        is_chosen.then(|| board_of(self.cell))
    }

    /// Moves the cursor to `cell`. In Ultimate, does nothing unless `cell` is a legal move.
    pub fn rest_on(&mut self, cell: Cell, game: &Game) {
        if selectable_cells(game).contains(&cell) {
            self.cell = cell;
        }
    }

    /// Moves the cursor to the `cell` under the mouse. Does nothing if `cell` is `None` or an
    /// illegal move in Ultimate, or while a move is being typed.
    pub fn hover(&mut self, cell: Option<Cell>, game: &Game) {
        if let Some(cell) = cell.filter(|_| self.typed.is_none()) {
            self.rest_on(cell, game);
        }
    }

    /// Updates the cursor after the position changes. In Ultimate it moves to the legal spot
    /// nearest the centre of the board in play; in row games it stays put.
    pub fn follow(&mut self, game: &Game) {
        if let Some(cell) =
            game.as_ultimate().and_then(|game| middle_of_board_in_play(game, self.cell))
        {
            *self = Self { cell, typed: None };
        }
    }

    /// Returns the key bindings for placing a mark, on a screen `width` columns wide. While input
    /// is being typed, they are only those that complete, erase or cancel it.
    pub fn bindings(&self, game: &Game, width: u16) -> Vec<Binding> {
        match (&self.typed, takes_digits(game)) {
            (Some(_), true) => {
                vec![
                    keymap::DIGITS.with_footer("spot", 1),
                    keymap::ERASE,
                    keymap::BACK.with_footer("cancel", 2),
                ]
            }
            (Some(_), false) => {
                vec![keymap::SUBMIT, keymap::ERASE, keymap::BACK.with_footer("cancel", 2)]
            }
            (None, true) if width >= 60 => {
                vec![keymap::MOVE, keymap::PLACE_OR_DIGITS, keymap::DIGITS.shown_if(false)]
            }
            (None, true) => vec![keymap::MOVE, keymap::PLACE.shown_if(false), keymap::DIGITS],
            (None, false) => vec![keymap::MOVE, keymap::PLACE, keymap::GO_TO],
        }
    }

    /// Applies `intent` to the cursor, and returns the cell to play if the intent selects one. The
    /// error is a message for the player about invalid input.
    pub fn handle(
        &mut self,
        intent: Intent,
        game: &Game,
        keypad: Keypad,
    ) -> Result<Option<Cell>, String> {
        let variant = game.variant();
        match (intent, &mut self.typed) {
            (Intent::Digit(digit), _) => return self.on_digit(digit, game, keypad),
            (Intent::Place(cell), typed) => {
                *typed = None;
                return Ok(Some(cell));
            }
            (Intent::Erase | Intent::Other(_), typed @ Some(_)) if takes_digits(game) => {
                *typed = None;
            }
            (Intent::Other(typed), Some(name)) => {
                if typed.is_ascii_alphanumeric() && name.len() < MAX_NAME_LENGTH {
                    name.push(typed);
                }
                self.cell = game.parse_cell(name).unwrap_or(self.cell);
            }
            (Intent::Erase, Some(name)) => _ = name.pop(),
            (Intent::Confirm, Some(name)) if !name.is_empty() => {
                let last =
                    variant.cells().last().map(|cell| variant.cell_name(cell)).unwrap_or_default();
                let named = game
                    .parse_cell(name)
                    .map_err(|error| format!("{name} is {error}: the spots are a1 to {last}"));
                self.typed = None;
                self.cell = named?;
                return Ok(Some(self.cell));
            }
            (Intent::Back | Intent::Confirm, Some(_)) => self.typed = None,
            (Intent::Confirm, None) => return Ok(Some(self.cell)),
            (Intent::GoTo, _) => self.typed = Some(String::new()),
            (Intent::Move(direction), _) => self.step(direction, game),
            (Intent::Other(typed), None) => {
                return Err(keymap::hint_for(typed, takes_digits(game)));
            }
            _ => {}
        }
        Ok(None)
    }

    fn on_digit(
        &mut self,
        digit: char,
        game: &Game,
        keypad: Keypad,
    ) -> Result<Option<Cell>, String> {
        let number = keypad.translate(digit.to_digit(10).unwrap_or(1) as usize);
        let chosen = self.typed.take().map(|_| self.cell);
        let nine_boards = match game {
            Game::Row(game) => return Ok(game.rules().parse_cell(&number.to_string()).ok()),
            Game::Ultimate(game) => game,
        };
        // If the small board is forced or already chosen, the digit names a spot in it.
        if let Some(board) = nine_boards.forced_board().or(chosen.map(board_of)) {
            return Ok(ultimate::cell(board, number));
        }
        let spots = nine_boards.legal_moves().filter(|&cell| board_of(cell) == number);
        let Some(cell) = spots.min_by_key(|&cell| spot_of(cell) != CENTRE) else {
            return Err(Narrator::new(game, keypad)
                .illegal_move(MoveError::Closed(number as u8), self.cell));
        };
        *self = Self { cell, typed: Some(digit.into()) };
        Ok(None)
    }

    /// Moves the cursor to the nearest selectable cell in `direction`, if there is one.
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
        self.cell = selectable_cells(game)
            .into_iter()
            .filter_map(cost)
            .min()
            .map_or(self.cell, |(.., cell)| cell);
    }
}

fn takes_digits(game: &Game) -> bool {
    !game.variant().has_lettered_cells()
}

/// Returns the legal move nearest the centre of the forced board, or of the `cursor`'s board if
/// none is forced. Returns `None` if the game is over.
fn middle_of_board_in_play(game: &ultimate::Game, cursor: Cell) -> Option<Cell> {
    let middle = ultimate::cell(game.forced_board().unwrap_or(board_of(cursor)), CENTRE)?;
    game.legal_moves()
        .min_by_key(|cell| cell.row().abs_diff(middle.row()) + cell.col().abs_diff(middle.col()))
}

/// Returns the cells that the cursor can be on: every cell in a row game, and the legal moves in
/// Ultimate.
fn selectable_cells(game: &Game) -> Vec<Cell> {
    match game {
        Game::Row(game) => game.rules().cells().collect(),
        Game::Ultimate(game) => game.legal_moves().collect(),
    }
}
