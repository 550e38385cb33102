//! The wrapper through which a screen is rendered.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::state::{Context, MARK_TIME, STRIKE_TIME};
use crate::theme::Tone;
use crate::widgets::{BoardView, Caption, GameLayout, Look, Players};

/// The widget that renders a screen of type `T`, with the shared state and style that it needs.
pub struct View<'a, T> {
    pub screen: &'a T,
    pub context: Context<'a>,
    pub look: Look,
}

impl<T> View<'_, T> {
    /// Draws the players, the difficulty and the running score around the current game's board.
    pub fn render_players(&self, layout: GameLayout, buf: &mut Buffer) {
        let Self { context, look, .. } = *self;
        Players {
            round: context.round(),
            name: context.roster().name_to_show(),
            remote: context.session().friend(),
            surround: layout.surround,
            look,
        }
        .render(buf.area, buf);
    }

    /// Draws the board and caption for the current move of a playback, with `status` as the
    /// caption's first line. Returns false, and draws nothing, if no playback is in progress.
    pub fn render_playback(&self, status: &str, layout: GameLayout, buf: &mut Buffer) -> bool {
        let Self { context, look, .. } = *self;
        let Some(playback) = context.playback() else { return false };
        let mut board = BoardView {
            drawn: context.animation(Some(playback.since), MARK_TIME),
            struck: context.animation(Some(playback.since), STRIKE_TIME),
            ..BoardView::new(&playback.frame.game, layout.board, context.settings().keypad, look)
        };
        board.overlay.numbers_taken_spots = true;
        board.render(layout.board.area, buf);
        let mut caption = Caption::new(look.span(status, Tone::Quiet), look);
        caption.note(&playback.frame.caption, Tone::Strong);
        caption.render(layout.caption, buf);
        true
    }
}
