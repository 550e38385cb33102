//! Playback of a sequence of moves on the board, one frame at a time, in place of the screen's own
//! position.

use std::time::Duration;

use crate::widgets::keymap::{self, Binding, Intent};
use crate::words::playback::Frame;

/// The minimum time for which each move of a playback is shown, so that a child can read its
/// caption.
const MIN_FRAME_TIME: Duration = Duration::from_millis(1800);
/// The time for which a move of a playback is shown, per byte of its caption.
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

/// A sequence of moves being shown on the board one at a time: the current frame and those still to
/// come.
#[derive(Clone)]
pub struct Playback {
    /// The position and caption that the playback is currently showing.
    pub frame: Frame,
    /// The time at which the current frame appeared, measured from program start.
    pub since: Duration,
    pub pass_through: PassThrough,
    later: std::vec::IntoIter<Frame>,
}

/// The inputs that, while moves are being played back on the board, both end the playback and
/// perform their normal action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PassThrough {
    /// Only the quit key performs its normal action during the playback.
    Quit,
    /// The quit key, and the digits and clicks that place a mark, perform their normal action
    /// during the playback.
    Moves,
    /// Every key performs its normal action. Used for a playback that starts automatically, which
    /// must not swallow input.
    All,
}

impl Playback {
    /// Creates a playback that shows the first of `frames` at `now`, or returns `None` if `frames`
    /// is empty. `pass_through` selects the inputs that keep their normal action while it plays.
    pub fn new(frames: Vec<Frame>, now: Duration, pass_through: PassThrough) -> Option<Self> {
        let mut later = frames.into_iter();
        Some(Self { frame: later.next()?, since: now, pass_through, later })
    }

    /// Returns the time, measured from program start, at which the playback shows its next move
    /// when animations are on.
    pub fn due(&self) -> Duration {
        self.since + MIN_FRAME_TIME.max(TIME_PER_LETTER * self.frame.caption.len() as u32)
    }

    /// Returns the playback advanced by one frame, or `None` if it was on its last frame.
    pub fn advanced(mut self, now: Duration) -> Option<Self> {
        Some(Self { frame: self.later.next()?, since: now, ..self })
    }

    /// Returns whether a key with this `intent`, pressed during the playback, also performs its
    /// normal action on the screen. `intent` is `None` for an unbound key.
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
