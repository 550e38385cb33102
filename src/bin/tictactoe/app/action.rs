//! What goes into the state machine.

use ratatui::layout::{Position, Size};

use crate::config::ConfigFile;
use crate::net::LinkEvent;
use crate::record::{Offer, Progress, Receipt};
use crate::round::{GameId, Round};
use crate::shared::Reply;
use crate::widgets::keymap::{Direction, Key};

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
