//! What the app asks to have done, since it does no I/O itself.

use super::job::Job;
use crate::config::ChoiceEdit;
use crate::net::{Call, Message};
use crate::record::{Change, SaveRequest, Slot};

#[derive(Clone)]
pub enum Effect {
    Start(Job),
    Save(SaveRequest),
    SaveProgress(Change),
    EditChoices(Vec<ChoiceEdit>),
    ReadConfig,
    ReadProgress,
    /// The one at this place, from 0 for the newest.
    ReadUnfinished(usize),
    TakeUp(Slot),
    /// In place of any link that there is.
    Call(Call),
    Send(Message),
    HangUp,
    /// To the clipboard.
    Copy(String),
    Bell,
    Quit,
}

/// An answer from the disk. Input and frames are held until it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Config,
    /// Auto must know the player's level.
    Profile,
    /// The game at this place in the Continue row.
    Unfinished(usize),
    TakenUp(Slot),
    /// A result must be on record when it shows, or say that it is not.
    Receipt,
}
