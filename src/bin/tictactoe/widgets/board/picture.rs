//! A non-interactive picture of a board, such as the one beside the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Block, Widget};
use tictactoe::variant::Game;

use super::{BoardLayout, BoardView, Gridlines, Scale};
use crate::config::Keypad;
use crate::theme::Tone;
use crate::widgets::Look;

/// The columns reserved on each side of the board, for its border and the last move's pointers.
const MARGIN: u16 = 1;

/// A widget that draws a game at the largest scale that fits, without coordinates. If no scale
/// fits, it shows the smallest, cropped around the last move.
pub struct BoardPicture<'a> {
    pub game: &'a Game,
    pub keypad: Keypad,
    pub look: Look,
}

impl Widget for BoardPicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { game, keypad, look } = self;
        let variant = game.variant();
        let fits = |&scale: &Scale| {
            let size = BoardLayout::size(variant, scale);
            let border = 2 * u16::from(scale.gridlines == Gridlines::Paper);
            size.width + 2 * MARGIN <= area.width && size.height + border <= area.height
        };
        let largest = Scale::all(variant, area.height).into_iter().find(fits);
        let scale = largest.unwrap_or(Scale::smallest(variant));
        let Size { width, height } = BoardLayout::size(variant, scale);

        // Place the board in an off-screen buffer with `area`'s size as padding on each side, so
        // that any window of that size can be copied from it.
        let origin = Position::new(area.width, area.height);
        let layout =
            BoardLayout { variant, scale, area: Rect::new(origin.x, origin.y, width, height) };
        let mut canvas =
            Buffer::empty(Rect::new(0, 0, width + 2 * origin.x, height + 2 * origin.y));
        Block::new().style(look.palette.style(Tone::Text)).render(canvas.area, &mut canvas);
        BoardView { has_coordinates: false, ..BoardView::new(game, layout, keypad, look) }
            .render(canvas.area, &mut canvas);
        let focus = layout.middle(game.moves().last().copied().unwrap_or(variant.centre()));
        let left = window_start(origin.x, width, area.width, focus.x);
        let top = window_start(origin.y, height, area.height, focus.y);
        for at in area.intersection(buf.area).positions() {
            buf[at] = canvas[(left + at.x - area.x, top + at.y - area.y)].clone();
        }
    }
}

/// Returns the start of a viewport of size `window` along one axis of a board that spans `length`
/// from `start`. It is centred on the board if that fits, or else as nearly on `focus` as the
/// board's edges allow.
fn window_start(start: u16, length: u16, window: u16, focus: u16) -> u16 {
    match length.checked_sub(window) {
        Some(excess) => (focus - window / 2).clamp(start, start + excess),
        None => start - (window - length) / 2,
    }
}
