//! A board as plain text: drawn in ASCII or described in words, whole or in part.
//!
//! Start with `picture` and `part`. `row.rs` and `ultimate.rs` hold the code for each variant.

mod row;
mod ultimate;

use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark};

/// Radius, in cells, of the area around a cell whose marks the `near` command lists.
const NEAR_RADIUS: usize = 2;
/// The four line directions, each as its name, row step and column step.
const DIRECTIONS: [(&str, isize, isize); 4] =
    [("Across", 0, 1), ("Down", 1, 0), ("Down to the right", 1, 1), ("Down to the left", 1, -1)];

pub fn picture(game: &Game, in_words: bool) -> String {
    match game {
        Game::Row(game) if in_words => row::in_words(game),
        Game::Row(game) => row::drawing(game),
        Game::Ultimate(game) if in_words => ultimate::in_words(game),
        Game::Ultimate(game) => ultimate::drawing(game),
    }
}

/// Describes the small board that the last move won or filled in Ultimate. Returns `None` if there
/// is no such board, or in any other variant.
pub fn last_move_note(game: &Game) -> Option<String> {
    ultimate::last_move_note(game.as_ultimate()?)
}

/// Describes where the next move may go in Ultimate, for a player who cannot see the board. Returns
/// `None` in other variants, after the game, or if all nine boards are playable.
pub fn turn_note(game: &Game) -> Option<String> {
    ultimate::turn_note(game.as_ultimate()?)
}

/// A part of the board or move history that the player asks for. Rows, columns and small boards are
/// numbered from 1.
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

    let cells_where = |is_wanted: &dyn Fn(&Cell) -> bool| -> Vec<_> {
        variant.cells().filter(is_wanted).collect()
    };
    match part {
        Part::Board => picture(game, in_words),
        Part::SmallBoard(number) => match game {
            Game::Row(_) => "There is only one board. Type board to hear it.".into(),
            Game::Ultimate(game) => ultimate::small_board_in_words(game, number),
        },
        Part::Row(number) if (1..=variant.rows()).contains(&number) => {
            format!(
                "Row {number}: {}.",
                describe_cells(game, &cells_where(&|cell| cell.row() + 1 == number), None)
            )
        }
        Part::Column(number) if (1..=variant.cols()).contains(&number) => {
            let cells = cells_where(&|cell| cell.col() + 1 == number);
            let name = if variant.has_lettered_cells() {
                cells[0].to_string()[..1].into()
            } else {
                number.to_string()
            };
            format!("Column {name}: {}.", describe_cells(game, &cells, None))
        }
        Part::Row(_) => format!("The rows are 1 to {}.", variant.rows()),
        Part::Column(_) => format!("The columns are 1 to {}.", variant.cols()),
        Part::Near(cell) | Part::LinesThrough(cell) if variant == Variant::Ultimate => {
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

/// Returns a description of each move played, such as `X on h8`.
fn moves(game: &Game) -> Vec<String> {
    let describe =
        |&cell: &Cell| Some(format!("{} on {}", game.get(cell)?, game.variant().cell_name(cell)));
    game.moves().iter().filter_map(describe).collect()
}

/// Describes `cells` in order, as in `6 empty, g8 X, h8 empty, i8 O`. Runs of empty cells become
/// counts, except on 3x3 and for the cell `asked`. In Ultimate, whose cells have numeric names, a
/// count reads `6 empty spots` so that it is not mistaken for a cell.
fn describe_cells(game: &Game, cells: &[Cell], asked: Option<Cell>) -> String {
    let variant = game.variant();

    let is_run = |one: &Cell, next: &Cell| {
        !variant.has_spot_numbers()
            && [*one, *next].iter().all(|&cell| game.get(cell).is_none() && asked != Some(cell))
    };
    let name = |cell| match variant {
        Variant::Ultimate => format!("board {} spot {}", board_of(cell), spot_of(cell)),
        Variant::Row(_) => variant.cell_name(cell),
    };
    let describe = |run: &[Cell]| match (run, game.get(run[0])) {
        (&[cell], Some(mark)) => format!("{} {mark}", name(cell)),
        (&[cell], None) => format!("{} empty", name(cell)),
        _ if variant == Variant::Ultimate => format!("{} empty spots", run.len()),
        _ => format!("{} empty", run.len()),
    };
    cells.chunk_by(is_run).map(describe).collect::<Vec<_>>().join(", ")
}

fn near(game: &Game, centre: Cell) -> String {
    let variant = game.variant();
    let name = variant.cell_name(centre);
    let mut sentences = vec![match game.get(centre) {
        Some(mark) => format!("{mark} is on {name}."),
        None => format!("{name} is empty."),
    }];
    for (steps, lead) in (1..=NEAR_RADIUS).zip(["Next to it", "Two away"]) {
        let mut sides = Vec::new();
        for mark in Mark::ALL {
            let held = variant
                .cells()
                .filter(|&cell| centre.distance(cell) == steps && game.get(cell) == Some(mark));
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

/// Describes the lines through `centre`, as far in each direction as a winning line could reach.
/// Lines too short to win on are omitted.
fn lines_through(game: &Game, centre: Cell) -> String {
    let variant = game.variant();
    let reach = variant.win_length() as isize - 1;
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
            lines.push(format!("{name}: {}.", describe_cells(game, &cells, Some(centre))));
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::ai::Context;
    use tictactoe::variant::Variant;
    use tictactoe::{Limits, Rules};

    use super::*;
    use crate::words;
    use crate::words::Narrator;

    /// Returns seeded games of every variant, finished and unfinished, each with its board as
    /// captioned text.
    fn pictures() -> Vec<(Game, String)> {
        let mut random = Context::new(1, Limits::new(Duration::ZERO));
        let mut pictures = Vec::new();
        for round in 0..120 {
            let row = Rules::new(3 + round % 13, 3 + round % 5).unwrap();
            for variant in [Variant::default(), row.into(), Variant::Ultimate] {
                let mut game = Game::new(variant, Mark::ALL[round / 2 % 2]);
                for _ in 0..if round % 2 == 0 { 225 } else { round / 2 } {
                    if let Some(cell) = random.pick(&game.legal_moves()) {
                        game.play(cell).unwrap();
                    }
                }
                let caption = match game.outcome() {
                    Some(outcome) => format!("Result: {}", words::result(outcome)),
                    None => format!(
                        "{} to move{}:",
                        game.to_move(),
                        Narrator::plain(&game).in_target_board(&game)
                    ),
                };
                for in_words in [false, true] {
                    pictures
                        .push((game.clone(), format!("{}\n{caption}", picture(&game, in_words))));
                }
            }
        }
        pictures
    }

    /// Counts the cells that differ between two games, ignoring Ultimate's won or full boards,
    /// whose marks the text form of a game does not always show.
    fn differences(one: &Game, other: &Game) -> usize {
        let is_shown = |cell| one.as_ultimate().is_none_or(|game| !game.is_closed(board_of(cell)));
        one.variant()
            .cells()
            .filter(|&cell| is_shown(cell) && one.get(cell) != other.get(cell))
            .count()
    }

    #[test]
    fn every_picture_round_trips_whatever_board_is_configured() {
        for (game, text) in pictures() {
            for default_variant in [Variant::default(), game.variant()] {
                let read = Game::read(&text, default_variant)
                    .unwrap_or_else(|error| panic!("{error}:\n{text}"));
                let state = |game: &Game| {
                    let to_move = game.outcome().is_none().then(|| game.to_move());
                    (
                        game.variant(),
                        to_move,
                        game.legal_moves(),
                        game.outcome().map(tictactoe::Outcome::winner),
                    )
                };
                assert_eq!((state(&read), differences(&game, &read)), (state(&game), 0), "{text}");
            }
        }
    }

    #[test]
    fn a_picture_with_a_changed_character_is_refused_or_differs_by_one_mark() {
        let mut random = Context::new(2, Limits::new(Duration::ZERO));
        let characters: Vec<_> = (' '..='~').chain(['\n']).collect();
        for (game, text) in pictures() {
            for _ in 0..40 {
                let at = random.random_u64() as usize % text.len();
                let mut changed = text.clone();
                changed.replace_range(at..=at, &random.pick(&characters).unwrap().to_string());
                let Ok(read) = Game::read(&changed, game.variant()) else { continue };
                let states_its_size = text.starts_with("The board is") && at < 18;
                assert!(read.variant() == game.variant() || states_its_size, "{changed}");
                // Allow two cells to differ: a changed character in a cell's name moves one mark.
                assert!(differences(&game, &read) <= 2, "{changed}");
            }
        }
    }
}
