//! Wins, threats, forks and symmetry: what can be seen without a search.
//!
//! Start with `lines.rs`, which finds the lines that are one or two marks from complete.
//! `threats.rs` lists the threats on the board, `prospects.rs` classifies the attack that each move
//! would make, and `symmetry.rs` rotates and reflects boards.

mod lines;
pub(crate) mod prospects;
mod symmetry;
pub(crate) mod threats;

use crate::board::{Board, Cell, Mark};
use crate::ultimate::state::{ALL, State, has_line};
use crate::variant::Game;

pub(crate) use lines::{
    forcing_moves, forks_with_lines, gaps, leaves_no_fork, live_lines, wins_with_lines,
};
pub(crate) use symmetry::Symmetries;
pub use symmetry::Symmetry;

/// Returns the empty cells on which `mark` would complete a line, in reading order.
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

/// Returns the empty cells on which `mark` would make two threats at once, in reading order.
#[must_use]
pub fn forks(board: &Board, mark: Mark) -> Vec<Cell> {
    forks_with_lines(board, mark).into_iter().map(|fork| fork.cell).collect()
}

/// Returns whether the game is unfinished although neither side can complete a line any more.
#[must_use]
pub fn is_dead(game: &Game) -> bool {
    let can_win = |mark| match game {
        Game::Row(game) => live_lines(game.board(), mark).next().is_some(),
        Game::Ultimate(game) => can_win_boards(game.state(), usize::from(mark != game.to_move())),
    };
    game.outcome().is_none() && !Mark::ALL.into_iter().any(can_win)
}

/// Returns whether some line of three small boards has only boards that `side` has won or still has
/// room to win. `side` is 0 for the side to move, and 1 for its opponent.
fn can_win_boards(state: &State, side: usize) -> bool {
    let mut boards = state.won[side];
    for (board, theirs) in state.marks[1 - side].into_iter().enumerate() {
        boards |= u16::from(has_line(ALL & !theirs)) << board;
    }
    has_line(boards & !state.won[1 - side])
}
