//! Tic-tac-toe on boards from 3x3 to 15x15.

mod board;

pub use board::{
    Board, Cell, CellError, Game, Line, Mark, MoveError, Outcome, Position, PositionError, Rules,
    RulesError,
};
