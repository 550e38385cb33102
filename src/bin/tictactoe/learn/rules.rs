//! The moves that each 3x3 lesson's rule allows. They are used to find the lesson that would have
//! prevented a mistake, and by a unit test to prove that a player who follows the rules never
//! loses.

use serde::Deserialize;
use tictactoe::tactics::{forks, wins};
use tictactoe::{Board, Cell, Game, Mark};

use super::course::Drill;
use super::{LESSONS, Lesson};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ClassicRule {
    Finish,
    Block,
    Fork,
    StopFork,
    Centre,
    Corner,
    Edge,
    Trap,
    Quiet,
}

/// Returns the first lesson whose rule applies to `game`, with every move that the rule allows.
pub(super) fn first_to_apply(game: &Game) -> Option<(&'static Lesson, Vec<Cell>)> {
    for lesson in LESSONS.iter() {
        if let Drill::Classic(rule) = lesson.drill {
            let cells = allowed(rule, game);
            if !cells.is_empty() {
                return Some((lesson, cells));
            }
        }
    }
    None
}

fn allowed(rule: ClassicRule, game: &Game) -> Vec<Cell> {
    let board = game.board();
    let us = game.to_move();
    let their_forks = forks(board, !us);
    let marks = cells(board, |cell| board.get(cell).is_some());
    let is_centre = |cell: Cell| (cell.row(), cell.col()) == (1, 1);
    let is_corner = |cell: Cell| cell.row() != 1 && cell.col() != 1;
    let free =
        |test: &dyn Fn(Cell) -> bool| cells(board, |cell| board.get(cell).is_none() && test(cell));
    match (rule, &marks[..]) {
        (ClassicRule::Finish, _) => wins(board, us),
        (ClassicRule::Block, _) => wins(board, !us),
        (ClassicRule::Fork, _) => forks(board, us),
        (ClassicRule::StopFork, _) if their_forks.len() == 1 => their_forks,
        (ClassicRule::Centre, &[opening]) if is_centre(opening) => free(&is_corner),
        (ClassicRule::Corner, &[opening]) if is_corner(opening) => free(&is_centre),
        (ClassicRule::Edge, [_]) => free(&is_centre),
        (ClassicRule::Trap, _) if their_forks.len() > 1 => free(&|cell| {
            wins(&with_mark(board, cell, us), us).iter().any(|block| !their_forks.contains(block))
        }),
        (ClassicRule::Quiet, _) => [free(&is_centre), free(&is_corner), free(&|_| true)]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn cells(board: &Board, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
    board.rules().cells().filter(|&cell| test(cell)).collect()
}

fn with_mark(board: &Board, cell: Cell, mark: Mark) -> Board {
    let mut board = board.clone();
    board.place(cell, mark);
    board
}
