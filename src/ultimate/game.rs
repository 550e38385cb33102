//! Turns, history and the end of the game.

use crate::board::{Cell, Mark, MoveError, Outcome, Rules};

use super::state::{Move, State, places};
use super::{board_of, cell_of, move_of};

/// A game of Ultimate. It prints as its moves, and reads back from them. `:o` at the end says that
/// O opened.
///
/// It also reads a grid: nine rows of nine, drawn or joined by `/`. A game that began from one prints
/// as one, with the side to move and any board that it is sent to, as in `:o3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Who is to move at `start`.
    opener: Mark,
    /// The empty grid, or one that was drawn.
    start: Box<State>,
    played: Vec<Cell>,
    /// How many of the moves gave the starting position, and so cannot be taken back.
    given: usize,
    state: State,
}

impl Game {
    /// An empty grid, in which `opener` may play anywhere.
    #[must_use]
    pub fn new(opener: Mark) -> Self {
        Self::from_state(State::START, opener)
    }

    pub(crate) fn from_state(start: State, opener: Mark) -> Self {
        Self { opener, start: Box::new(start), played: Vec::new(), given: 0, state: start }
    }

    /// The same position, with no moves to take back.
    pub(crate) fn without_history(self) -> Self {
        Self { given: self.played.len(), ..self }
    }

    /// Who opened, and every move since, unless the game began from a drawing.
    pub(crate) fn history_from_the_empty_grid(&self) -> Option<(Mark, &[Cell])> {
        (*self.start == State::START).then_some((self.opener, &self.played))
    }

    /// Whose turn it is, or in a finished game whose turn it would be.
    #[must_use]
    pub fn to_move(&self) -> Mark {
        if self.played.len().is_multiple_of(2) { self.opener } else { !self.opener }
    }

    /// The moves played since the starting position, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.played[self.given..]
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        let at = move_of(cell)?;
        self.owner(self.state.marks.map(|marks| marks[at.board()]), at.spot())
    }

    /// Who has won `board`, from 1 to 9.
    #[must_use]
    pub fn winner_of(&self, board: usize) -> Option<Mark> {
        self.owner(self.state.won, board.checked_sub(1).filter(|&board| board < 9)?)
    }

    /// Whether `board` is won or full.
    #[must_use]
    pub fn is_closed(&self, board: usize) -> bool {
        places(self.state.closed).any(|closed| closed + 1 == board)
    }

    /// The board in which the next move must be, if there is only one.
    #[must_use]
    pub fn forced_board(&self) -> Option<usize> {
        self.state
            .playable
            .is_power_of_two()
            .then(|| self.state.playable.trailing_zeros() as usize + 1)
    }

    /// How the game ended, or `None` while it goes on. A win's line is on the three by three boards.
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

    /// The cells that [`play`](Self::play) accepts, in numeric order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.state.moves().map(cell_of)
    }

    /// Places the mark of the side to move.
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
