//! A board as plain text: drawn, or said in words.

use tictactoe::Cell;
use tictactoe::variant::Game;

use crate::games;

pub fn picture(game: &Game, in_words: bool) -> String {
    let game_type = games::of(game.variant());
    if in_words { game_type.in_words(game) } else { game_type.drawing(game) }
}

/// Rows and columns are counted from 1.
#[derive(Clone, Copy)]
pub enum Part {
    Board,
    Row(usize),
    Column(usize),
}

pub fn part(game: &Game, part: Part, in_words: bool) -> String {
    let variant = game.variant();
    match part {
        Part::Board => picture(game, in_words),
        Part::Row(number) if (1..=variant.rows()).contains(&number) => {
            format!("Row {number}: {}.", read_out(game, |cell| cell.row() + 1 == number))
        }
        Part::Column(number) if (1..=variant.cols()).contains(&number) => {
            format!("Column {number}: {}.", read_out(game, |cell| cell.col() + 1 == number))
        }
        Part::Row(_) => format!("The rows are 1 to {}.", variant.rows()),
        Part::Column(_) => format!("The columns are 1 to {}.", variant.cols()),
    }
}

/// `a2 empty, b2 X`.
fn read_out(game: &Game, is_wanted: impl Fn(&Cell) -> bool) -> String {
    let variant = game.variant();
    let said = |cell| {
        let content = game.get(cell).map_or("empty".into(), |mark| mark.to_string());
        format!("{} {content}", variant.cell_name(cell))
    };
    variant.cells().filter(is_wanted).map(said).collect::<Vec<_>>().join(", ")
}
