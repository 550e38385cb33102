//! Turns, history and the end of the game.

use super::{Board, Cell, IllegalPosition, Line, Mark, Position, Rules};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A win for one side: the game ended with a completed line.
    Win {
        /// The winning side. Under misère that is the side that did not make the line.
        winner: Mark,
        /// The line that ended the game, at its full length.
        line: Line,
    },
    /// A drawn game: no move is left, and neither side has completed a line.
    Draw,
}

impl Outcome {
    /// Returns the winner, or `None` for a draw.
    #[must_use]
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Win { winner, .. } => Some(winner),
            Self::Draw => None,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// A move on a cell that already holds a mark.
    #[error("the spot is taken")]
    Taken,
    /// A move on a cell outside the board.
    #[error("the spot is off the board")]
    OffBoard,
    /// A move after the game has ended.
    #[error("the game is over")]
    GameOver,
    /// An Ultimate move outside the small board that the player was sent to. Holds the number of
    /// the required board, from 1 to 9.
    #[error("the move must be in board {0}")]
    SentTo(u8),
    /// An Ultimate move in a small board that is already won or full. Holds that board's number,
    /// from 1 to 9.
    #[error("board {0} is closed, so the move must be in an open one")]
    Closed(u8),
}

/// A k-in-a-row game on a single board: its marks, side to move, move history and outcome.
///
/// ```
/// use tictactoe::{Game, Mark, MoveError, Outcome};
/// let mut game = Game::default();
/// for spot in ["1", "4", "2", "5", "3"] {
///     game.play(game.rules().parse_cell(spot)?)?;
/// }
/// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Mark::X));
/// assert_eq!(game.play(game.rules().parse_cell("9")?), Err(MoveError::GameOver));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Games are equal, and hash alike, only if their moves came in the same order. To treat
/// transpositions as one, use their [`Position`].
///
/// ```
/// use std::collections::HashSet;
/// use tictactoe::{Game, Position};
/// let game = Game::default();
/// assert!(HashSet::from([game.clone()]).contains(&game));
/// assert!(HashSet::from([Position::from(&game)]).contains(&".........".parse()?));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    to_move: Mark,
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
}

/// The classic 3x3 game, with X to move first.
impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Mark::X)
    }
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        Self::of(&game.board, game.to_move)
    }
}

impl Game {
    /// Creates a game on an empty board, in which `opener` moves first.
    #[must_use]
    pub fn new(rules: Rules, opener: Mark) -> Self {
        Self { board: Board::with_rules(rules), to_move: opener, moves: Vec::new(), outcome: None }
    }

    /// Creates a game that starts from `position`, with no history. Fails if play under `rules`
    /// cannot reach the position.
    pub(crate) fn starting_at(position: &Position, rules: Rules) -> Result<Self, IllegalPosition> {
        let mut game = Self::new(rules, position.to_move());
        game.board = position.to_board(rules)?;
        game.outcome = game.outcome_with(game.board.line_of(!game.to_move));
        Ok(game)
    }

    /// Returns the board with its current marks.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the rules of this game.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// Returns the side to move, or in a finished game the side that would have moved next.
    #[must_use]
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// Returns the moves played since the starting position, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Returns how the game ended, or `None` while it is in progress.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns whether [`play`](Self::play) would accept `cell`.
    ///
    /// ```
    /// let mut game = tictactoe::Game::default();
    /// let centre = game.rules().parse_cell("5")?;
    /// assert!(game.is_legal(centre));
    /// game.play(centre)?;
    /// assert!(!game.is_legal(centre));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.check(cell).is_ok()
    }

    /// Returns the cells that [`play`](Self::play) accepts, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.rules().cells().filter(|&cell| self.is_legal(cell))
    }

    /// Plays a move: places the mark of the side to move on `cell`, and passes the turn.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        let mover = self.to_move;
        self.board.set(cell, Some(mover));
        self.moves.push(cell);
        self.to_move = !mover;
        self.outcome = self.outcome_with(self.board.line_through(cell, mover));
        Ok(())
    }

    /// Takes back the last move and returns it, or returns `None` if there is no move to undo.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.board.set(cell, None);
        self.to_move = !self.to_move;
        self.outcome = None;
        Some(cell)
    }

    /// Returns a copy of the game as it stood after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > count {
            game.undo();
        }
        game
    }

    /// Returns a game that starts from the current position, with no moves to undo.
    pub(crate) fn without_history(self) -> Self {
        let outcome = self.outcome_with(self.board.line_of(!self.to_move));
        Self { moves: Vec::new(), outcome, ..self }
    }

    /// Returns a copy of the game with `cell` played, or an unchanged copy if that move is illegal.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut game = self.clone();
        let _ = game.play(cell);
        game
    }

    fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            Err(MoveError::GameOver)
        } else if self.rules().cell(cell.row(), cell.col()).is_none() {
            Err(MoveError::OffBoard)
        } else if self.board.get(cell).is_some() {
            Err(MoveError::Taken)
        } else {
            Ok(())
        }
    }

    /// Returns the outcome, given the `line`, if any, of the side that moved last. `None` means
    /// that the game is still in progress.
    fn outcome_with(&self, line: Option<Line>) -> Option<Outcome> {
        let winner = self.board.winner_if_line_by(!self.to_move);
        line.map(|line| Outcome::Win { winner, line })
            .or_else(|| self.board.is_full().then_some(Outcome::Draw))
    }
}
