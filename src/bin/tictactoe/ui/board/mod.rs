//! The board, at any size from one character a cell upward.
//!
//! Colour is never the only signal: the cursor has brackets, the last move has pointers, and the
//! winning line is struck through.

mod grid;
mod marks;
mod pen;
mod raster;
mod strike;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::coach::{Spot, Tip, Verdict};
use tictactoe::{Cell, Game, Line, Mark, Outcome};

use crate::config::Keypad;
use crate::layout::BoardLayout;
use crate::play::advice;
use crate::theme::Tone;

use super::Look;
use pen::Pen;

/// From this pitch a cell has room for a verdict in words.
pub const WORDS_FROM: u16 = 6;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub layout: BoardLayout,
    pub keypad: Keypad,
    pub look: Look,
    pub cursor: Option<Cell>,
    /// Whether a faint mark shows under the cursor.
    pub preview: bool,
    pub tip: Option<&'a Tip>,
    /// The spots to label, best first.
    pub spots: &'a [Spot],
    /// How much of the last mark, and of the strike, has been drawn, from 0 to 1.
    pub drawn: f32,
    pub struck: f32,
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
            tip: None,
            spots: &[],
            drawn: 1.0,
            struck: 1.0,
        }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let (pen, layout) = (&mut Pen { buf, look: self.look }, self.layout);
        let last = self.game.moves().last().copied();
        let won: Option<Line> = match self.game.outcome() {
            Some(Outcome::Win { line, .. }) => Some(line),
            _ => None,
        };
        grid::draw(pen, layout, self.cursor);
        for cell in layout.rules.cells() {
            let Some(mark) = self.game.board().get(cell) else {
                self.empty_cell(pen, layout, cell);
                continue;
            };
            // Small marks have no room for a stroke across them, so they take its colour.
            let in_line = won.is_some_and(|line| line.contains(cell)) && !marks::are_shapes(layout);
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
        if let Some(tip) = self.tip {
            for &line in &tip.lines {
                strike::dotted(pen, layout, line, tip.cell);
            }
        }
        match (won, last) {
            (Some(line), _) => strike::solid(pen, layout, line, self.struck),
            (None, Some(last)) => {
                marks::last_move(pen, layout, last, (!self.game.to_move()).into());
            }
            (None, None) => {}
        }
        if let Some(cursor) = self.cursor {
            marks::cursor(pen, layout, cursor);
        }
    }
}

impl BoardView<'_> {
    fn empty_cell(&self, pen: &mut Pen, layout: BoardLayout, cell: Cell) {
        let (middle, mover) = (layout.middle(cell), self.game.to_move());
        let advised = self.tip.is_some_and(|tip| tip.cell == cell);
        let label = match self.spots.iter().position(|spot| spot.cell == cell) {
            _ if advised && marks::are_shapes(layout) => None,
            _ if advised => Some((if layout.pitch > 2 { "tip" } else { "*" }.into(), Tone::Line)),
            rank => rank.map(|rank| label(self.spots[rank].verdict, rank, layout.pitch)),
        };
        let faint = label.is_none() && (advised || self.preview && self.cursor == Some(cell));
        if faint {
            marks::faint(pen, layout, cell, mover, if advised { Tone::Line } else { Tone::Grid });
        }
        let mut write = |y, text: &str, tone| {
            pen.text(middle.x - (text.len() as u16 - 1) / 2, y, text, tone);
        };
        let numbered = layout.rules.has_spot_numbers();
        // The middle of a faint X is taken, but there is room between its legs.
        let y = if faint && mover == Mark::X { layout.cell(cell).bottom() - 1 } else { middle.y };
        if faint && advised {
            write(y, "tip", Tone::Line);
        } else if numbered && (marks::are_shapes(layout) || !faint) {
            write(y, &self.keypad.name(layout.rules, cell), Tone::Quiet);
        }
        if let Some((text, tone)) = label {
            write(middle.y + u16::from(numbered && layout.pitch > 2), &text, tone);
        }
    }
}

/// A proven verdict, or for an unproven spot only its place among the guesses.
fn label(verdict: Verdict, rank: usize, pitch: u16) -> (String, Tone) {
    let (short, tone) = match verdict {
        Verdict::Win(moves) => (format!("W{moves}"), Tone::Line),
        Verdict::Draw => ("D".into(), Tone::Strong),
        Verdict::Loss(moves) => (format!("L{moves}"), Tone::Warning),
        Verdict::Unproven => (format!("{}?", rank + 1), Tone::Strong),
    };
    let text = match pitch {
        1 => short[..1].into(),
        WORDS_FROM.. if verdict != Verdict::Unproven => advice::verdict(verdict),
        _ => short,
    };
    (text, tone)
}
