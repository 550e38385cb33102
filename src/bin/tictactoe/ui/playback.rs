//! A line of play, in place of a screen's own board and caption.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use crate::app::{MARK_TIME, Playback, STRIKE_TIME};
use crate::layout::GameLayout;
use crate::theme::Tone;

use super::View;
use super::board::BoardView;
use super::caption::Caption;

impl<T> View<'_, T> {
    /// Returns false, and draws nothing, if nothing is being played out.
    pub(super) fn render_playback(
        &self,
        playback: &Playback,
        status: &str,
        layout: GameLayout,
        buf: &mut Buffer,
    ) -> bool {
        let Some(frame) = playback.frame() else { return false };
        let mut board = BoardView {
            drawn: self.shared.animation(Some(playback.since), MARK_TIME),
            struck: self.shared.animation(Some(playback.since), STRIKE_TIME),
            ..BoardView::new(&frame.game, layout.board, self.shared.settings().keypad, self.look)
        };
        board.overlay.numbers_taken_spots = true;
        board.render(layout.board.area, buf);
        let mut caption = Caption::new(self.look.span(status, Tone::Quiet), self.look);
        caption.note(&frame.caption, Tone::Strong);
        caption.render(layout.caption, buf);
        true
    }
}
