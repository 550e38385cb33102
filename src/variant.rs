//! The row game and Ultimate behind one pair of types, for a program that plays both.

use crate::board::{self, Cell, CellError, Mark, MoveError, OptionError, Options, Outcome, Rules};
use crate::ultimate;

/// The kind of game: a row game with its rules, or Ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The k-in-a-row game on a single board, with these rules.
    Row(Rules),
    /// Ultimate tic-tac-toe, on nine small boards. See [`ultimate`].
    Ultimate,
}

/// The classic game: 3x3, three in a row.
impl Default for Variant {
    fn default() -> Self {
        Self::Row(Rules::default())
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self::Row(rules)
    }
}

impl Variant {
    /// Returns the rules of a row game, or `None` for Ultimate.
    #[must_use]
    pub fn as_row(self) -> Option<Rules> {
        match self {
            Self::Row(rules) => Some(rules),
            Self::Ultimate => None,
        }
    }

    /// Returns the width of the whole grid, in cells.
    #[must_use]
    pub fn cols(self) -> usize {
        match self {
            Self::Row(rules) => rules.cols(),
            Self::Ultimate => 9,
        }
    }

    /// Returns the height of the whole grid, in cells.
    #[must_use]
    pub fn rows(self) -> usize {
        match self {
            Self::Row(rules) => rules.rows(),
            Self::Ultimate => 9,
        }
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell::at(row, col)))
    }

    /// Returns whether making a line loses.
    #[must_use]
    pub fn is_misere(self) -> bool {
        match self {
            Self::Row(rules) => rules.is_misere(),
            Self::Ultimate => false,
        }
    }

    /// Returns the length of a line that ends the game: in marks, or for Ultimate in small boards.
    #[must_use]
    pub fn win_length(self) -> usize {
        match self {
            Self::Row(rules) => rules.win_length(),
            Self::Ultimate => 3,
        }
    }

    /// Returns whether the cells are named by the numbers 1 to 9, which is true only on 3x3.
    #[must_use]
    pub fn has_spot_numbers(self) -> bool {
        self.as_row().is_some_and(Rules::has_spot_numbers)
    }

    /// Returns whether the cells are named only by a letter and a number, such as `h8`.
    #[must_use]
    pub fn has_lettered_cells(self) -> bool {
        self.as_row().is_some_and(|rules| !rules.has_spot_numbers())
    }

    /// Returns the variant with the same board size, its default win length, and misère off.
    #[must_use]
    pub fn usual(self) -> Self {
        match self {
            Self::Row(rules) => Self::Row(rules.usual()),
            Self::Ultimate => Self::Ultimate,
        }
    }

    /// Returns the ways in which the rules differ from the defaults for this board.
    #[must_use]
    pub fn options(self) -> Options {
        match self {
            Self::Row(rules) => Options {
                win_length: Some(rules.win_length())
                    .filter(|&length| length != rules.usual().win_length()),
                misere: rules.is_misere(),
            },
            Self::Ultimate => Options::default(),
        }
    }

    /// Returns the variant with the same board and its win length and misère set from `options`.
    ///
    /// # Errors
    /// If the win length does not fit the board, or Ultimate is given any option.
    pub fn with_options(self, options: Options) -> Result<Self, OptionError> {
        match self {
            Self::Row(rules) => {
                let length = options.win_length.unwrap_or(rules.usual().win_length());
                let fitted = rules
                    .with_win_length(length)
                    .map_err(|_| OptionError::WinLength(length, rules))?;
                Ok(Self::Row(fitted.with_misere(options.misere)))
            }
            Self::Ultimate if options.misere => Err(OptionError::UltimateMisere),
            Self::Ultimate if options.win_length.is_some() => Err(OptionError::UltimateWinLength),
            Self::Ultimate => Ok(Self::Ultimate),
        }
    }

    /// Returns the centre cell. If an even side gives several, returns the last in reading order.
    #[must_use]
    pub fn centre(self) -> Cell {
        Cell::at(self.rows() / 2, self.cols() / 2)
    }

    /// Returns the name that players see for `cell`, such as `5`, `h8` or in Ultimate `53`.
    #[must_use]
    pub fn cell_name(self, cell: Cell) -> String {
        match self {
            Self::Row(rules) => rules.cell_name(cell),
            Self::Ultimate => ultimate::cell_name(cell),
        }
    }
}

/// A row game or a game of Ultimate. It prints as a position that [`read`](Self::read) parses.
///
/// ```
/// use tictactoe::variant::{Game, Variant};
/// let mut game = Game::read("55 53", Variant::Ultimate)?;
/// game.play(game.parse_cell("5")?)?;
/// assert_eq!(game.to_string(), "55 53 35");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// A k-in-a-row game on a single board.
    Row(board::Game),
    /// A game of Ultimate tic-tac-toe, on nine small boards. See [`ultimate`].
    Ultimate(ultimate::Game),
}

/// Evaluates `$body` with `$game` bound to the row game or Ultimate game that `$either` wraps.
macro_rules! either {
    ($either:expr, $game:ident => $body:expr) => {
        match $either {
            Game::Row($game) => $body,
            Game::Ultimate($game) => $body,
        }
    };
}

/// The classic 3x3 game, with X to move first.
impl Default for Game {
    fn default() -> Self {
        board::Game::default().into()
    }
}

impl From<board::Game> for Game {
    fn from(game: board::Game) -> Self {
        Self::Row(game)
    }
}

impl From<ultimate::Game> for Game {
    fn from(game: ultimate::Game) -> Self {
        Self::Ultimate(game)
    }
}

impl Game {
    /// Creates a game on an empty board, in which `opener` moves first.
    #[must_use]
    pub fn new(variant: Variant, opener: Mark) -> Self {
        match variant {
            Variant::Row(rules) => board::Game::new(rules, opener).into(),
            Variant::Ultimate => ultimate::Game::new(opener).into(),
        }
    }

    /// Returns the variant being played, including its rules.
    #[must_use]
    pub fn variant(&self) -> Variant {
        match self {
            Self::Row(game) => Variant::Row(game.rules()),
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// Returns the inner row game, or `None` for Ultimate.
    #[must_use]
    pub fn as_row(&self) -> Option<&board::Game> {
        if let Self::Row(game) = self { Some(game) } else { None }
    }

    /// Returns the inner Ultimate game, or `None` for a row game.
    #[must_use]
    pub fn as_ultimate(&self) -> Option<&ultimate::Game> {
        if let Self::Ultimate(game) = self { Some(game) } else { None }
    }

    /// Returns the mark on `cell`, or `None` if the cell is empty or off the board.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        match self {
            Self::Row(game) => game.board().get(cell),
            Self::Ultimate(game) => game.get(cell),
        }
    }

    /// Returns the small board, from 1 to 9, in which Ultimate's next move must be played. Returns
    /// `None` if no board is forced, as in every row game.
    #[must_use]
    pub fn forced_board(&self) -> Option<usize> {
        self.as_ultimate()?.forced_board()
    }

    /// Returns the side to move, or in a finished game the side that would have moved next.
    #[must_use]
    pub fn to_move(&self) -> Mark {
        either!(self, game => game.to_move())
    }

    /// Returns the moves played since the starting position, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        either!(self, game => game.moves())
    }

    /// Returns how the game ended, or `None` while it is in progress.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    /// Returns the cells that [`play`](Self::play) accepts: in reading order for a row game, and by
    /// board and then spot for Ultimate.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<Cell> {
        either!(self, game => game.legal_moves().collect())
    }

    /// Parses a cell as people type it. In Ultimate the spot number alone is enough when the board
    /// is forced.
    ///
    /// # Errors
    /// If the text is not a cell of this board.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, CellError> {
        match self {
            Self::Row(game) => game.rules().parse_cell(text),
            Self::Ultimate(game) => ultimate::parse_cell(text, game.forced_board()),
        }
    }

    /// Plays a move: places the mark of the side to move on `cell`, and passes the turn.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        either!(self, game => game.play(cell))
    }

    /// Takes back the last move and returns it, or returns `None` if there is no move to undo.
    pub fn undo(&mut self) -> Option<Cell> {
        either!(self, game => game.undo())
    }

    /// Returns a copy of the game as it stood after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves().len() > count {
            game.undo();
        }
        game
    }

    /// Returns a game that starts from the current position, with no moves to undo.
    pub(crate) fn without_history(self) -> Self {
        match self {
            Self::Row(game) => Self::Row(game.without_history()),
            Self::Ultimate(game) => Self::Ultimate(game.without_history()),
        }
    }

    /// Returns a copy of the game with `cell` played, or an unchanged copy if that move is illegal.
    #[must_use]
    pub fn after(&self, cell: Cell) -> Self {
        let mut game = self.clone();
        let _ = game.play(cell);
        game
    }
}
