//! A board as plain text: drawn, or said in words.

use tictactoe::{Cell, Game, Mark};

pub fn picture(game: &Game, in_words: bool) -> String {
    let rules = game.rules();
    if in_words {
        return places(game);
    }
    if rules.has_spot_numbers() {
        return game.board().to_string();
    }
    let letters: String = ('a'..).take(rules.cols()).flat_map(|letter| [' ', letter]).collect();
    let rows = (0..rules.rows()).map(|row| format!("\n{}", drawn_row(game, row)));
    format!("  {letters}{}", rows.collect::<String>())
}

/// One row in words, counted from 1. `None` if the board has no such row.
pub fn row(game: &Game, number: usize) -> Option<String> {
    let cells = cells_of(game, number.checked_sub(1)?);
    let said = |&cell: &Cell| {
        let mark = game.board().get(cell).map_or("empty".into(), |mark| mark.to_string());
        format!("{} {mark}", game.rules().cell_name(cell))
    };
    (!cells.is_empty()).then(|| {
        format!("Row {number}: {}.", cells.iter().map(said).collect::<Vec<_>>().join(", "))
    })
}

fn cells_of(game: &Game, row: usize) -> Vec<Cell> {
    game.rules().cells().filter(|cell| cell.row() == row).collect()
}

fn drawn_row(game: &Game, row: usize) -> String {
    let drawn = |cell| game.board().get(cell).map_or(" .".into(), |mark| format!(" {mark}"));
    format!("{:2}{}", row + 1, cells_of(game, row).into_iter().map(drawn).collect::<String>())
}

/// `X is on 1, 5. O is on 3.` On 3x3 the free spots are few enough to list too.
fn places(game: &Game) -> String {
    let holding = |mark: Option<Mark>| {
        let held = game.rules().cells().filter(|&cell| game.board().get(cell) == mark);
        let names: Vec<_> = held.map(|cell| game.rules().cell_name(cell)).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let side = |mark| {
        holding(Some(mark))
            .map_or(format!("{mark} has no marks."), |names| format!("{mark} is on {names}."))
    };
    let free = holding(None)
        .filter(|_| game.rules().has_spot_numbers())
        .map(|names| format!("Free: {names}."));
    Mark::ALL.map(side).into_iter().chain(free).collect::<Vec<_>>().join(" ")
}
