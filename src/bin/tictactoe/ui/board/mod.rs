//! The board, at any size from one character a cell upward.
//!
//! Colour is never the only signal: the cursor has brackets, the last move has pointers, and the
//! winning line is struck through.

mod boards;
mod grid;
mod marks;
mod overlay;
mod pen;
mod raster;
mod signs;
mod strike;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::ultimate::board_of;
use tictactoe::variant::Game;
use tictactoe::{Cell, Outcome};

use crate::config::Keypad;
use crate::layout::BoardLayout;
use crate::theme::Tone;

use super::Look;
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
    /// The board of Ultimate whose digit has been typed.
    pub chosen_board: Option<usize>,
    pub overlay: Overlay,
    /// How much of the last mark, and of the strike, has been drawn, from 0 to 1.
    pub drawn: f32,
    pub struck: f32,
}

impl Widget for BoardView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let pen = &mut Pen { buf, look: self.look };
        let layout = self.layout;
        let last = self.game.moves().last().copied();
        let won = match self.game.outcome() {
            Some(Outcome::Win { line, .. }) => Some(line),
            _ => None,
        };
        let ultimate = self.game.as_ultimate();
        match ultimate {
            Some(game) => self.frames(pen, game),
            None => grid::draw(pen, layout, self.cursor),
        }
        for &(line, tone) in &self.overlay.lines {
            strike::thin(pen, layout, line, tone);
        }
        for cell in layout.variant.grid().cells() {
            let Some(mark) = self.game.get(cell) else {
                self.empty_cell(pen, cell);
                continue;
            };
            // Small marks have no room for a stroke across them, so they take its colour.
            let in_line = won.is_some_and(|line| line.contains(cell))
                && !marks::are_shapes(layout)
                && ultimate.is_none();
            let tone = if in_line { Tone::Line } else { mark.into() };
            marks::solid(
                pen,
                layout,
                cell,
                mark,
                tone,
                if last == Some(cell) { self.drawn } else { 1.0 },
            );
        }
        for &(line, tone) in
            self.overlay.lines.iter().filter(|_| layout.height() == 1 && !layout.scale.is_ruled)
        {
            strike::through_stones(pen, layout, line, tone);
        }
        if let Some(game) = ultimate {
            self.won_boards(pen, game);
        }
        match (won, last) {
            (Some(line), _) => strike::solid(
                pen,
                if ultimate.is_some() { layout.boards() } else { layout },
                line,
                self.struck,
            ),
            (None, Some(last))
                if ultimate.is_some_and(|game| game.winner_of(board_of(last)).is_some()) =>
            {
                let place = Cell::new(last.row() / 3, last.col() / 3).unwrap_or(last);
                signs::last_move(pen, layout.boards(), place, Tone::Accent);
            }
            (None, Some(last)) => {
                signs::last_move(pen, layout, last, (!self.game.to_move()).into());
            }
            (None, None) => {}
        }
        if let Some(cursor) = self.cursor {
            signs::cursor(pen, layout, cursor);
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

    fn empty_cell(&self, pen: &mut Pen, cell: Cell) {
        let layout = self.layout;
        let area = self.layout.cell(cell);
        let middle = layout.middle(cell);
        let is_large = marks::are_shapes(layout);
        let label = self.overlay.labels.iter().find(|label| label.cell == cell);
        let ghost = match label {
            Some(label) => label.ghost.filter(|_| is_large).map(|mark| (mark, label.tone)),
            None => (self.preview
                && self.cursor == Some(cell)
                && (is_large || self.game.as_row().is_some()))
            .then_some((self.game.to_move(), Tone::Grid)),
        };
        let mut y = middle.y;
        if let Some((mark, tone)) = ghost {
            marks::faint(pen, layout, cell, mark, tone);
            // The middle of a faint X is taken, but there is room between its legs.
            y = if mark == tictactoe::Mark::X { area.bottom() - 1 } else { y };
        }
        let has_room = label.is_none_or(|label| label.ghost.is_none() && area.height > 1)
            && (is_large || ghost.is_none());
        if let Some(game) = self.game.as_ultimate() {
            let (sign, tone) = self.spot_sign(game, cell);
            if ghost.is_none() && pen.get(middle.x, y) == ' ' {
                pen.centred(middle.x, y, &sign, tone);
            }
        } else if layout.variant.grid().has_spot_numbers() && has_room && !self.overlay.has_sequence
        {
            pen.centred(middle.x, y, &self.keypad.name(layout.variant, cell), Tone::Quiet);
            y += 1;
        } else if !layout.scale.is_ruled && pen.get(middle.x, y) == ' ' && ghost.is_none() {
            // In a cell of two rows, the middle is at the foot of the first.
            pen.put(middle.x, middle.y, if area.height == 2 { '.' } else { '·' }, Tone::Quiet);
        }
        if let Some(label) = label {
            let room = match area.width {
                // With no lines between the cells, the labels of neighbours would run together.
                3 if !layout.scale.is_ruled && self.overlay.has_sequence => 2,
                width @ ..9 => width.min(4),
                width => width,
            };
            pen.centred(middle.x, y, label.fitting(room), label.tone);
        }
    }
}
