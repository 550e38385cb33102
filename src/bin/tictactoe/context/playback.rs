//! A line of play that is shown on the board, a frame at a time, in place of a screen's position.

use std::time::Duration;

use crate::widgets::keymap::{self, Binding, Intent};
use crate::words::playback::Frame;

/// A frame lasts long enough for a child to read its caption.
const LEAST_FRAME_TIME: Duration = Duration::from_millis(1800);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

#[derive(Clone)]
pub struct Playback {
    /// The frame on the screen.
    pub frame: Frame,
    /// When that frame appeared.
    pub since: Duration,
    pub pass_through: PassThrough,
    later: std::vec::IntoIter<Frame>,
}

/// Which keys act as usual, as well as ending a playback.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PassThrough {
    Quit,
    /// And those that place a mark.
    Moves,
    /// It started by itself, and must hold up no key.
    All,
}

impl Playback {
    /// Returns `None` if there are no `frames`.
    pub fn new(frames: Vec<Frame>, now: Duration, pass_through: PassThrough) -> Option<Self> {
        let mut later = frames.into_iter();
        Some(Self { frame: later.next()?, since: now, pass_through, later })
    }

    /// Returns when the next frame is due, where animations are on.
    pub fn due(&self) -> Duration {
        self.since + LEAST_FRAME_TIME.max(TIME_PER_LETTER * self.frame.caption.len() as u32)
    }

    /// Returns the playback at its next frame, or `None` after the last.
    pub fn advanced(mut self, now: Duration) -> Option<Self> {
        Some(Self { frame: self.later.next()?, since: now, ..self })
    }

    /// Returns whether a key with this `intent` acts on the screen as well.
    pub fn lets_act(&self, intent: Option<Intent>) -> bool {
        match intent {
            Some(Intent::Quit) => true,
            Some(Intent::Digit(_)) => self.pass_through != PassThrough::Quit,
            _ => self.pass_through == PassThrough::All,
        }
    }

    /// Returns the footer's entries. Without animations, each key shows the next frame.
    pub fn bindings(is_animated: bool) -> Vec<Binding> {
        if is_animated {
            vec![keymap::ANY_KEY.says("stop", 1), keymap::QUIT]
        } else {
            vec![keymap::ANY_KEY.says("next", 1), keymap::BACK.says("stop", 2), keymap::QUIT]
        }
    }
}
