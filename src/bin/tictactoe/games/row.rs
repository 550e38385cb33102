//! So many in a row, on any board from 3x3 to 15x15.

use std::fmt::Write;

use tictactoe::coach::{self, Threat};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, Mark, Options, Outcome, Rules};

use crate::util::text;

use super::{Digit, GameType, Grid, Keypad, Symmetry, Theory, line_name, played, section};

/// Ends the key of a puzzle level.
const STORED_MISERE: &str = " misère";

pub struct Row(pub Rules);

/// 4x4 is left out: casual players draw nearly every game on it.
pub fn on_the_menu() -> Vec<Variant> {
    let classic = Rules::default();
    let bigger = [5, 6, 9, 15].into_iter().filter_map(|side| Rules::new(side, side).ok());
    [classic, classic.with_misere(true)].into_iter().chain(bigger).map(Variant::from).collect()
}

pub fn from_wire_spelling(text: &str) -> Option<Variant> {
    let parts: Vec<_> = text.split(',').collect();
    let [cols, rows, length, verb @ ("wins" | "loses")] = parts[..] else { return None };
    let board = Rules::new(cols.parse().ok()?, rows.parse().ok()?).ok()?;
    let rules = board.with_win_length(length.parse().ok()?).ok()?;
    Some(rules.with_misere(verb == "loses").into())
}

pub fn from_puzzle_spelling(text: &str) -> Option<Variant> {
    let without_misere = text.strip_suffix(STORED_MISERE);
    let rest = without_misere.unwrap_or(text);
    let (board, win_length) = match rest.split_once(" (") {
        Some((board, length)) => (board, Some(length.strip_suffix(')')?.parse().ok()?)),
        None => (rest, None),
    };
    let options = Options { win_length, misere: without_misere.is_some() };
    board.parse::<Variant>().ok()?.with_options(options).ok()
}

/// The cells on which `mark` would make a line.
fn finishing_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    let Some(game) = game.as_row() else { return Vec::new() };
    game.rules().cells().filter(|&cell| game.board().makes_line(cell, mark)).collect()
}

impl Row {
    /// What a line does for the side that makes it.
    fn verb(&self) -> &'static str {
        if self.0.is_misere() { "loses" } else { "wins" }
    }

    fn longer_side(&self) -> usize {
        self.0.cols().max(self.0.rows())
    }

    /// The names of the cells that hold `mark`, or that are empty.
    fn holding(&self, game: &Game, mark: Option<Mark>) -> Vec<String> {
        let cells = self.0.cells().filter(|&cell| game.get(cell) == mark);
        cells.map(|cell| self.0.cell_name(cell)).collect()
    }
}

impl GameType for Row {
    fn grid(&self) -> Grid {
        if self.0.has_spot_numbers() { Grid::Numbered } else { Grid::Lettered }
    }

    fn line_length(&self) -> usize {
        self.0.win_length()
    }

    /// Whoever opens wins three in a row from 4x3, four from 6x5, and five on 15x15.
    fn theory(&self) -> Theory {
        let shorter_side = self.0.cols().min(self.0.rows());
        match (self.0.win_length(), self.longer_side(), shorter_side) {
            (_, 3, 3) => Theory::Solved,
            _ if self.0.is_misere() => Theory::Unknown,
            (3, 4.., _) | (4, 6.., 5..) | (5, 15, 15) => Theory::FirstPlayerWins,
            _ if self.0.area() <= 25 => Theory::Drawn,
            _ => Theory::Unknown,
        }
    }

    fn order(&self) -> [usize; 4] {
        [self.0.area(), self.0.cols(), self.0.win_length(), self.0.is_misere().into()]
    }

    fn wire_spelling(&self) -> String {
        let verb = if self.0.is_misere() { "loses" } else { "wins" };
        format!("{},{},{},{verb}", self.0.cols(), self.0.rows(), self.0.win_length())
    }

    fn puzzle_spelling(&self) -> String {
        let Options { win_length, misere } = Variant::Row(self.0).options();
        let length = win_length.map(|length| format!(" ({length})")).unwrap_or_default();
        let misere = if misere { STORED_MISERE } else { "" };
        format!("{}{length}{misere}", Variant::Row(self.0).spelling())
    }

    fn cell_spelling(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn board_name(&self) -> String {
        Variant::Row(self.0).spelling()
    }

    fn name(&self) -> String {
        let Options { win_length, misere } = Variant::Row(self.0).options();
        let length = win_length.map(|length| format!(" ({length})")).unwrap_or_default();
        format!("{}{length}{}", self.board_name(), if misere { " misère" } else { "" })
    }

    fn goal(&self) -> String {
        format!("{} in a row {}", self.0.win_length(), self.verb())
    }

    fn goal_reminder(&self) -> Option<String> {
        (self.0 != Rules::default()).then(|| self.goal())
    }

    fn summary(&self) -> String {
        if self.0 == Rules::default() {
            format!("{}. Board also has Ultimate and five in a row.", self.goal())
        } else if self.theory() == Theory::FirstPlayerWins {
            format!("{}. With best play, whoever opens wins.", self.goal())
        } else {
            format!("{}.", self.goal())
        }
    }

    fn rules_text(&self) -> String {
        let length = self.0.win_length();
        let more = if self.longer_side() > length { " or more" } else { "" };
        format!(
            "X and O take turns on a {} board. The first to get {length}{more} in a row, across, \
             down or on a diagonal, {}. A full board with no line is a draw.",
            self.board_name(),
            self.verb()
        )
    }

    fn how_to_win(&self) -> Vec<&'static str> {
        section(match (self.0.is_misere(), self.0.has_spot_numbers()) {
            (true, _) if self.0.area() % 2 == 1 => "[misere with a centre]",
            (true, _) => "[misere]",
            (false, true) => "[classic]",
            (false, false) => "[bigger]",
        })
    }

    fn cell_name(&self, cell: Cell, keypad: Keypad) -> String {
        if self.0.has_spot_numbers() {
            keypad.translate(3 * cell.row() + cell.col() + 1).to_string()
        } else {
            cell.to_string()
        }
    }

    fn move_name(&self, cell: Cell, _: Option<usize>, keypad: Keypad) -> String {
        self.cell_name(cell, keypad)
    }

    fn spot_name(&self, cell: Cell, keypad: Keypad) -> String {
        format!("spot {}", self.cell_name(cell, keypad))
    }

    fn forced_board(&self, _: &Game) -> Option<usize> {
        None
    }

    /// On 3x3 a taken spot shows no number, so a line goes by its place.
    fn line_in_words(&self, line: Line, keypad: Keypad) -> String {
        let cells: Vec<_> = line.cells().collect();
        if !self.0.has_spot_numbers() {
            format!("line {}", line_name(self.0.into(), line.cells(), keypad))
        } else if cells[0].row() == cells[1].row() {
            format!("{} row", ["top", "middle", "bottom"][cells[0].row()])
        } else if cells[0].col() == cells[1].col() {
            format!("{} column", ["left", "middle", "right"][cells[0].col()])
        } else {
            "diagonal".into()
        }
    }

    fn narrate(&self, game: &Game, cell: Cell, keypad: Keypad) -> String {
        let us = game.to_move();
        let them = !us;
        let spot = self.cell_name(cell, keypad);
        let after = played(game, cell);
        let must_block = finishing_cells(game, them);
        let threats = finishing_cells(&after, us).len();
        let length = self.0.win_length();
        let is_open = |threat: &Threat| threat.mark == us && threat.cells.contains(&cell);
        match after.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == us => format!("{us} makes a line at {spot}, and wins."),
            Some(Some(_)) => format!("{us} has no safe spot left: {spot} makes a line, and loses."),
            Some(None) => format!("{us} fills the board at {spot}: a draw."),
            None if self.0.is_misere() => format!("{us} plays {spot}."),
            None if must_block.len() > 1 => format!("{us} can block only one, at {spot}."),
            None if threats > 1 && length > 3 => {
                format!("{us} plays {spot}, and now has two ways to make {}.", text::number(length))
            }
            None if threats > 1 && must_block.contains(&cell) => {
                format!("{us} blocks at {spot}, and that makes two threats: a fork.")
            }
            None if threats > 1 => format!("Now {us} on {spot} makes two threats: a fork."),
            None if must_block.contains(&cell) => format!("{us} must block at {spot}."),
            None if threats == 1 && length > 3 => format!(
                "{us} on {spot} makes {} in a line, so {them} must block.",
                text::number(length - 1)
            ),
            None if threats == 1 => format!("{us} on {spot} makes a threat."),
            None if length > 3 && coach::threats(&after).iter().any(is_open) => {
                format!("{us} on {spot} makes an open {}.", text::number(length - 2))
            }
            None => format!("{us} plays {spot}."),
        }
    }

    /// The classic game is over too soon to need telling.
    fn is_dead(&self, game: &Game) -> bool {
        let is_blocked = |line: Line| {
            Mark::ALL.iter().all(|&mark| line.cells().any(|cell| game.get(cell) == Some(mark)))
        };
        !self.0.has_spot_numbers() && game.outcome().is_none() && self.0.lines().all(is_blocked)
    }

    fn region(&self, cell: Cell, _: Keypad) -> String {
        if self.0.has_spot_numbers() {
            format!("in the {} row", ["top", "middle", "bottom"][cell.row()])
        } else {
            format!("in row {}", cell.row() + 1)
        }
    }

    fn winning_line(&self, line: Line, keypad: Keypad) -> String {
        line_name(self.0.into(), line.cells(), keypad)
    }

    fn target_board(&self, _: &Game, _: Keypad) -> Option<String> {
        None
    }

    fn threat(&self, threat: &Threat, game: &Game, keypad: Keypad) -> String {
        let mark = threat.mark;
        let held = text::number(threat.cells.len());
        let marks = line_name(self.0.into(), threat.cells.iter().copied(), keypad);
        match threat.line.cells().find(|&cell| game.get(cell).is_none()) {
            Some(gap) if threat.cells.len() + 1 == self.0.win_length() => {
                format!("{mark} has {held}, {marks}, and wins on {}", self.cell_name(gap, keypad))
            }
            _ => format!("{mark} has an open {held}, {marks}"),
        }
    }

    fn general_reason(&self) -> &'static str {
        if self.0.is_misere() {
            "it leaves you safe spots for later"
        } else {
            "it keeps the most lines open"
        }
    }

    fn cursor_stops(&self, _: &Game) -> Vec<Cell> {
        self.0.cells().collect()
    }

    fn cursor_after_move(&self, _: &Game, _: Cell) -> Option<Cell> {
        None
    }

    fn digit(&self, _: &Game, number: usize, _: Option<Cell>) -> Digit {
        self.0.parse_cell(&number.to_string()).map_or(Digit::Nothing, Digit::Places)
    }

    fn drawing(&self, game: &Game) -> String {
        if let Some(game) = game.as_row()
            && self.0.has_spot_numbers()
        {
            return game.board().to_string();
        }
        let mut drawing = String::from("  ");
        for letter in ('a'..).take(self.0.cols()) {
            drawing.extend([' ', letter]);
        }
        for cell in self.0.cells() {
            if cell.col() == 0 {
                let _ = write!(drawing, "\n{:2}", cell.row() + 1);
            }
            drawing += &game.get(cell).map_or(" .".into(), |mark| format!(" {mark}"));
        }
        drawing
    }

    /// `X is on 1, 5. O is on 3.` On 3x3 the free spots are few enough to list too, and any other
    /// board says its size.
    fn in_words(&self, game: &Game) -> String {
        let mut sentences = Vec::new();
        if !self.0.has_spot_numbers() {
            sentences.push(format!("The board is {}.", Variant::Row(self.0).spelling()));
        }
        for mark in Mark::ALL {
            let names = self.holding(game, Some(mark));
            sentences.push(if names.is_empty() {
                format!("{mark} has no marks.")
            } else {
                format!("{mark} is on {}.", names.join(", "))
            });
        }
        let free = self.holding(game, None);
        if self.0.has_spot_numbers() && !free.is_empty() {
            sentences.push(format!("Free: {}.", free.join(", ")));
        }
        sentences.join(" ")
    }

    fn last_move_note(&self, _: &Game) -> Option<String> {
        None
    }

    fn turn_note(&self, _: &Game) -> Option<String> {
        None
    }

    fn small_board_in_words(&self, _: &Game, _: usize) -> Option<String> {
        None
    }

    fn what_to_type(&self) -> String {
        let names: Vec<_> = self.0.cells().map(|cell| self.0.cell_name(cell)).collect();
        format!("a spot from {} to {}", names[0], names[names.len() - 1])
    }

    fn naming_help(&self, in_words: bool) -> &'static str {
        match (self.0.has_spot_numbers(), in_words) {
            (true, false) => "\n 1 | 2 | 3\n-----------\n 4 | 5 | 6\n-----------\n 7 | 8 | 9\n",
            (true, true) => " 1 is top left, 3 top right and 9 bottom right.",
            (false, _) => {
                " The letter is the column from the left, and the number is the row from the top."
            }
        }
    }

    /// Five in a row is taught on the smallest board of the menu that has it.
    fn course(&self) -> Variant {
        match Rules::new(9, 9) {
            Ok(five) if five.win_length() == self.0.win_length() && !self.0.is_misere() => {
                five.into()
            }
            _ => Variant::default(),
        }
    }

    fn course_name(&self) -> &'static str {
        if self.0.has_spot_numbers() { "Tic-tac-toe" } else { "Five in a row" }
    }

    /// Longer wins do not exist on 3x3, and elsewhere take too long to prove.
    fn longest_puzzle(&self) -> u8 {
        if self.0.has_spot_numbers() { 3 } else { 5 }
    }

    fn turned(&self, position: &str, symmetry: Symmetry) -> String {
        let signs: Vec<_> = position.chars().filter(|&sign| sign != '/').collect();
        let (cells, side_to_move) = signs.split_at(self.0.area());
        let turned = (0..cells.len()).map(|place| cells[symmetry.image(place, self.0.cols())]);
        turned.chain(side_to_move.iter().copied()).collect()
    }
}
