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

/// Rows and columns are counted from 1.
#[derive(Clone, Copy)]
pub enum Part {
    Board,
    Row(usize),
    Column(usize),
}

pub fn part(game: &Game, part: Part, in_words: bool) -> String {
    let rules = game.rules();
    let (kind, number, count, place): (_, _, _, fn(Cell) -> usize) = match part {
        Part::Board => return picture(game, in_words),
        Part::Row(number) => ("Row", number, rules.rows(), Cell::row),
        Part::Column(number) => ("Column", number, rules.cols(), Cell::col),
    };
    let said = |cell| {
        format!(
            "{} {}",
            rules.cell_name(cell),
            game.board().get(cell).map_or("empty".into(), |mark| mark.to_string())
        )
    };
    let cells: Vec<_> = rules.cells().filter(|&cell| place(cell) + 1 == number).map(said).collect();
    if cells.is_empty() {
        format!("The {}s are 1 to {count}.", kind.to_lowercase())
    } else {
        format!("{kind} {number}: {}.", cells.join(", "))
    }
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
