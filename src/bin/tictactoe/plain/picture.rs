//! A board as plain text: drawn, or said in words.

use tictactoe::variant::Game;
use tictactoe::{Cell, Mark, ultimate};

pub fn picture(game: &Game, in_words: bool) -> String {
    let variant = game.variant();
    if in_words {
        return places(game);
    }
    match (game.as_row(), game.as_ultimate()) {
        (Some(game), _) if game.rules().has_spot_numbers() => return game.board().to_string(),
        (_, Some(game)) => return nine_boards(game),
        _ => {}
    }
    let letters: String =
        ('a'..).take(variant.grid().cols()).flat_map(|letter| [' ', letter]).collect();
    let rows = (0..variant.grid().rows()).map(|row| format!("\n{}", drawn_row(game, row)));
    format!("  {letters}{}", rows.collect::<String>())
}

/// A won board is filled with its winner's mark.
fn nine_boards(game: &ultimate::Game) -> String {
    let sign = |board, spot| {
        let mark =
            game.winner_of(board).or(ultimate::cell(board, spot).and_then(|cell| game.get(cell)));
        mark.map_or(" .".into(), |mark| format!(" {mark}"))
    };
    let row = |first_board: usize, first_spot: usize| {
        let part =
            |board| (first_spot..first_spot + 3).map(|spot| sign(board, spot)).collect::<String>();
        (first_board..first_board + 3).map(part).collect::<Vec<_>>().join(" |")
    };
    [1, 4, 7]
        .map(|board| [1, 4, 7].map(|spot| row(board, spot)).join("\n"))
        .join("\n-------+-------+-------\n")
}

/// Who has won a board of Ultimate, or else what is in it.
pub fn small_board(game: &ultimate::Game, board: usize) -> String {
    let holding = |mark| {
        let spots: Vec<_> = (1..=9)
            .filter(|&spot| {
                ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) == Some(mark))
            })
            .map(|spot| spot.to_string())
            .collect();
        (!spots.is_empty()).then(|| format!("{mark} on {}", spots.join(", ")))
    };
    let marks: Vec<_> = Mark::ALL.into_iter().filter_map(holding).collect();
    match game.winner_of(board) {
        Some(winner) => format!("Board {board} is won by {winner}."),
        None if game.is_closed(board) => format!("Board {board} is drawn."),
        None if marks.is_empty() => format!("Board {board} is empty."),
        None => format!("Board {board} has {}.", marks.join("; ")),
    }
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
    let (kind, number, count, place): (_, _, _, fn(Cell) -> usize) = match part {
        Part::Board => return picture(game, in_words),
        Part::Row(number) => ("Row", number, variant.grid().rows(), Cell::row),
        Part::Column(number) => ("Column", number, variant.grid().cols(), Cell::col),
    };
    let said = |cell| {
        format!(
            "{} {}",
            variant.cell_name(cell),
            game.get(cell).map_or("empty".into(), |mark| mark.to_string())
        )
    };
    let cells: Vec<_> =
        variant.grid().cells().filter(|&cell| place(cell) + 1 == number).map(said).collect();
    if cells.is_empty() {
        format!("The {}s are 1 to {count}.", kind.to_lowercase())
    } else {
        format!("{kind} {number}: {}.", cells.join(", "))
    }
}

fn cells_of(game: &Game, row: usize) -> Vec<Cell> {
    game.variant().grid().cells().filter(|cell| cell.row() == row).collect()
}

fn drawn_row(game: &Game, row: usize) -> String {
    let drawn = |cell| game.get(cell).map_or(" .".into(), |mark| format!(" {mark}"));
    format!("{:2}{}", row + 1, cells_of(game, row).into_iter().map(drawn).collect::<String>())
}

/// `X is on 1, 5. O is on 3.` On 3x3 the free spots are few enough to list too.
fn places(game: &Game) -> String {
    if let Some(game) = game.as_ultimate() {
        return (1..=9).map(|board| small_board(game, board)).collect::<Vec<_>>().join("\n");
    }
    let holding = |mark: Option<Mark>| {
        let held = game.variant().grid().cells().filter(|&cell| game.get(cell) == mark);
        let names: Vec<_> = held.map(|cell| game.variant().cell_name(cell)).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let side = |mark| {
        holding(Some(mark))
            .map_or(format!("{mark} has no marks."), |names| format!("{mark} is on {names}."))
    };
    let free = holding(None)
        .filter(|_| game.variant().grid().has_spot_numbers())
        .map(|names| format!("Free: {names}."));
    Mark::ALL.map(side).into_iter().chain(free).collect::<Vec<_>>().join(" ")
}
