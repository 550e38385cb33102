//! The board, at any size from one character a cell upward.
//!
//! Colour is never the only signal: the cursor has brackets, the last move has pointers, and the
//! winning line is struck through.

mod grid;
mod marks;
mod overlay;
mod pen;
mod raster;
mod row;
mod signs;
mod strike;
mod ultimate;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use tictactoe::variant::Game;
use tictactoe::{Cell, Line, Mark, Outcome};

use crate::games::{Grid, Keypad};
use crate::layout::BoardLayout;
use crate::theme::Tone;

use super::Look;
use overlay::Label;
pub use overlay::Overlay;
use pen::Pen;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub layout: BoardLayout,
    pub keypad: Keypad,
    pub look: Look,
    pub cursor: Option<Cell>,
    /// Whether a faint mark shows under the cursor.
    pub preview: bool,
    /// The small board whose digit has been typed.
    pub chosen_board: Option<usize>,
    pub overlay: Overlay,
    /// How much of the last mark, and of the strike, has been drawn, from 0 to 1.
    pub drawn: f32,
    pub struck: f32,
}

impl Widget for BoardView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let pen = &mut Pen { buf, look: self.look };
        match self.layout.grid {
            Grid::Numbered | Grid::Lettered => row::draw(&self, pen),
            Grid::Nested => ultimate::draw(&self, pen),
        }
        if let Some(cursor) = self.cursor {
            signs::cursor(pen, self.layout, cursor);
        }
    }
}

impl<'a> BoardView<'a> {
    /// The board as it stands, with nothing added.
    pub fn new(game: &'a Game, layout: BoardLayout, keypad: Keypad, look: Look) -> Self {
        Self {
            game,
            layout,
            keypad,
            look,
            cursor: None,
            preview: false,
            chosen_board: None,
            overlay: Overlay::default(),
            drawn: 1.0,
            struck: 1.0,
        }
    }

    fn last_move(&self) -> Option<Cell> {
        self.game.moves().last().copied()
    }

    fn winning_line(&self) -> Option<Line> {
        match self.game.outcome()? {
            Outcome::Win { line, .. } => Some(line),
            Outcome::Draw => None,
        }
    }

    /// The marks and the coach's lines. `tone` gives a mark its colour, and `empty` fills a cell with none.
    fn cells(
        &self,
        pen: &mut Pen,
        tone: impl Fn(Cell, Mark) -> Tone,
        empty: impl Fn(&mut Pen, Cell),
    ) {
        let layout = self.layout;
        for &(line, tone) in &self.overlay.lines {
            strike::thin(pen, layout, line, tone);
        }
        for cell in layout.variant.cells() {
            let drawn = if self.last_move() == Some(cell) { self.drawn } else { 1.0 };
            match self.game.get(cell) {
                Some(mark) => marks::solid(pen, layout, cell, mark, tone(cell, mark), drawn),
                None => empty(pen, cell),
            }
        }
        if layout.height() == 1 && !layout.scale.is_ruled {
            for &(line, tone) in &self.overlay.lines {
                strike::through_stones(pen, layout, line, tone);
            }
        }
    }

    fn label(&self, cell: Cell) -> Option<&Label> {
        self.overlay.labels.iter().find(|label| label.cell == cell)
    }

    /// Draws the faint mark of a label or of the cursor. Returns the row that it leaves for text.
    fn ghost(&self, pen: &mut Pen, cell: Cell, is_previewed: bool) -> Option<u16> {
        let (mark, tone) = match self.label(cell) {
            Some(label) if marks::are_shapes(self.layout) => (label.ghost?, label.tone),
            None if is_previewed && self.cursor == Some(cell) => (self.game.to_move(), Tone::Grid),
            _ => return None,
        };
        marks::faint(pen, self.layout, cell, mark, tone);
        // The middle of a faint X is taken, but there is room between its legs.
        Some(match mark {
            Mark::X => self.layout.cell(cell).bottom() - 1,
            Mark::O => self.layout.middle(cell).y,
        })
    }

    fn write_label(&self, pen: &mut Pen, cell: Cell, y: u16) {
        let Some(label) = self.label(cell) else { return };
        let room = match self.layout.cell(cell).width {
            // With no lines between the cells, the labels of neighbours would run together.
            3 if !self.layout.scale.is_ruled && self.overlay.has_sequence => 2,
            width @ ..9 => width.min(4),
            width => width,
        };
        pen.centred(self.layout.middle(cell).x, y, label.fitting(room), label.tone);
    }
}
