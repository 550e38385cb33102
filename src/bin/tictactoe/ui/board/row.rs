//! The board of a row game.

use crate::games::{self, Grid};
use crate::theme::Tone;

use super::pen::Pen;
use super::{BoardView, grid, marks, signs};

pub fn draw(view: &BoardView, pen: &mut Pen) {
    let layout = view.layout;
    let game_type = games::of(layout.variant);
    let is_numbered = layout.grid == Grid::Numbered;
    grid::lines(pen, layout);
    if !is_numbered {
        grid::coordinates(pen, layout, view.overlay.tip.or(view.cursor).or(view.last_move()));
    }
    for &(line, tone) in &view.overlay.tinted {
        // A tinted spot that is empty would look like advice.
        let is_shown = |&cell: &_| view.game.get(cell).is_some() || view.overlay.tip == Some(cell);
        for cell in line.cells().filter(is_shown) {
            grid::tint(pen, layout, cell, tone);
        }
    }
    for cell in layout.variant.cells() {
        let name = || game_type.cell_name(cell, view.keypad);
        if let Some(mark) = view.game.get(cell) {
            view.mark(pen, layout, cell, mark, view.last_move() == Some(cell));
            if is_numbered && view.overlay.numbers_taken_spots && marks::are_shapes(layout) {
                let area = layout.cell(cell);
                pen.text(area.x, area.y, &name(), Tone::Quiet);
            }
        } else if is_numbered && view.game.outcome().is_none() {
            view.empty_cell(pen, cell, &name(), Tone::Quiet);
        } else {
            view.empty_cell(pen, cell, if layout.scale.is_ruled() { "" } else { "·" }, Tone::Quiet);
        }
    }
    match (view.winning_line(), view.last_move()) {
        (Some(line), _) => view.strike(pen, layout, line),
        (None, Some(last)) => signs::last_move(pen, layout, last, (!view.game.to_move()).into()),
        (None, None) => {}
    }
}
