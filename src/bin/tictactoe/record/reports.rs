//! What the player is told of saving, in both front ends.

use std::mem;

use super::Receipt;

/// How far a result has come on its way to the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    NotNeeded,
    Pending,
    Failed,
    Done(Receipt),
}

impl Recording {
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Self::Pending => Some("This game is not saved yet."),
            Self::Failed => Some("This game could not be saved."),
            Self::Done(Receipt::AlreadyRecorded) => Some("This game is already counted."),
            Self::NotNeeded
            | Self::Done(Receipt::Saved | Receipt::Overtaken | Receipt::Recorded { .. }) => None,
        }
    }

    pub fn is_first_win(self) -> bool {
        matches!(self, Self::Done(Receipt::Recorded { is_first_win: true }))
    }
}

/// Whether saving works. Only its first failure is worth a message.
#[derive(Clone, Default)]
pub struct SaveHealth {
    /// Whether the latest attempt failed.
    pub is_failing: bool,
    has_warned: bool,
}

impl SaveHealth {
    /// Takes in how a save went, and returns its message if that is to be shown.
    pub fn note(&mut self, result: Result<(), String>) -> Option<String> {
        self.is_failing = result.is_err();
        let message = result.err()?;
        let has_warned = mem::replace(&mut self.has_warned, true);
        (!has_warned).then_some(message)
    }
}
