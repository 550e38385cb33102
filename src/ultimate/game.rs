//! Turns, history and the end of the game.

use std::fmt;
use std::str::FromStr;

use crate::board::{Cell, Mark, MoveError, Outcome, PositionError, Rules};

use super::state::{Move, State, places};
use super::{board_of, cell_name, cell_of, move_of, parse_cell};

/// A game of Ultimate. It prints as its moves, and reads back from them. `:o` at the end says that
/// O opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opener: Mark,
    played: Vec<Cell>,
    /// How many of the moves gave the starting position, and so cannot be taken back.
    given: usize,
    state: State,
}

impl Game {
    /// An empty grid, in which `opener` may play anywhere.
    #[must_use]
    pub fn new(opener: Mark) -> Self {
        Self { opener, played: Vec::new(), given: 0, state: State::START }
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
        self.state = State::START;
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

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.played.iter().map(|&cell| cell_name(cell)).collect();
        write!(f, "{}{}", names.join(" "), if self.opener == Mark::O { ":o" } else { "" })
    }
}

impl FromStr for Game {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if text.len() > crate::board::MAX_TEXT {
            return Err(PositionError::TooLong);
        }
        let before_suffix = text.trim().strip_suffix(":o");
        let opener = if before_suffix.is_some() { Mark::O } else { Mark::X };
        let moves = before_suffix.unwrap_or(text);
        let mut game = Self::new(opener);
        for (number, name) in
            (1..).zip(moves.split([' ', ',', '\t', '\r', '\n']).filter(|name| !name.is_empty()))
        {
            let shown: String = name.chars().take(12).flat_map(char::escape_default).collect();
            let refused =
                |why: String| PositionError::Move(format!("move {number} is {shown}, but {why}"));
            let cell = parse_cell(name, None)
                .map_err(|_| refused("an Ultimate move is a board and a spot, as in 53".into()))?;
            game.play(cell).map_err(|error| refused(error.to_string()))?;
        }
        Ok(Self { given: game.played.len(), ..game })
    }
}
