//! What is particular to each game. The rest of the program asks [`of`], and never tests which game
//! it has.

mod keypad;
mod row;
mod ultimate;

use tictactoe::coach::Threat;
use tictactoe::variant::{Family, Game, Variant};
use tictactoe::{Cell, Line, MoveError};

pub use keypad::Keypad;

/// The one dispatch between the games.
pub fn of(variant: Variant) -> Box<dyn GameType> {
    match variant.family() {
        Family::Row(rules) => Box::new(row::Row(rules)),
        Family::Ultimate => Box::new(ultimate::Ultimate),
    }
}

/// The boards on offer, in the order in which a player might take them up.
pub fn menu() -> Vec<Variant> {
    let mut boards = row::on_the_menu();
    boards.insert(1, Variant::Ultimate);
    boards
}

/// Reads what [`GameType::wire_spelling`] writes.
pub fn from_wire_spelling(text: &str) -> Option<Variant> {
    if text == ultimate::NAME { Some(Variant::Ultimate) } else { row::from_wire_spelling(text) }
}

/// Reads what [`GameType::puzzle_spelling`] writes.
pub fn from_puzzle_spelling(text: &str) -> Option<Variant> {
    if text == ultimate::PUZZLE_SPELLING {
        Some(Variant::Ultimate)
    } else {
        row::from_puzzle_spelling(text)
    }
}

/// How a game's cells are laid out and named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Three by three, with the digits 1 to 9.
    Numbered,
    /// With letters for the columns, and numbers for the rows.
    Lettered,
    /// Numbered boards of numbered spots.
    Nested,
}

/// What is known of a game under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory {
    /// A draw, and every position is solved at once, whatever the clock.
    Solved,
    /// A draw, which the top level proves as it plays.
    Drawn,
    FirstPlayerWins,
    Unknown,
}

/// What a digit key does.
pub enum Digit {
    Places(Cell),
    /// It chooses a small board, and the cursor goes to this cell of it.
    ChoosesBoard(Cell),
    Refused(MoveError),
    Nothing,
}

/// One of the eight ways to turn and mirror a square.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(pub usize);

impl Symmetry {
    /// Where `place`, counted in reading order on a square of `side`, goes to.
    fn image(self, place: usize, side: usize) -> usize {
        let flip = |line: usize, bit: usize| if self.0 & bit == 0 { line } else { side - 1 - line };
        let row = flip(place / side, 1);
        let col = flip(place % side, 2);
        if self.0 & 4 == 0 { side * row + col } else { side * col + row }
    }
}

/// One game, under one set of rules. A `game` that is passed in is one of its own.
pub trait GameType {
    // Its rules.

    fn grid(&self) -> Grid;
    /// How many in a row make a line.
    fn line_length(&self) -> usize;
    fn theory(&self) -> Theory;
    /// Sorts small boards first, and tells any two games apart.
    fn order(&self) -> [usize; 4];

    // Its spellings, which are stored or sent and so never change.

    /// The board and its rules, for a friend's computer.
    fn wire_spelling(&self) -> String;
    /// The board and its rules, as the key of a puzzle level: `7x6 (5)`.
    fn puzzle_spelling(&self) -> String;
    /// A move on the record.
    fn cell_spelling(&self, cell: Cell) -> String;

    // Its words.

    /// The board alone: `7x6`.
    fn board_name(&self) -> String;
    /// With whatever is unusual in its rules: `3x3 misère`, `7x6 (5)`.
    fn name(&self) -> String;
    /// `3 in a row wins`.
    fn goal(&self) -> String;
    /// The goal, where a look at the board does not tell it.
    fn goal_reminder(&self) -> Option<String>;
    /// A line for the menu.
    fn summary(&self) -> String;
    /// A paragraph for the instructions.
    fn rules_text(&self) -> String;
    /// A few sentences for a beginner.
    fn how_to_win(&self) -> Vec<&'static str>;
    fn cell_name(&self, cell: Cell, keypad: Keypad) -> String;
    /// A move as a sentence names it, which is what to type for it while `board_in_play` is forced.
    fn move_name(&self, cell: Cell, board_in_play: Option<usize>, keypad: Keypad) -> String;
    /// `spot 5`, `spot h8`.
    fn spot_name(&self, cell: Cell, keypad: Keypad) -> String;
    /// The small board in which the next move must be, if there is one.
    fn forced_board(&self, game: &Game) -> Option<usize>;
    /// A line of cells, to follow "the" or "X's": `top row`, `line d4 to h8`.
    fn line_in_words(&self, line: Line, keypad: Keypad) -> String;
    /// What the legal move `cell` does, as a step of a line that is being played out.
    fn narrate(&self, game: &Game, cell: Cell, keypad: Keypad) -> String;
    /// Whether it is worth saying that neither side can make a line any more.
    fn is_dead(&self, game: &Game) -> bool;
    /// Roughly where `cell` is, to follow "look".
    fn region(&self, cell: Cell, keypad: Keypad) -> String;
    /// The line that has ended a game.
    fn winning_line(&self, line: Line, keypad: Keypad) -> String;
    /// `board 3` or `any open board`, in a game that limits where the next move may be.
    fn target_board(&self, game: &Game, keypad: Keypad) -> Option<String>;
    /// `X has an open three, h8-i8-j8`.
    fn threat(&self, threat: &Threat, game: &Game, keypad: Keypad) -> String;
    /// What to say for a move of which the coach has nothing particular to say.
    fn general_reason(&self) -> &'static str;

    // Its cursor.

    /// The cells on which the cursor may rest.
    fn cursor_stops(&self, game: &Game) -> Vec<Cell>;
    /// Where a cursor on `cell` goes once the position has changed, if it does not stay.
    fn cursor_after_move(&self, game: &Game, cell: Cell) -> Option<Cell>;
    /// `number` counts from 1 at the top left. `chosen` is the cursor, if a digit has just put it
    /// in a board.
    fn digit(&self, game: &Game, number: usize, chosen: Option<Cell>) -> Digit;

    // Its picture in plain mode.

    fn drawing(&self, game: &Game) -> String;
    fn in_words(&self, game: &Game) -> String;
    /// What the last move did besides placing a mark.
    fn last_move_note(&self, game: &Game) -> Option<String>;
    /// What a player who cannot see the board needs to hear before each move.
    fn turn_note(&self, game: &Game) -> Option<String>;
    /// One small board, in a game that has them.
    fn small_board_in_words(&self, game: &Game, number: usize) -> Option<String>;
    /// `a spot from 1 to 9`.
    fn what_to_type(&self) -> String;
    /// How the cells are named. It starts with the space or the new line that sets it off.
    fn naming_help(&self, in_words: bool) -> &'static str;

    // Its lessons and puzzles.

    /// The board whose lessons suit a player of this one.
    fn course(&self) -> Variant;
    /// The heading of this board's lessons.
    fn course_name(&self) -> &'static str;
    /// In how many moves the hardest puzzle is won.
    fn longest_puzzle(&self) -> u8;
    /// A lesson's `position`, turned or mirrored.
    fn turned(&self, position: &str, symmetry: Symmetry) -> String;
}

/// The lines under `heading` in the instructions' text.
fn section(heading: &str) -> Vec<&'static str> {
    include_str!("../../../../assets/instructions.txt")
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect()
}

/// `1-2-3`, or `d4 to h8`.
pub fn line_name(variant: Variant, cells: impl Iterator<Item = Cell>, keypad: Keypad) -> String {
    let game_type = of(variant);
    let names: Vec<_> = cells.map(|cell| game_type.cell_name(cell, keypad)).collect();
    match &names[..] {
        [first, _, _, .., last] => format!("{first} to {last}"),
        names => names.join("-"),
    }
}

/// The game after the legal move `cell`.
pub fn played(game: &Game, cell: Cell) -> Game {
    let mut after = game.clone();
    let _ = after.play(cell);
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_reads_back_from_its_spellings_and_sorts_apart() {
        let mut boards = menu();
        boards.push(tictactoe::Rules::new(9, 9).unwrap().with_win_length(3).unwrap().into());
        for &variant in &boards {
            let game_type = of(variant);
            let usual: Variant = variant.spelling().parse().unwrap();
            assert_eq!(usual.with_options(variant.options()), Ok(variant));
            assert_eq!(from_wire_spelling(&game_type.wire_spelling()), Some(variant));
            assert_eq!(from_puzzle_spelling(&game_type.puzzle_spelling()), Some(variant));
            let alike = boards.iter().filter(|&&other| of(other).order() == game_type.order());
            assert_eq!(alike.count(), 1, "{variant:?}");
        }
    }

    #[test]
    fn puzzle_levels_keep_the_keys_that_releases_stored() {
        for key in ["3x3", "15x15", "7x6 (5)", "3x3 misère", "9x9 (3) misère", "Ultimate"] {
            assert_eq!(of(from_puzzle_spelling(key).unwrap()).puzzle_spelling(), key);
        }
        assert_eq!(from_puzzle_spelling("3x3 (9)"), None);
    }
}
