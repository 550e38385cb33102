//! Ultimate's boards, drawn in ASCII or described in words.

use tictactoe::ultimate::board_of;
use tictactoe::variant::Variant;
use tictactoe::{Mark, ultimate};

/// Returns the spots, numbered 1 to 9, of the small board `board` that hold `mark`, or its empty
/// spots if `mark` is `None`.
fn spots(game: &ultimate::Game, board: usize, mark: Option<Mark>) -> Vec<usize> {
    (1..=9)
        .filter(|&spot| ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) == mark))
        .collect()
}

fn comma_separated(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Describes one small board: its result if it is closed, or else its marks and free spots.
fn board_in_words(game: &ultimate::Game, board: usize) -> String {
    let mut marks = Vec::new();
    for mark in Mark::ALL {
        let held = spots(game, board, Some(mark));
        if !held.is_empty() {
            marks.push(format!("{mark} on {}", comma_separated(&held)));
        }
    }
    let free = comma_separated(&spots(game, board, None));
    match game.winner_of(board) {
        Some(winner) => format!("Board {board} is won by {winner}."),
        None if game.is_closed(board) => format!("Board {board} is drawn."),
        None if marks.is_empty() => format!("Board {board} is empty."),
        None => format!("Board {board} has {}. Free: {free}.", marks.join("; ")),
    }
}

/// Returns a sentence for each side that has won small boards, listing those boards.
fn boards_won(game: &ultimate::Game) -> Vec<String> {
    let mut sentences = Vec::new();
    for mark in Mark::ALL {
        let won: Vec<_> = (1..=9).filter(|&board| game.winner_of(board) == Some(mark)).collect();
        if !won.is_empty() {
            sentences.push(format!("{mark} has won {}.", comma_separated(&won)));
        }
    }
    sentences
}

/// Draws the 9x9 grid in ASCII. A won small board is filled with its winner's mark.
pub(super) fn drawing(game: &ultimate::Game) -> String {
    let mut drawing = String::new();
    for cell in Variant::Ultimate.cells() {
        drawing += match (cell.row(), cell.col()) {
            (3 | 6, 0) => "\n-------+-------+-------\n",
            (1.., 0) => "\n",
            (_, 3 | 6) => " |",
            _ => "",
        };
        let winner = game.winner_of(board_of(cell));
        drawing += &winner.or(game.get(cell)).map_or(" .".into(), |mark| format!(" {mark}"));
    }
    drawing
}

/// Describes each small board on a line of its own. The empty boards share one line.
pub(super) fn in_words(game: &ultimate::Game) -> String {
    let (empty, occupied): (Vec<_>, Vec<_>) =
        (1..=9).partition(|&board| spots(game, board, None).len() == 9);
    let mut lines: Vec<_> = occupied.iter().map(|&board| board_in_words(game, board)).collect();
    match empty[..] {
        [] => {}
        [board] => lines.push(board_in_words(game, board)),
        _ if occupied.is_empty() => lines.push("All nine boards are empty.".into()),
        _ => lines.push(format!("Boards {} are empty.", comma_separated(&empty))),
    }
    lines.join("\n")
}

/// Describes the board that the next move must be in or, with a free choice, lists the open and won
/// boards. Returns `None` if the game is over or all nine boards are playable.
pub(super) fn turn_note(game: &ultimate::Game) -> Option<String> {
    if game.outcome().is_some() {
        return None;
    }
    if let Some(board) = game.forced_board() {
        return Some(board_in_words(game, board));
    }
    let open: Vec<_> = (1..=9).filter(|&board| !game.is_closed(board)).collect();
    let mut sentences = vec![format!("Open boards: {}.", comma_separated(&open))];
    sentences.extend(boards_won(game));
    (open.len() < 9).then(|| sentences.join(" "))
}

pub(super) fn small_board_in_words(game: &ultimate::Game, number: usize) -> String {
    if (1..=9).contains(&number) {
        board_in_words(game, number)
    } else {
        "The boards are 1 to 9.".into()
    }
}

pub(super) fn last_move_note(game: &ultimate::Game) -> Option<String> {
    let board = board_of(*game.moves().last()?);
    let mut sentences = vec![board_in_words(game, board)];
    if (1..=9).filter(|&board| game.winner_of(board).is_some()).count() > 1 {
        sentences.extend(boards_won(game));
    }
    game.is_closed(board).then(|| sentences.join(" "))
}
