//! What goes into the state machine, and what comes out.

use ratatui::layout::{Position, Size};

use crate::jobs::Reply;
use crate::net::{Call, LinkEvent, Message};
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

#[derive(Clone)]
pub enum Action {
    Input(Input),
    /// Ctrl-C.
    Interrupt,
    Resize(Size),
    /// Nothing has changed but the time, or the stored data.
    Tick,
    Reply(Reply),
    LinkEvent(LinkEvent),
}

/// I/O that the app asks the event loop to do, apart from jobs and storage.
#[derive(Clone)]
pub enum Effect {
    /// Opens a link to a friend, in place of any that there is.
    Call(Call),
    Send(Message),
    HangUp,
    /// Puts the text on the clipboard.
    Copy(String),
    Bell,
    Quit,
}
