//! The lines under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::theme::Tone;
use crate::util::text;

use super::Look;

/// A status, then each note that there is still room for. The first note is always shown, and
/// takes the status's line too if it must.
pub struct Caption {
    pub status: Line<'static>,
    notes: Vec<Note>,
    look: Look,
}

struct Note {
    /// Ways to say it, the fullest first.
    wordings: Vec<String>,
    tone: Tone,
}

impl Caption {
    pub fn new(status: impl Into<Line<'static>>, look: Look) -> Self {
        Self { status: status.into(), notes: Vec::new(), look }
    }

    pub fn note(&mut self, note: impl Into<String>, tone: Tone) {
        self.fitting([note.into()], tone);
    }

    /// Adds the first of `wordings` that fits on one line, or else the last.
    pub fn fitting(&mut self, wordings: impl Into<Vec<String>>, tone: Tone) {
        self.notes.push(Note { wordings: wordings.into(), tone });
    }
}

impl Widget for Caption {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut lines = vec![self.status];
        let width = usize::from(area.width);
        for (index, Note { wordings, tone }) in self.notes.iter().enumerate() {
            let fitting = wordings.iter().find(|wording| text::width(wording) <= width);
            let Some(note) = fitting.or(wordings.last()) else { continue };
            let wrapped = self.look.palette.wrapped(note, *tone, width);
            let fits = lines.len() + wrapped.len() <= area.height.into();
            if fits {
                lines.extend(wrapped);
            } else if index == 0 {
                lines = wrapped;
            }
        }
        Text::from(lines).centered().render(area, buf);
    }
}
