//! Wins, forks and symmetry: what can be seen without a search.

mod lines;
pub(crate) mod prospects;
mod symmetry;

use crate::board::{Board, Cell, Line, Mark, Rules};
use crate::ultimate;
use crate::variant::Game;

pub(crate) use lines::*;
pub use symmetry::Symmetry;

/// The empty cells on which `mark` would make a line, in reading order.
///
/// ```
/// use tictactoe::{Game, Mark, Rules, tactics};
/// let game = Game::from_position(&"XX./.O./...".parse()?, Rules::default())?;
/// assert_eq!(tactics::wins(game.board(), Mark::X), [game.rules().parse_cell("3")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn wins(board: &Board, mark: Mark) -> Vec<Cell> {
    board.rules().cells().filter(|&cell| board.makes_line(cell, mark)).collect()
}

/// The empty cells on which `mark` would make two threats at once, in reading order.
#[must_use]
pub fn forks(board: &Board, mark: Mark) -> Vec<Cell> {
    forks_with_lines(board, mark).into_iter().map(|fork| fork.cell).collect()
}

/// Whether the game goes on, though neither side can make a line any more.
#[must_use]
pub fn is_dead(game: &Game) -> bool {
    let can_win = |mark| match game {
        Game::Row(game) => live_lines(game.board(), mark).next().is_some(),
        Game::Ultimate(game) => has_line(|board| can_win_board(game, mark, board)),
    };
    game.outcome().is_none() && !Mark::ALL.into_iter().any(can_win)
}

fn can_win_board(game: &ultimate::Game, mark: Mark, board: usize) -> bool {
    let is_open =
        |spot| ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) != Some(!mark));
    game.winner_of(board).map_or_else(|| has_line(is_open), |winner| winner == mark)
}

/// Whether the places, from 1 to 9, that pass `test` hold three in a row.
fn has_line(test: impl Fn(usize) -> bool) -> bool {
    Rules::default()
        .lines()
        .any(|line: Line| line.cells().all(|cell| test(ultimate::spot_of(cell))))
}
