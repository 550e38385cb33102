//! What each lesson's rule says to play on 3x3. It names the lesson for a mistake, and lets a test
//! prove that the course is enough.

use tictactoe::{Board, Cell, Game, Mark};

use super::{LESSONS, Lesson};

/// The first lesson whose rule applies, and every move that it allows.
pub(super) fn first_to_apply(game: &Game) -> Option<(&'static Lesson, Vec<Cell>)> {
    LESSONS
        .iter()
        .map(|lesson| (lesson, allowed(&lesson.id, game)))
        .find(|(_, cells)| !cells.is_empty())
}

fn allowed(id: &str, game: &Game) -> Vec<Cell> {
    let board = game.board();
    let us = game.to_move();
    let their_forks = forks(board, !us);
    let marks = cells(board, |cell| board.get(cell).is_some());
    let is_centre = |cell: Cell| (cell.row(), cell.col()) == (1, 1);
    let is_corner = |cell: Cell| cell.row() != 1 && cell.col() != 1;
    let free =
        |test: &dyn Fn(Cell) -> bool| cells(board, |cell| board.get(cell).is_none() && test(cell));
    match (id, &marks[..]) {
        ("finish", _) => wins(board, us),
        ("block", _) => wins(board, !us),
        ("fork", _) => forks(board, us),
        ("stop-fork", _) if their_forks.len() == 1 => their_forks,
        ("centre", &[opening]) if is_centre(opening) => free(&is_corner),
        ("corner", &[opening]) if is_corner(opening) => free(&is_centre),
        ("edge", [_]) => free(&is_centre),
        ("trap", _) if their_forks.len() > 1 => free(&|cell| {
            wins(&with(board, cell, us), us).iter().any(|block| !their_forks.contains(block))
        }),
        ("quiet", _) => [free(&is_centre), free(&is_corner), free(&|_| true)]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn cells(board: &Board, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
    board.rules().cells().filter(|&cell| test(cell)).collect()
}

fn with(board: &Board, cell: Cell, mark: Mark) -> Board {
    let mut board = board.clone();
    board.place(cell, mark);
    board
}

/// The cells on which `mark` would make a line.
pub(super) fn wins(board: &Board, mark: Mark) -> Vec<Cell> {
    cells(board, |cell| board.makes_line(cell, mark))
}

fn forks(board: &Board, mark: Mark) -> Vec<Cell> {
    cells(board, |cell| board.get(cell).is_none() && wins(&with(board, cell, mark), mark).len() > 1)
}
