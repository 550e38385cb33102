//! The layout of a dialog: a framed box for a list or a line of text, with a note under it.

use ratatui::layout::{Position, Rect, Size};

use super::centred;

/// The maximum width of the note under a dialog's box, in columns.
const NOTE_WIDTH: u16 = 72;
/// The maximum number of rows of a dialog's list that are visible at once.
const MAX_VISIBLE_ROWS: u16 = 15;
/// The rows reserved for the note under a dialog's box when the two are centred vertically.
const NOTE_HEIGHT: u16 = 6;

/// The screen areas of a dialog: a framed box, and a note under it.
#[derive(Clone, Copy, Debug)]
pub struct DialogLayout {
    /// The screen area of the dialog's box, including its border.
    pub frame: Rect,
    pub note: Rect,
}

impl DialogLayout {
    /// Lays out a dialog `width` columns wide on a screen of `size`, tall enough for as many of its
    /// `lines` as fit.
    pub fn new(size: Size, width: u16, lines: usize) -> Self {
        let room = size.height.saturating_sub(1);
        let most = room.saturating_sub(4).clamp(1, MAX_VISIBLE_ROWS);
        let height = (most.min(lines.try_into().unwrap_or(most)) + 2).min(room);
        let top = room.saturating_sub(height + NOTE_HEIGHT) / 2;
        let frame = centred(size, width, top, height);
        let gap = u16::from(room - frame.bottom() > NOTE_HEIGHT);
        let note = centred(size, NOTE_WIDTH, frame.bottom() + gap, room - frame.bottom() - gap);
        Self { frame, note }
    }

    /// Returns the index of the first visible line when line `chosen` is selected. The list scrolls
    /// by whole pages, so that a row does not move from under the mouse.
    pub fn first_listed(self, chosen: usize) -> usize {
        let height = usize::from(self.frame.height.saturating_sub(2)).max(1);
        chosen / height * height
    }

    pub fn line_at(self, at: Position, chosen: usize) -> Option<usize> {
        let inside = self.frame.inner(ratatui::layout::Margin::new(1, 1));
        inside.contains(at).then(|| self.first_listed(chosen) + usize::from(at.y - inside.y))
    }
}
