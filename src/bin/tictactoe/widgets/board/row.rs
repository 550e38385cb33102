//! Draws the board of an n-in-a-row game, which is any variant but Ultimate.

use super::painter::Painter;
use super::{BoardView, grid, indicators, marks};
use crate::theme::Tone;

pub fn draw(view: &BoardView, painter: &mut Painter) {
    let layout = view.layout;

    let is_numbered = layout.variant.has_spot_numbers();
    grid::lines(painter, layout);
    if !is_numbered && view.has_coordinates {
        grid::coordinates(painter, layout, view.overlay.tip.or(view.cursor).or(view.last_move()));
    }
    for &(line, tone) in &view.overlay.tinted {
        // Highlight only the line's occupied cells and the advised one, because a highlight on
        // another empty cell would look like advice.
        let is_shown = |&cell: &_| view.game.get(cell).is_some() || view.overlay.tip == Some(cell);
        for cell in line.cells().filter(is_shown) {
            grid::tint(painter, layout, cell, tone);
        }
    }
    for cell in layout.variant.cells() {
        let name = || view.keypad.cell_name(layout.variant, cell);
        if let Some(mark) = view.game.get(cell) {
            view.mark(painter, layout, cell, mark, view.last_move() == Some(cell));
            if is_numbered && view.overlay.numbers_taken_spots && marks::are_shapes(layout) {
                let area = layout.cell(cell);
                painter.text(area.x, area.y, &name(), Tone::Quiet);
            }
        } else if is_numbered && view.game.outcome().is_none() {
            view.empty_cell(painter, cell, &name(), Tone::Quiet);
        } else {
            view.empty_cell(
                painter,
                cell,
                if layout.scale.is_ruled() { "" } else { "·" },
                Tone::Quiet,
            );
        }
    }
    match (view.winning_line(), view.last_move()) {
        (Some(line), _) => view.strike(painter, layout, line),
        (None, Some(last)) => {
            indicators::last_move(painter, layout, last, (!view.game.to_move()).into());
        }
        (None, None) => {}
    }
}
