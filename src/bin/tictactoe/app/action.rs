//! What goes into the state machine, and what it asks to have done.

use ratatui::layout::{Position, Size};

use super::{Job, Reply};
use crate::config::ConfigFile;
use crate::keymap::{Direction, Key};
use crate::net::{Call, LinkEvent, Message};
use crate::record::{Change, Offer, Progress, Receipt, SaveRequest, Slot};
use crate::round::{GameId, Round};

/// What the player does.
#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Hover(Position),
    Click(Position),
    Wheel(Direction),
    Paste(String),
    /// The window has gained the focus, or lost it.
    Focus(bool),
}

/// Each error is a message for the player.
#[derive(Clone)]
pub enum Action {
    Input(Input),
    /// Ctrl-C.
    Interrupt,
    Resize(Size),
    /// Nothing but the time has changed.
    Tick,
    Reply(Reply),
    LinkEvent(LinkEvent),
    ConfigRead(Result<Box<ConfigFile>, String>),
    UnfinishedRead(Result<Option<Box<Offer>>, String>),
    /// `None` if the game is no longer saved.
    TakenUp(Result<Option<Box<Round>>, String>),
    ProgressRead(Result<Progress, String>),
    Saved(Result<(), String>),
    Notice(String),
    /// How a [`SaveRequest::Finish`] went.
    Recorded(GameId, Result<Receipt, String>),
}

#[derive(Clone)]
pub enum Effect {
    Start(Job),
    Save(SaveRequest),
    SaveProgress(Change),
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
