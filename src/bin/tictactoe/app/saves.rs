//! What the app knows of the saved game.

use std::mem;

use crate::play::Session;

#[derive(Clone, Default)]
pub struct Saves {
    /// The game that Continue offers.
    pub unfinished: Option<Session>,
    /// Whether the latest attempt to save failed.
    pub(super) is_failing: bool,
    has_warned: bool,
}

impl Saves {
    /// Takes in how a save went. Returns the message of the first failure only.
    pub(super) fn note(&mut self, result: Result<(), String>) -> Option<String> {
        self.is_failing = result.is_err();
        result.err().filter(|_| !mem::replace(&mut self.has_warned, true))
    }

    /// A game that could not be saved is still held here, and what is on disk is older.
    pub(super) fn found_on_disk(&mut self, saved: Option<Session>) {
        if !self.is_failing {
            self.unfinished = saved;
        }
    }
}
