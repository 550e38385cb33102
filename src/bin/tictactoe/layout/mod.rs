//! Where things lie at a given size. Drawing and the mouse both ask here, so they always agree.

mod board;
mod footer;
mod game;
mod menu;
mod open;
mod review;
mod sheet;

use std::ops::Range;

use ratatui::layout::{Rect, Size};

pub use board::{BoardLayout, Ruling, Scale};
pub use footer::footer;
pub use game::{GameLayout, PANEL_HEIGHT, Surround};
pub use menu::{MenuLayout, MenuLine};
pub use open::OpenLayout;
pub use review::{ReviewLayout, Sidebar};
pub use sheet::SheetLayout;

/// A rectangle of up to `width` columns, centred on the screen.
fn centred(size: Size, width: u16, y: u16, height: u16) -> Rect {
    let width = width.min(size.width);
    Rect::new((size.width - width) / 2, y, width, height)
}

/// The least change to `scroll` that puts the lines `wanted` in a window of `height` onto `total`.
pub fn scroll_to(wanted: Range<usize>, scroll: usize, height: usize, total: usize) -> usize {
    let least = wanted.end.saturating_sub(height);
    let most = wanted.start.min(total.saturating_sub(height));
    // Where the lines do not all fit, their start wins.
    scroll.max(least).min(most)
}
