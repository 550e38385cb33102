//! The board of a row game.

use tictactoe::{Cell, Mark};

use crate::games::{self, Grid};
use crate::theme::Tone;

use super::pen::Pen;
use super::{BoardView, grid, marks, signs, strike};

pub fn draw(view: &BoardView, pen: &mut Pen) {
    let layout = view.layout;
    let won = view.winning_line();
    // Small marks have no room for a stroke across them, so they take its colour.
    let tone = |cell, mark: Mark| match won {
        Some(line) if line.contains(cell) && !marks::are_shapes(layout) => Tone::Line,
        _ => mark.into(),
    };
    grid::draw(pen, layout, view.cursor);
    view.cells(pen, tone, |pen, cell| empty_cell(view, pen, cell));
    if let Some(line) = won {
        strike::solid(pen, layout, line, view.struck);
    } else if let Some(last) = view.last_move() {
        signs::last_move(pen, layout, last, (!view.game.to_move()).into());
    }
}

fn empty_cell(view: &BoardView, pen: &mut Pen, cell: Cell) {
    let layout = view.layout;
    let middle = layout.middle(cell);
    let ghost = view.ghost(pen, cell, view.preview);
    let mut y = ghost.unwrap_or(middle.y);
    let has_room =
        view.label(cell).is_none_or(|label| label.ghost.is_none() && layout.height() > 1)
            && (marks::are_shapes(layout) || ghost.is_none());
    if layout.grid == Grid::Numbered && has_room && !view.overlay.has_sequence {
        pen.centred(
            middle.x,
            y,
            &games::of(layout.variant).cell_name(cell, view.keypad),
            Tone::Quiet,
        );
        y += 1;
    } else if !layout.scale.is_ruled && pen.get(middle.x, y) == ' ' && ghost.is_none() {
        // In a cell of two rows, the middle is at the foot of the first.
        pen.put(middle.x, middle.y, if layout.height() == 2 { '.' } else { '·' }, Tone::Quiet);
    }
    view.write_label(pen, cell, y);
}
