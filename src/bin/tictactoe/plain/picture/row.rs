//! The board of a k-in-a-row game, drawn in ASCII or described in words.

use std::fmt::Write;

use tictactoe::Mark;
use tictactoe::variant::Variant;

pub(super) fn drawing(game: &tictactoe::Game) -> String {
    let rules = game.rules();
    if rules.has_spot_numbers() {
        return game.board().to_string();
    }
    let mut drawing = String::from("  ");
    for letter in ('a'..).take(rules.cols()) {
        drawing.extend([' ', letter]);
    }
    for cell in rules.cells() {
        if cell.col() == 0 {
            let _ = write!(drawing, "\n{:2}", cell.row() + 1);
        }
        drawing += &game.board().get(cell).map_or(" .".into(), |mark| format!(" {mark}"));
    }
    drawing
}

/// Describes the board in words, as in `X is on 1, 5. O is on 3.` On 3x3 the free spots are listed
/// too. On any other board the description starts with its size.
pub(super) fn in_words(game: &tictactoe::Game) -> String {
    let rules = game.rules();
    let mut sentences = Vec::new();
    if !rules.has_spot_numbers() {
        sentences.push(format!("The board is {}.", Variant::Row(rules).spelling()));
    }
    for mark in Mark::ALL {
        let names = cell_names(game, Some(mark));
        sentences.push(if names.is_empty() {
            format!("{mark} has no marks.")
        } else {
            format!("{mark} is on {}.", names.join(", "))
        });
    }
    let free = cell_names(game, None);
    if rules.has_spot_numbers() && !free.is_empty() {
        sentences.push(format!("Free: {}.", free.join(", ")));
    }
    sentences.join(" ")
}

/// Returns the names of the cells that hold `mark`, or of the empty cells if it is `None`.
fn cell_names(game: &tictactoe::Game, mark: Option<Mark>) -> Vec<String> {
    let rules = game.rules();
    let cells = rules.cells().filter(|&cell| game.board().get(cell) == mark);
    cells.map(|cell| rules.cell_name(cell)).collect()
}
