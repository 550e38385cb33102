//! The board widget, at any size from one character per cell upward.
//!
//! Start with [`BoardView`], in this file, which calls `row` or `ultimate` to draw. `layout` holds
//! the geometry, `marks` draws X and O, and `overlay` holds the coach's annotations.
//!
//! Colour is never the only signal: the cursor has brackets, the last move has pointers, and the
//! winning line is struck through.

mod grid;
mod indicators;
mod layout;
mod marks;
mod overlay;
mod painter;
mod picture;
mod raster;
mod row;
mod strike;
mod ultimate;

pub use layout::{BoardLayout, Gridlines, Scale};
use overlay::Overlay;
use painter::Painter;
pub use picture::BoardPicture;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::ultimate::{board_of, spot_of};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, Mark, Outcome};

use super::Look;
use crate::config::Keypad;
use crate::theme::Tone;

/// A widget that draws a game's board, with its cursor, animations and the coach's annotations.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub layout: BoardLayout,
    pub keypad: Keypad,
    pub look: Look,
    pub cursor: Option<Cell>,
    /// Whether to mark the Ultimate board that a move at the cursor would send the opponent to.
    pub shows_target: bool,
    pub has_coordinates: bool,
    /// The Ultimate board that the player has selected by typing its digit, if any.
    pub chosen_board: Option<usize>,
    pub overlay: Overlay,
    /// The animation progress of the last mark, from 0 to 1.
    pub drawn: f32,
    /// The animation progress of the stroke through the winning line, from 0 to 1.
    pub struck: f32,
}

impl Widget for BoardView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let painter = &mut Painter { buf, look: self.look };
        match self.layout.variant {
            Variant::Row(_) => row::draw(&self, painter),
            Variant::Ultimate => ultimate::draw(&self, painter),
        }
        if self.overlay.numbers_moves {
            self.move_numbers(painter);
        }
        if let Some(cursor) = self.cursor {
            indicators::cursor(painter, self.layout, cursor, self.game.get(cursor).is_none());
        }
    }
}

impl<'a> BoardView<'a> {
    /// Creates a view of `game` with coordinates, and with no cursor, overlay or animation.
    pub fn new(game: &'a Game, layout: BoardLayout, keypad: Keypad, look: Look) -> Self {
        Self {
            game,
            layout,
            keypad,
            look,
            cursor: None,
            shows_target: false,
            has_coordinates: true,
            chosen_board: None,
            overlay: Overlay::default(),
            drawn: 1.0,
            struck: 1.0,
        }
    }

    /// Draws each move's number on its mark. Odd numbers belong to the first player, so the sides
    /// can still be told apart without colour.
    fn move_numbers(&self, painter: &mut Painter) {
        for (number, &cell) in (1..).zip(self.game.moves()) {
            let is_covered =
                self.game.as_ultimate().is_some_and(|game| game.is_closed(board_of(cell)));
            if let Some(mark) = self.game.get(cell).filter(|_| !is_covered) {
                marks::number(painter, self.layout, cell, mark, number);
            }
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

    /// Draws the `mark` in `cell`, animated if `is_new`. Once the game is won, marks outside the
    /// winning line are dimmed.
    fn mark(
        &self,
        painter: &mut Painter,
        layout: BoardLayout,
        cell: Cell,
        mark: Mark,
        is_new: bool,
    ) {
        match self.winning_line() {
            Some(line) if !line.contains(cell) || layout.variant == Variant::Ultimate => {
                marks::faded(painter, layout, cell, mark);
            }
            _ => marks::solid(painter, layout, cell, mark, if is_new { self.drawn } else { 1.0 }),
        }
    }

    /// Draws the stroke through the winning `line`, in the colour of the side that completed it.
    fn strike(&self, painter: &mut Painter, layout: BoardLayout, line: Line) {
        strike::draw(painter, layout, line, (!self.game.to_move()).into(), self.struck);
    }

    /// Draws an empty cell with the coach's annotation, if it has one, and its `placeholder` text
    /// (a spot number or a dot) in the colour `tone`. The annotation wins if both do not fit.
    fn empty_cell(&self, painter: &mut Painter, cell: Cell, placeholder: &str, tone: Tone) {
        let layout = self.layout;
        let area = layout.cell(cell);
        let middle = layout.middle(cell);
        let is_large = marks::are_shapes(layout);
        let label = self.overlay.labels.iter().find(|label| label.cell == cell);
        let mark = self.game.to_move();
        // Choose the row for the tip's spot number: the faint preview of an X covers the cell's
        // centre, so the number goes between its legs.
        let beside_faint_mark = if mark == Mark::X { area.bottom() - 1 } else { middle.y };
        if let Some((mark, number)) =
            self.overlay.continuation.as_ref().and_then(|continuation| continuation.at(cell))
        {
            marks::expected(painter, layout, cell, mark, number);
        } else if self.overlay.tip == Some(cell) {
            let name = if !layout.variant.has_lettered_cells() {
                self.keypad.translate(spot_of(cell)).to_string()
            } else if is_large {
                String::new()
            } else if area.width == 1 {
                "*".into()
            } else {
                "tip".into()
            };
            if is_large {
                marks::faint(painter, layout, cell, mark, Tone::Advice);
                painter.centred(middle.x, beside_faint_mark, &name, Tone::Advice);
            } else {
                painter.centred(
                    middle.x,
                    middle.y,
                    &format!("{name:*^0$}", area.width.min(3).into()),
                    Tone::Advice,
                );
            }
        } else if label.is_some_and(|label| label.is_guess)
            && placeholder.starts_with(char::is_numeric)
        {
            // For an unproven move, show the spot's number and `?`. Its rank among the suggestions
            // would be mistaken for a spot number.
            painter.centred(middle.x, middle.y, &format!("{placeholder}?"), Tone::Advice);
        } else if let Some(label) = label {
            let room = if area.width < 9 { area.width.min(4) } else { area.width };
            let has_both = area.height > 1 && placeholder.starts_with(char::is_numeric);
            if has_both {
                painter.centred(middle.x, middle.y, placeholder, tone);
            }
            painter.centred(
                middle.x,
                middle.y + u16::from(has_both),
                label.fitting(room),
                label.tone,
            );
        } else {
            let tone = if self.cursor == Some(cell) { Tone::Accent } else { tone };
            painter.centred(middle.x, middle.y, placeholder, tone);
        }
    }
}
