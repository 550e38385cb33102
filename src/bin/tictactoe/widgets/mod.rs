//! The building blocks of the screens: the board, caption, footer, text pages, layouts and key
//! bindings.
//!
//! Start with `game_layout`, which places the parts of a game screen, and `keymap`, which defines
//! every key. Drawing and mouse hit testing use the same layouts, so they always agree.

mod board;
mod caption;
mod cursor;
mod dialog_layout;
mod footer;
mod game_layout;
mod graph;
pub mod keyboards;
pub mod keymap;
mod notices;
mod page;
mod players;
mod review_layout;
mod scrollbar;
mod sheet;
mod text_field;

use std::ops::Range;

pub use board::{BoardLayout, BoardPicture, BoardView, Gridlines, Scale};
pub use caption::{Caption, cursor_place};
pub use cursor::Cursor;
pub use dialog_layout::DialogLayout;
pub use footer::footer;
pub use game_layout::{GameLayout, Surround};
pub use graph::{Bar, Graph};
pub use notices::{Banner, Copied, board_layout};
pub use page::Page;
pub use players::Players;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};
pub use review_layout::{ReviewLayout, Sidebar};
pub use scrollbar::scrollbar;
pub use sheet::{Sheet, SheetLayout};
pub use text_field::{AroundCursor, TextField};

use crate::text;
use crate::theme::{Glyphs, Palette, Tone};

/// The colours and glyphs to draw with.
#[derive(Clone, Copy)]
pub struct Look {
    pub palette: Palette,
    pub glyphs: Glyphs,
    pub has_colour: bool,
}

impl Look {
    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        self.palette.span(text, tone)
    }

    /// Returns a rounded border with `title` at the top, and the optional text `foot` at the
    /// bottom.
    pub fn frame(&self, title: &str, foot: Option<String>) -> Block<'static> {
        let foot = foot.map(|foot| format!(" {foot} ")).unwrap_or_default();
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.style(Tone::Grid))
            .title(self.centred(format!(" {title} "), Tone::Strong))
            .title_bottom(self.centred(foot, Tone::Strong))
    }

    /// Returns the first of `wordings` that fits `area` when wrapped, or else the last, centred.
    pub fn fitting_text(&self, wordings: &[String], tone: Tone, area: Rect) -> Text<'static> {
        let Some(wording) = text::first_fitting(wordings, area.width.into(), area.height.into())
        else {
            return Text::default();
        };
        Text::from(self.palette.wrapped(wording, tone, area.width.into())).centered()
    }

    /// Returns the centred line that suggests what the player should do next: the first of
    /// `wordings` if it fits `width` columns, or else the shorter second one.
    pub fn next_step(&self, wordings: [String; 2], width: u16) -> Line<'static> {
        self.fitting(wordings, width, Tone::Advice)
    }

    /// Returns a centred line with the `long` wording if that fits `width` columns, or else the
    /// `short` one.
    pub fn fitting(&self, [long, short]: [String; 2], width: u16, tone: Tone) -> Line<'static> {
        self.centred(if text::width(&long) <= width.into() { long } else { short }, tone)
    }

    pub fn centred(&self, text: impl Into<String>, tone: Tone) -> Line<'static> {
        Line::from(self.span(text, tone)).centered()
    }
}

/// Returns a rectangle up to `width` columns wide, centred horizontally on a screen of `size`.
pub fn centred(size: Size, width: u16, y: u16, height: u16) -> Rect {
    let width = width.min(size.width);
    Rect::new((size.width - width) / 2, y, width, height)
}

/// Returns the scroll offset nearest to `scroll` at which the lines `wanted` are visible, in a
/// viewport of `height` lines over `total` lines.
pub fn scroll_to(wanted: Range<usize>, scroll: usize, height: usize, total: usize) -> usize {
    let least = wanted.end.saturating_sub(height);
    let most = wanted.start.min(total.saturating_sub(height));
    // If the wanted lines do not all fit, show their start.
    scroll.max(least).min(most)
}
