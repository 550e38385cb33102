//! The row game and Ultimate behind one pair of types, for a program that plays both.

use crate::board::{self, Cell, CellError, Mark, MoveError, OptionError, Options, Outcome, Rules};
use crate::ultimate;

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// So many in a row.
    Row(Rules),
    /// See [`ultimate`].
    Ultimate,
}

/// The classic game.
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
    /// The rules, for a row game.
    #[must_use]
    pub fn as_row(self) -> Option<Rules> {
        match self {
            Self::Row(rules) => Some(rules),
            Self::Ultimate => None,
        }
    }

    /// How many cells wide the game is drawn.
    #[must_use]
    pub fn cols(self) -> usize {
        match self {
            Self::Row(rules) => rules.cols(),
            Self::Ultimate => 9,
        }
    }

    /// How many cells high the game is drawn.
    #[must_use]
    pub fn rows(self) -> usize {
        match self {
            Self::Row(rules) => rules.rows(),
            Self::Ultimate => 9,
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell::at(row, col)))
    }

    /// Whether making a line loses.
    #[must_use]
    pub fn is_misere(self) -> bool {
        match self {
            Self::Row(rules) => rules.is_misere(),
            Self::Ultimate => false,
        }
    }

    /// How many in a row make a line: marks, or at Ultimate boards.
    #[must_use]
    pub fn win_length(self) -> usize {
        match self {
            Self::Row(rules) => rules.win_length(),
            Self::Ultimate => 3,
        }
    }

    /// Whether the cells go by the numbers 1 to 9, as they do on 3x3.
    #[must_use]
    pub fn has_spot_numbers(self) -> bool {
        self.as_row().is_some_and(Rules::has_spot_numbers)
    }

    /// Whether the cells go only by a letter and a number, such as `h8`.
    #[must_use]
    pub fn has_lettered_cells(self) -> bool {
        self.as_row().is_some_and(|rules| !rules.has_spot_numbers())
    }

    /// The same board, with its usual rules.
    #[must_use]
    pub fn usual(self) -> Self {
        match self {
            Self::Row(rules) => Self::Row(rules.usual()),
            Self::Ultimate => Self::Ultimate,
        }
    }

    /// How the rules differ from the usual ones.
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

    /// The same board under other options.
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

    /// The middle cell, or of several the last in reading order.
    #[must_use]
    pub fn centre(self) -> Cell {
        Cell::at(self.rows() / 2, self.cols() / 2)
    }

    /// What players call `cell`.
    #[must_use]
    pub fn cell_name(self, cell: Cell) -> String {
        match self {
            Self::Row(rules) => rules.cell_name(cell),
            Self::Ultimate => ultimate::cell_name(cell),
        }
    }
}

/// A game of either kind. It prints as a position that [`read`](Self::read) reads.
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
    /// So many in a row.
    Row(board::Game),
    /// See [`ultimate`].
    Ultimate(ultimate::Game),
}

/// The same expression for whichever game it is.
macro_rules! either {
    ($either:expr, $game:ident => $body:expr) => {
        match $either {
            Game::Row($game) => $body,
            Game::Ultimate($game) => $body,
        }
    };
}

/// The classic game, with X to open.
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
    /// A game on an empty board, in which `opener` moves first.
    #[must_use]
    pub fn new(variant: Variant, opener: Mark) -> Self {
        match variant {
            Variant::Row(rules) => board::Game::new(rules, opener).into(),
            Variant::Ultimate => ultimate::Game::new(opener).into(),
        }
    }

    /// Which game this is.
    #[must_use]
    pub fn variant(&self) -> Variant {
        match self {
            Self::Row(game) => Variant::Row(game.rules()),
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The game itself, if it is a row game.
    #[must_use]
    pub fn as_row(&self) -> Option<&board::Game> {
        if let Self::Row(game) = self { Some(game) } else { None }
    }

    /// The game itself, if it is Ultimate.
    #[must_use]
    pub fn as_ultimate(&self) -> Option<&ultimate::Game> {
        if let Self::Ultimate(game) = self { Some(game) } else { None }
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        match self {
            Self::Row(game) => game.board().get(cell),
            Self::Ultimate(game) => game.get(cell),
        }
    }

    /// The small board, from 1 to 9, in which the next move must be, if there is one.
    #[must_use]
    pub fn forced_board(&self) -> Option<usize> {
        self.as_ultimate()?.forced_board()
    }

    /// Whose turn it is, or in a finished game whose turn it would be.
    #[must_use]
    pub fn to_move(&self) -> Mark {
        either!(self, game => game.to_move())
    }

    /// The moves played since the start, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        either!(self, game => game.moves())
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    /// The cells that [`play`](Self::play) accepts, in the order in which players list them.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<Cell> {
        either!(self, game => game.legal_moves().collect())
    }

    /// Reads a cell as people type it. In Ultimate the spot alone will do where the board is forced.
    ///
    /// # Errors
    /// If the text is not a cell of this board.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, CellError> {
        match self {
            Self::Row(game) => game.rules().parse_cell(text),
            Self::Ultimate(game) => ultimate::parse_cell(text, game.forced_board()),
        }
    }

    /// Places the mark of the side to move.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        either!(self, game => game.play(cell))
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Cell> {
        either!(self, game => game.undo())
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves().len() > count {
            game.undo();
        }
        game
    }

    /// The same position, with no moves to take back.
    pub(crate) fn without_history(self) -> Self {
        match self {
            Self::Row(game) => Self::Row(game.without_history()),
            Self::Ultimate(game) => Self::Ultimate(game.without_history()),
        }
    }

    /// The game after `cell`, or as it is if that is not legal.
    #[must_use]
    pub fn after(&self, cell: Cell) -> Self {
        let mut game = self.clone();
        let _ = game.play(cell);
        game
    }
}
