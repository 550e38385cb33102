//! Ultimate's boards, drawn and in words.

use tictactoe::ultimate::board_of;
use tictactoe::variant::Variant;
use tictactoe::{Mark, ultimate};

/// The spots of `board` that hold `mark`, or that are empty.
fn spots(game: &ultimate::Game, board: usize, mark: Option<Mark>) -> Vec<usize> {
    (1..=9)
        .filter(|&spot| ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) == mark))
        .collect()
}

fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Who has won a small board, or else what is in it.
fn board_in_words(game: &ultimate::Game, board: usize) -> String {
    let mut marks = Vec::new();
    for mark in Mark::ALL {
        let held = spots(game, board, Some(mark));
        if !held.is_empty() {
            marks.push(format!("{mark} on {}", listed(&held)));
        }
    }
    let free = listed(&spots(game, board, None));
    match game.winner_of(board) {
        Some(winner) => format!("Board {board} is won by {winner}."),
        None if game.is_closed(board) => format!("Board {board} is drawn."),
        None if marks.is_empty() => format!("Board {board} is empty."),
        None => format!("Board {board} has {}. Free: {free}.", marks.join("; ")),
    }
}

/// A sentence for each side that has won any.
fn boards_won(game: &ultimate::Game) -> Vec<String> {
    let mut sentences = Vec::new();
    for mark in Mark::ALL {
        let won: Vec<_> = (1..=9).filter(|&board| game.winner_of(board) == Some(mark)).collect();
        if !won.is_empty() {
            sentences.push(format!("{mark} has won {}.", listed(&won)));
        }
    }
    sentences
}

/// A won board is filled with its winner's mark.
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

/// The empty boards share a sentence.
pub(super) fn in_words(game: &ultimate::Game) -> String {
    let (empty, has_player_moved): (Vec<_>, Vec<_>) =
        (1..=9).partition(|&board| spots(game, board, None).len() == 9);
    let mut lines: Vec<_> =
        has_player_moved.iter().map(|&board| board_in_words(game, board)).collect();
    match empty[..] {
        [] => {}
        [board] => lines.push(board_in_words(game, board)),
        _ if has_player_moved.is_empty() => lines.push("All nine boards are empty.".into()),
        _ => lines.push(format!("Boards {} are empty.", listed(&empty))),
    }
    lines.join("\n")
}

/// The board in play, or with a free choice how the big board stands.
pub(super) fn turn_note(game: &ultimate::Game) -> Option<String> {
    if game.outcome().is_some() {
        return None;
    }
    if let Some(board) = game.forced_board() {
        return Some(board_in_words(game, board));
    }
    let open: Vec<_> = (1..=9).filter(|&board| !game.is_closed(board)).collect();
    let mut sentences = vec![format!("Open boards: {}.", listed(&open))];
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
