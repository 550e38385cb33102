//! [`Game`]: the turns, history and outcome of a game of Ultimate.

use crate::board::{Cell, Mark, MoveError, Outcome, Rules};

use super::state::{Move, State, places};
use super::{board_of, cell_of, move_of};

/// A game of Ultimate. It is displayed as its list of moves, and parses from the same. `:o` at the
/// end says that O opened.
///
/// A game also parses from a grid: nine rows of nine cells, drawn or joined by `/`. A game that
/// began from a grid is displayed as one, with the side to move and any board that it is sent to,
/// as in `:o3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The side that makes the first move from the game's initial state, `start`.
    opener: Mark,
    /// The position before any move was played, from which undo replays the game: the empty grid,
    /// or one parsed from a drawing.
    start: Box<State>,
    played: Vec<Cell>,
    /// The number of leading moves in the move list, `played`, that only set up the starting
    /// position. They are left out of the history and cannot be undone.
    setup_moves: usize,
    state: State,
}

impl Game {
    /// Creates a game on an empty grid, in which `opener` moves first and may play anywhere.
    #[must_use]
    pub fn new(opener: Mark) -> Self {
        Self::from_state(State::START, opener)
    }

    pub(crate) fn from_state(start: State, opener: Mark) -> Self {
        Self { opener, start: Box::new(start), played: Vec::new(), setup_moves: 0, state: start }
    }

    /// Returns the same position, with no moves to take back.
    pub(crate) fn without_history(self) -> Self {
        Self { setup_moves: self.played.len(), ..self }
    }

    /// Returns the side that opened and every move since the empty grid, or `None` if the game
    /// began from a drawn position.
    pub(crate) fn history_from_the_empty_grid(&self) -> Option<(Mark, &[Cell])> {
        (*self.start == State::START).then_some((self.opener, &self.played))
    }

    /// Returns the side to move, or in a finished game the side whose turn it would be.
    #[must_use]
    pub fn to_move(&self) -> Mark {
        if self.played.len().is_multiple_of(2) { self.opener } else { !self.opener }
    }

    /// Returns the moves played since the starting position, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.played[self.setup_moves..]
    }

    /// Returns the mark on `cell`, or `None` if it is empty or off the grid.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        let at = move_of(cell)?;
        self.owner(self.state.marks.map(|marks| marks[at.board()]), at.spot())
    }

    /// Returns the winner of the small `board`, numbered from 1 to 9, or `None` if it has none.
    #[must_use]
    pub fn winner_of(&self, board: usize) -> Option<Mark> {
        self.owner(self.state.won, board.checked_sub(1).filter(|&board| board < 9)?)
    }

    /// Returns whether the small `board`, numbered from 1 to 9, is won or full.
    #[must_use]
    pub fn is_closed(&self, board: usize) -> bool {
        places(self.state.closed).any(|closed| closed + 1 == board)
    }

    /// Returns the small board, from 1 to 9, in which the next move must be. Returns `None` if
    /// there is a choice of boards, or the game is over.
    #[must_use]
    pub fn forced_board(&self) -> Option<usize> {
        self.state
            .playable
            .is_power_of_two()
            .then(|| self.state.playable.trailing_zeros() as usize + 1)
    }

    /// Returns how the game ended, or `None` while it goes on. The cells of a winning line stand
    /// for small boards, on a 3x3 grid.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.state.playable != 0 {
            return None;
        }
        let winner = !self.to_move();
        let is_won =
            |board: Cell| self.winner_of(3 * board.row() + board.col() + 1) == Some(winner);
        let line = Rules::default().lines().find(|line| line.cells().all(is_won));
        Some(line.map_or(Outcome::Draw, |line| Outcome::Win { winner, line }))
    }

    /// Returns the cells that [`play`](Self::play) accepts, ordered by board and then by spot.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.state.moves().map(cell_of)
    }

    /// Plays a move: places the mark of the side to move on `cell`, and passes the turn.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let played = self.check(cell)?;
        self.state = self.state.after(played);
        self.played.push(cell);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the starting position.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.moves().last()?;
        self.played.pop();
        self.state = *self.start;
        for played in self.played.iter().copied().filter_map(move_of) {
            self.state = self.state.after(played);
        }
        Some(cell)
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    fn check(&self, cell: Cell) -> Result<Move, MoveError> {
        let played = move_of(cell).ok_or(MoveError::OffBoard)?;
        let board = board_of(cell);
        if self.state.playable == 0 {
            Err(MoveError::GameOver)
        } else if let Some(forced) = self.forced_board()
            && forced != board
        {
            Err(MoveError::SentTo(forced as u8))
        } else if self.is_closed(board) {
            Err(MoveError::Closed(board as u8))
        } else if self.get(cell).is_some() {
            Err(MoveError::Taken)
        } else {
            Ok(played)
        }
    }

    /// Returns the side that holds bit `place` (a spot or a small board, from 0 to 8), or `None` if
    /// neither does. `ours` is the bit set of the side to move, and `theirs` is its opponent's.
    fn owner(&self, [ours, theirs]: [u16; 2], place: usize) -> Option<Mark> {
        if ours >> place & 1 == 1 {
            Some(self.to_move())
        } else if theirs >> place & 1 == 1 {
            Some(!self.to_move())
        } else {
            None
        }
    }
}
