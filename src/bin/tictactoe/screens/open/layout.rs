//! Where the box and its note lie.

use ratatui::layout::{Position, Rect, Size};

use crate::widgets::centred;

const WIDTH: u16 = 72;
const MOST_LISTED: u16 = 15;
const NOTE_HEIGHT: u16 = 6;

#[derive(Clone, Copy, Debug)]
pub struct OpenLayout {
    /// With its frame.
    pub frame: Rect,
    pub note: Rect,
}

impl OpenLayout {
    /// For a box of `lines`, of which it shows as many as fit.
    pub fn new(size: Size, lines: usize) -> Self {
        let room = size.height.saturating_sub(1);
        let most = room.saturating_sub(4).clamp(1, MOST_LISTED);
        let height = (most.min(lines.try_into().unwrap_or(most)) + 2).min(room);
        let top = room.saturating_sub(height + NOTE_HEIGHT) / 2;
        let frame = centred(size, WIDTH, top, height);
        let gap = u16::from(room - frame.bottom() > NOTE_HEIGHT);
        let note = centred(size, WIDTH, frame.bottom() + gap, room - frame.bottom() - gap);
        Self { frame, note }
    }

    /// The line at the top of the box. The list turns by pages, so a row stays under the mouse.
    pub fn first_listed(self, chosen: usize) -> usize {
        let height = usize::from(self.frame.height.saturating_sub(2)).max(1);
        chosen / height * height
    }

    pub fn line_at(self, at: Position, chosen: usize) -> Option<usize> {
        let inside = self.frame.inner(ratatui::layout::Margin::new(1, 1));
        inside.contains(at).then(|| self.first_listed(chosen) + usize::from(at.y - inside.y))
    }
}
