//! The caption: the status line and messages under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Widget};
use tictactoe::variant::{Game, Variant};

use super::Look;
use super::cursor::Cursor;
use crate::net::{PeerState, Remote};
use crate::text;
use crate::theme::{Glyphs, Tone};
use crate::words::Narrator;

/// The text under the board: a status line, with at most one note below it. A note that needs every
/// row replaces the status, unless the status is highlighted by a coloured band.
pub struct Caption {
    pub status: Line<'static>,
    /// The suggestion of what the player should do next, such as a lesson, in long and short
    /// wordings. It takes the caption's last row, if [`Caption::step_row`] finds room.
    pub next_step: Option<[String; 2]>,
    /// The description of how the next game will differ, in long and short wordings, shown above
    /// the suggestion of what to do next. When rows are scarce it has priority over that
    /// suggestion, and over any note under the status line but a warning.
    pub next_game: Option<[String; 2]>,
    band: Option<Band>,
    note: Option<Note>,
    look: Look,
}

/// A coloured band behind the status line, used to highlight events such as a result.
struct Band {
    tone: Tone,
    board: Rect,
}

struct Note {
    /// Alternative texts of the note under the status line, longest first. The first that fits is
    /// shown.
    wordings: Vec<String>,
    tone: Tone,
}

impl Caption {
    pub fn new(status: impl Into<Line<'static>>, look: Look) -> Self {
        Self {
            status: status.into(),
            next_step: None,
            next_game: None,
            band: None,
            note: None,
            look,
        }
    }

    /// Creates a caption whose status is `headline`, on a coloured band at least as wide as
    /// `board`.
    pub fn banded(headline: &str, tone: Tone, board: Rect, look: Look) -> Self {
        Self { band: Some(Band { tone, board }), ..Self::new(look.span(headline, tone), look) }
    }

    /// Returns the last row of the caption's `area`, for the suggestion of what to do next. Returns
    /// `None` if `area` is too short; `has_next_game` reserves one more row, for the line about the
    /// next game.
    pub fn step_row(area: Rect, has_next_game: bool) -> Option<Rect> {
        area.rows().next_back().filter(|_| area.height >= 3 + u16::from(has_next_game))
    }

    pub fn has_note(&self) -> bool {
        self.note.is_some()
    }

    /// Sets the note under the status. Does nothing if a note is already set, so callers add the
    /// most important one first.
    pub fn note(&mut self, note: impl Into<String>, tone: Tone) {
        self.fitting([note.into()], tone);
    }

    /// Sets the note from alternative `wordings`, of which the first that fits is shown. Does
    /// nothing if a note is already set.
    pub fn fitting(&mut self, wordings: impl Into<Vec<String>>, tone: Tone) {
        let wordings = wordings.into();
        if self.note.is_none() && !wordings.is_empty() {
            self.note = Some(Note { wordings, tone });
        }
    }

    /// Sets the note under the status line to the network peer's status, such as a lost connection.
    /// Does nothing if there is nothing to report, or a note is already set.
    pub fn add_peer_state(&mut self, remote: &Remote) {
        let tone = match remote.peer_state {
            PeerState::Gone(_) | PeerState::Away => Tone::Warning,
            PeerState::Connected if remote.peer_wants_rematch => Tone::Strong,
            PeerState::Connected | PeerState::Awaited => Tone::Text,
        };
        if let Some(status) = remote.status() {
            self.note(status, tone);
        }
    }

    fn note_lines(&self, width: u16, rows: u16) -> Vec<Line<'static>> {
        let Some(Note { wordings, tone }) = &self.note else { return Vec::new() };
        let Some(wording) = text::first_fitting(wordings, width.into(), rows.into()) else {
            return Vec::new();
        };
        self.look.palette.wrapped(wording, *tone, text::width_without_widow(wording, width.into()))
    }

    /// Draws the coloured band behind the status line on `row`. If `is_tall`, the band extends half
    /// a row above and below.
    fn render_band(&self, band: &Band, row: Rect, is_tall: bool, buf: &mut Buffer) {
        let overhang = (self.status.width() as u16 + 4).saturating_sub(band.board.width);
        let under_board = Rect { y: row.y, height: 1, ..band.board };
        let row = under_board.outer(Margin::new(overhang.div_ceil(2), 0)).intersection(row);
        let style = self.look.palette.style(band.tone);
        Block::new().style(style.reversed()).render(row, buf);
        if is_tall {
            for (y, half) in [(row.y - 1, "▄"), (row.y + 1, "▀")] {
                Line::styled(half.repeat(row.width.into()), style).render(Rect { y, ..row }, buf);
            }
        }
    }
}

impl Widget for Caption {
    fn render(mut self, mut area: Rect, buf: &mut Buffer) {
        let has_next_step = self.next_step.is_some() || self.next_game.is_some();
        let step_row = Self::step_row(area, self.next_game.is_some());
        let has_warning = self.note.as_ref().is_some_and(|note| note.tone == Tone::Warning);
        if let Some((wordings, row)) = self.next_step.take().zip(step_row) {
            area.height -= 1;
            self.look.next_step(wordings, area.width).render(row, buf);
        }
        if let Some(wordings) = self.next_game.take().filter(|_| area.height >= 3 || !has_warning) {
            area.height -= 1;
            self.look
                .fitting(wordings, area.width, Tone::Strong)
                .render(Rect { y: area.bottom(), height: 1, ..area }, buf);
        }
        let note = self.note_lines(area.width, area.height - 1);
        let spare = i32::from(area.height) - note.len() as i32 - 1;
        if spare < 0 && self.band.is_none() {
            return Text::from(note).centered().render(area, buf);
        }
        // Leave a blank row above the status line if there is one to spare.
        let padding = u16::from((area.height >= 4 || has_next_step) && spare >= 1);
        let row = Rect { y: area.y + padding, height: 1, ..area };
        let is_tall =
            self.band.is_some() && padding == 1 && spare >= 2 && self.look.glyphs != Glyphs::Ascii;
        if let Some(band) = &self.band {
            self.render_band(band, row, is_tall, buf);
        }
        self.status.centered().render(row, buf);
        let top = row.bottom() + u16::from(is_tall);
        Text::from(note)
            .centered()
            .render(Rect { y: top, height: area.bottom() - top, ..area }, buf);
    }
}

/// Returns the suffix of the status line that shows the cursor's cell, the cell name being typed,
/// or Ultimate's board in play. It is empty on 3x3, where cells show their numbers.
pub fn cursor_place(cursor: &Cursor, game: &Game, narrator: Narrator, look: Look) -> Line<'static> {
    match (game.variant(), &cursor.typed) {
        (Variant::Row(rules), _) if rules.has_spot_numbers() => Line::default(),
        (Variant::Row(_), Some(typed)) => {
            look.span("  Go to: ", Tone::Text) + look.span(format!("{typed:_<3}"), Tone::Accent)
        }
        (Variant::Row(_), None) => {
            look.span(format!("  cursor {:3}", narrator.name(cursor.cell)), Tone::Quiet).into()
        }
        (Variant::Ultimate, _) => {
            let chosen =
                cursor.chosen_board(game).map(|board| format!(", in {}", narrator.board(board)));
            look.span(chosen.unwrap_or_else(|| narrator.in_target_board(game)), Tone::Text).into()
        }
    }
}
