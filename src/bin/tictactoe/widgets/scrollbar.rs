//! The vertical scrollbar of a page or list.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use crate::theme::Tone;

use super::Look;

/// Draws a scrollbar in the last column of `area`, for `total` lines of which `first` is the top
/// visible one. Draws nothing if all the lines fit.
pub fn scrollbar(area: Rect, first: usize, total: usize, look: Look, buf: &mut Buffer) {
    let height = usize::from(area.height);
    let area = area.intersection(buf.area);
    if total > height && !area.is_empty() {
        let mut state =
            ScrollbarState::new(total - height + 1).viewport_content_length(height).position(first);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(Some("▴"))
            .end_symbol(Some("▾"))
            .track_symbol(Some("│"))
            .style(look.palette.style(Tone::Quiet))
            .render(area, buf, &mut state);
    }
}
