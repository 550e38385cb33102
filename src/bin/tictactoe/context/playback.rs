//! Playback of a sequence of moves on the board, one frame at a time, in place of the screen's own
//! position.

use std::time::Duration;

use crate::widgets::keymap::{self, Binding, Intent};
use crate::words::playback::Frame;

/// The minimum time for which a frame is shown, so that a child can read its caption.
const MIN_FRAME_TIME: Duration = Duration::from_millis(1800);
/// The reading time allowed for each byte of a frame's caption.
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

/// A playback in progress: the current frame and those still to come.
#[derive(Clone)]
pub struct Playback {
    /// The frame being shown.
    pub frame: Frame,
    /// The time at which the current frame appeared, measured from program start.
    pub since: Duration,
    pub pass_through: PassThrough,
    later: std::vec::IntoIter<Frame>,
}

/// The keys that, during a playback, both end it and perform their normal action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PassThrough {
    /// Of all inputs, only the quit key reaches the screen.
    Quit,
    /// The quit key, and the digits and clicks that place a mark.
    Moves,
    /// Every key. Used for a playback that starts automatically, which must not swallow input.
    All,
}

impl Playback {
    /// Creates a playback that shows the first of `frames` at `now`, or returns `None` if `frames`
    /// is empty.
    pub fn new(frames: Vec<Frame>, now: Duration, pass_through: PassThrough) -> Option<Self> {
        let mut later = frames.into_iter();
        Some(Self { frame: later.next()?, since: now, pass_through, later })
    }

    /// Returns the time at which to show the next frame when animations are on.
    pub fn due(&self) -> Duration {
        self.since + MIN_FRAME_TIME.max(TIME_PER_LETTER * self.frame.caption.len() as u32)
    }

    /// Returns the playback advanced by one frame, or `None` if it was on its last frame.
    pub fn advanced(mut self, now: Duration) -> Option<Self> {
        Some(Self { frame: self.later.next()?, since: now, ..self })
    }

    /// Returns whether a key with this `intent` also performs its normal action on the screen.
    /// `intent` is `None` for an unbound key.
    pub fn passes_through(&self, intent: Option<Intent>) -> bool {
        match intent {
            Some(Intent::Quit) => true,
            Some(Intent::Digit(_)) => self.pass_through != PassThrough::Quit,
            _ => self.pass_through == PassThrough::All,
        }
    }

    /// Returns the key bindings that the footer shows during a playback. A key stops an animated
    /// playback, and steps an unanimated one to its next frame.
    pub fn bindings(is_animated: bool) -> Vec<Binding> {
        if is_animated {
            vec![keymap::ANY_KEY.with_footer("stop", 1), keymap::QUIT]
        } else {
            vec![
                keymap::ANY_KEY.with_footer("next", 1),
                keymap::BACK.with_footer("stop", 2),
                keymap::QUIT,
            ]
        }
    }
}
