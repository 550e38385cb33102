//! A board as plain text: drawn, or said in words, whole or a part at a time.

use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark};

use crate::games::{self, Grid};

/// How far from a cell `near` looks.
const NEAR: usize = 2;
/// The lines through a cell: their names, and a step along each as rows and columns.
const DIRECTIONS: [(&str, isize, isize); 4] =
    [("Across", 0, 1), ("Down", 1, 0), ("Down to the right", 1, 1), ("Down to the left", 1, -1)];

pub fn picture(game: &Game, in_words: bool) -> String {
    let game_type = games::of(game.variant());
    if in_words { game_type.in_words(game) } else { game_type.drawing(game) }
}

/// Rows, columns and small boards are counted from 1.
#[derive(Clone, Copy)]
pub enum Part {
    Board,
    SmallBoard(usize),
    Row(usize),
    Column(usize),
    Near(Cell),
    LinesThrough(Cell),
    LastMove,
    Moves,
}

pub fn part(game: &Game, part: Part, in_words: bool) -> String {
    let variant = game.variant();
    let game_type = games::of(variant);
    let cells_where = |is_wanted: &dyn Fn(&Cell) -> bool| -> Vec<_> {
        variant.cells().filter(is_wanted).collect()
    };
    match part {
        Part::Board => picture(game, in_words),
        Part::SmallBoard(number) => game_type
            .small_board_in_words(game, number)
            .unwrap_or_else(|| "There is only one board. Type board to hear it.".into()),
        Part::Row(number) if (1..=variant.rows()).contains(&number) => {
            format!(
                "Row {number}: {}.",
                read_out(game, &cells_where(&|cell| cell.row() + 1 == number), None)
            )
        }
        Part::Column(number) if (1..=variant.cols()).contains(&number) => {
            let cells = cells_where(&|cell| cell.col() + 1 == number);
            let name = if game_type.grid() == Grid::Lettered {
                cells[0].to_string()[..1].into()
            } else {
                number.to_string()
            };
            format!("Column {name}: {}.", read_out(game, &cells, None))
        }
        Part::Row(_) => format!("The rows are 1 to {}.", variant.rows()),
        Part::Column(_) => format!("The columns are 1 to {}.", variant.cols()),
        Part::Near(cell) | Part::LinesThrough(cell) if game_type.grid() == Grid::Nested => {
            self::part(game, Part::SmallBoard(board_of(cell)), in_words)
        }
        Part::Near(cell) => near(game, cell),
        Part::LinesThrough(cell) => lines_through(game, cell),
        Part::LastMove => match moves(game).pop() {
            Some(last) => format!("The last move was {last}."),
            None => "There has been no move yet.".into(),
        },
        Part::Moves if game.moves().is_empty() => "There has been no move yet.".into(),
        Part::Moves => format!("Moves: {}.", moves(game).join(", ")),
    }
}

/// `X on h8`, for each move.
fn moves(game: &Game) -> Vec<String> {
    let said =
        |&cell: &Cell| Some(format!("{} on {}", game.get(cell)?, game.variant().cell_name(cell)));
    game.moves().iter().filter_map(said).collect()
}

/// `6 empty, g8 X, h8 empty, i8 O`. Where cells go by numbers, a count says that it is one.
/// The cell that was `asked` about is always named.
fn read_out(game: &Game, cells: &[Cell], asked: Option<Cell>) -> String {
    let variant = game.variant();
    let grid = games::of(variant).grid();
    let is_run = |one: &Cell, next: &Cell| {
        grid != Grid::Numbered
            && [*one, *next].iter().all(|&cell| game.get(cell).is_none() && asked != Some(cell))
    };
    let name = |cell| match grid {
        Grid::Nested => format!("board {} spot {}", board_of(cell), spot_of(cell)),
        Grid::Numbered | Grid::Lettered => variant.cell_name(cell),
    };
    let said = |run: &[Cell]| match (run, game.get(run[0])) {
        (&[cell], Some(mark)) => format!("{} {mark}", name(cell)),
        (&[cell], None) => format!("{} empty", name(cell)),
        _ if grid == Grid::Nested => format!("{} empty spots", run.len()),
        _ => format!("{} empty", run.len()),
    };
    cells.chunk_by(is_run).map(said).collect::<Vec<_>>().join(", ")
}

fn near(game: &Game, centre: Cell) -> String {
    let variant = game.variant();
    let distance =
        |cell: Cell| cell.row().abs_diff(centre.row()).max(cell.col().abs_diff(centre.col()));
    let name = variant.cell_name(centre);
    let mut sentences = vec![match game.get(centre) {
        Some(mark) => format!("{mark} is on {name}."),
        None => format!("{name} is empty."),
    }];
    for (steps, lead) in (1..=NEAR).zip(["Next to it", "Two away"]) {
        let mut sides = Vec::new();
        for mark in Mark::ALL {
            let held = variant
                .cells()
                .filter(|&cell| distance(cell) == steps && game.get(cell) == Some(mark));
            let names: Vec<_> = held.map(|cell| variant.cell_name(cell)).collect();
            if !names.is_empty() {
                sides.push(format!("{mark} on {}", names.join(", ")));
            }
        }
        let marks = if sides.is_empty() { "nothing".into() } else { sides.join("; ") };
        sentences.push(format!("{lead}: {marks}."));
    }
    sentences.join(" ")
}

/// As far each way as a winning line could reach.
fn lines_through(game: &Game, centre: Cell) -> String {
    let variant = game.variant();
    let reach = games::of(variant).line_length() as isize - 1;
    let mut lines = Vec::new();
    for (name, down, right) in DIRECTIONS {
        let cell_at = |steps: isize| {
            let row = centre
                .row()
                .checked_add_signed(steps * down)
                .filter(|&row| row < variant.rows())?;
            let col = centre
                .col()
                .checked_add_signed(steps * right)
                .filter(|&col| col < variant.cols())?;
            Cell::new(row, col)
        };
        let cells: Vec<_> = (-reach..=reach).filter_map(cell_at).collect();
        if cells.len() as isize > reach {
            lines.push(format!("{name}: {}.", read_out(game, &cells, Some(centre))));
        }
    }
    lines.join("\n")
}
