//! A line of play that is being shown on the board, in place of a screen's own position.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::{MARK_TIME, STRIKE_TIME, Shared, View};
use crate::theme::Tone;
use crate::widgets::keymap::{Binding, Intent};
use crate::widgets::{BoardView, Caption, GameLayout, keymap};
use crate::words::playback::Frame;

/// A frame lasts long enough for a child to read its caption.
const LEAST_FRAME_TIME: Duration = Duration::from_millis(1800);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

#[derive(Clone, Default)]
pub struct Playback {
    /// The first is on the screen. With none, nothing is being shown.
    frames: VecDeque<Frame>,
    /// When it came.
    since: Duration,
    pub lets_through: LetThrough,
}

/// Which keys act as usual, as well as ending a playback.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LetThrough {
    #[default]
    Quit,
    /// And those that place a mark.
    Moves,
    /// It started by itself, and must hold up no key.
    All,
}

impl Playback {
    pub fn new(frames: Vec<Frame>, shared: &Shared) -> Self {
        Self { frames: frames.into(), since: shared.now, lets_through: LetThrough::Quit }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    /// When the next frame comes. Without animations it waits for a key.
    pub fn due(&self, shared: &Shared) -> Option<Duration> {
        let frame = self.frame().filter(|_| shared.settings().animations)?;
        Some(self.since + LEAST_FRAME_TIME.max(TIME_PER_LETTER * frame.caption.len() as u32))
    }

    pub fn step(&mut self, shared: &Shared) {
        self.frames.pop_front();
        self.since = shared.now;
    }

    /// When it next needs drawing.
    pub fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        shared.next_frame(Some(self.since), STRIKE_TIME).or(self.due(shared))
    }

    /// Takes a key, which ends it, or without animations steps through it. Returns whether the key
    /// is to act as well.
    pub fn on_key(&mut self, intent: Option<Intent>, shared: &Shared) -> bool {
        let acts = match intent {
            Some(Intent::Quit) => true,
            Some(Intent::Digit(_) | Intent::Place(_)) => self.lets_through != LetThrough::Quit,
            _ => self.lets_through == LetThrough::All,
        };
        if acts || shared.settings().animations || intent == Some(Intent::Back) {
            self.frames.clear();
        } else {
            self.step(shared);
        }
        acts
    }

    /// For the footer.
    pub fn bindings(shared: &Shared) -> Vec<Binding> {
        if shared.settings().animations {
            vec![keymap::ANY_KEY.says("stop", 1), keymap::QUIT]
        } else {
            vec![keymap::ANY_KEY.says("next", 1), keymap::BACK.says("stop", 2), keymap::QUIT]
        }
    }
}

impl<T> View<'_, T> {
    /// Returns false, and draws nothing, if nothing is being played out.
    pub fn render_playback(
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
