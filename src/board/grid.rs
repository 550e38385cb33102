//! Marks on a grid, with no notion of turns.

use std::fmt;

use super::line::DIRECTIONS;
use super::{Cell, Line, Mark, Rules};

/// A grid that takes any mark on any empty cell. [`Game`](crate::Game) adds the turns.
///
/// ```
/// let mut board = tictactoe::Board::new();
/// assert!(board.place_x(1, 1));
/// assert!(!board.place_o(1, 1));
/// assert!(!board.game_over());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    marks: Vec<Option<Mark>>,
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// Creates an empty 3x3 board.
    #[must_use]
    pub fn new() -> Self {
        Self::with_rules(Rules::default())
    }

    /// Creates an empty board for `rules`.
    #[must_use]
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules, marks: vec![None; rules.area()] }
    }

    /// Returns the board's size and win condition.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the mark on `cell`, or `None` if the cell is empty or off the board.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(self.rules.cell(cell.row(), cell.col())?)]
    }

    /// Returns whether a mark lies within two steps of `cell`, where a step may be diagonal.
    pub(crate) fn has_mark_near(&self, cell: Cell) -> bool {
        let around = |middle: usize| middle.saturating_sub(2)..=middle + 2;
        around(cell.row()).any(|row| {
            around(cell.col())
                .any(|col| Cell::new(row, col).and_then(|near| self.get(near)).is_some())
        })
    }

    /// Puts an X at `row` and `col`, both from 0.
    /// Returns false, and changes nothing, on a taken cell or off the board.
    pub fn place_x(&mut self, row: usize, col: usize) -> bool {
        Cell::new(row, col).is_some_and(|cell| self.place(cell, Mark::X))
    }

    /// Puts an O at `row` and `col`, both from 0.
    /// Returns false, and changes nothing, on a taken cell or off the board.
    pub fn place_o(&mut self, row: usize, col: usize) -> bool {
        Cell::new(row, col).is_some_and(|cell| self.place(cell, Mark::O))
    }

    /// Removes every mark, and keeps the rules.
    pub fn clear(&mut self) {
        self.marks.fill(None);
    }

    /// Returns whether X has won: X has a line, or under misère O has one.
    #[must_use]
    pub fn x_wins(&self) -> bool {
        self.line_of(self.winner_if_line_by(Mark::X)).is_some()
    }

    /// Returns whether O has won: O has a line, or under misère X has one.
    #[must_use]
    pub fn o_wins(&self) -> bool {
        self.line_of(self.winner_if_line_by(Mark::O)).is_some()
    }

    /// Returns whether a side has won or the board is full.
    #[must_use]
    pub fn game_over(&self) -> bool {
        self.x_wins() || self.o_wins() || self.is_full()
    }

    /// Puts `mark` on `cell`. Returns false, and changes nothing, on a taken cell or off the board.
    ///
    /// ```
    /// use tictactoe::{Board, Mark};
    /// let mut board = Board::new();
    /// let cell = board.rules().parse_cell("a1")?;
    /// assert!(board.place(cell, Mark::O) && !board.place(cell, Mark::X));
    /// # Ok::<(), tictactoe::CellError>(())
    /// ```
    pub fn place(&mut self, cell: Cell, mark: Mark) -> bool {
        let is_free = self.is_free(cell);
        if is_free {
            self.set(cell, Some(mark));
        }
        is_free
    }

    /// Returns whether `cell` is empty and placing `mark` there would complete a line.
    ///
    /// ```
    /// use tictactoe::{Game, Mark, Rules};
    /// let game = Game::from_position(&"XX./.O./...".parse()?, Rules::default())?;
    /// let cell = game.rules().parse_cell("3")?;
    /// assert!(game.board().makes_line(cell, Mark::X) && !game.board().makes_line(cell, Mark::O));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn makes_line(&self, cell: Cell, mark: Mark) -> bool {
        self.is_free(cell) && self.line_through(cell, mark).is_some()
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.rules.cell(cell.row(), cell.col()).is_some() && self.get(cell).is_none()
    }

    /// Overwrites `cell` with `mark`, or empties it for `None`. The cell must be on the board.
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[self.rules.index(cell)] = mark;
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.cells().zip(&self.marks).filter(|(_, mark)| mark.is_none()).map(|(cell, _)| cell)
    }

    pub(super) fn is_full(&self) -> bool {
        self.marks.iter().all(Option::is_some)
    }

    pub(super) fn winner_if_line_by(&self, maker: Mark) -> Mark {
        if self.rules.is_misere() { !maker } else { maker }
    }

    pub(super) fn line_of(&self, mark: Mark) -> Option<Line> {
        let mut own = self.rules.cells().filter(|&cell| self.get(cell) == Some(mark));
        own.find_map(|cell| self.line_through(cell, mark))
    }

    /// Returns the full run of `mark` through `cell`, counting `cell` as holding `mark` whatever is
    /// on it. Returns `None` if no such run reaches the win length.
    pub(crate) fn line_through(&self, cell: Cell, mark: Mark) -> Option<Line> {
        DIRECTIONS.into_iter().find_map(|step| {
            let run = |sign: isize| {
                (1..)
                    .map_while(move |count| self.rules.walk(cell, step, sign * count))
                    .take_while(|&next| self.get(next) == Some(mark))
            };
            let length = run(-1).count() + 1 + run(1).count();
            (length >= self.rules.win_length())
                .then(|| Line::new(run(-1).last().unwrap_or(cell), step, length))
        })
    }
}

/// Draws the grid in ASCII, with no spaces at the ends of lines and no final newline.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.rules.cols();
        for (row, marks) in self.marks.chunks(cols).enumerate() {
            if row > 0 {
                writeln!(f, "\n{}", "-".repeat(cols * 4 - 1))?;
            }
            let cells: Vec<_> =
                marks.iter().map(|mark| mark.map_or("   ".into(), |m| format!(" {m} "))).collect();
            f.write_str(cells.join("|").trim_end())?;
        }
        Ok(())
    }
}
