//! A line of play that is being shown on the board, in place of a screen's own position.

use std::collections::VecDeque;
use std::time::Duration;

use super::Shared;
use crate::keymap::{self, Binding};
use crate::words::playback::Frame;

/// A frame lasts long enough for a child to read its caption.
const LEAST_FRAME_TIME: Duration = Duration::from_millis(1800);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

#[derive(Clone, Default)]
pub struct Playback {
    /// The first is on the screen. With none, nothing is being shown.
    frames: VecDeque<Frame>,
    /// When it came.
    pub since: Duration,
}

impl Playback {
    pub(super) fn new(frames: Vec<Frame>, shared: &Shared) -> Self {
        Self { frames: frames.into(), since: shared.now }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    /// When the next frame comes. Without animations it waits for a key.
    pub(super) fn due(&self, shared: &Shared) -> Option<Duration> {
        let frame = self.frame().filter(|_| shared.settings().animations)?;
        Some(self.since + LEAST_FRAME_TIME.max(TIME_PER_LETTER * frame.caption.len() as u32))
    }

    pub(super) fn step(&mut self, shared: &Shared) {
        self.frames.pop_front();
        self.since = shared.now;
    }

    pub(super) fn end(&mut self) {
        self.frames.clear();
    }

    /// For the footer.
    pub(super) fn bindings(shared: &Shared) -> Vec<Binding> {
        if shared.settings().animations {
            vec![keymap::ANY_KEY.says("stop", 1), keymap::QUIT]
        } else {
            vec![keymap::ANY_KEY.says("next", 1), keymap::BACK.says("stop", 2), keymap::QUIT]
        }
    }
}
