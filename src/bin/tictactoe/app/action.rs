//! The inputs of the app's state machine, and the side effects that it outputs.

use ratatui::layout::{Position, Size};

use crate::jobs::Reply;
use crate::net::{ConnectRequest, LinkEvent, Message};
use crate::widgets::keymap::{Direction, Key};

/// An input event from the terminal.
#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Hover(Position),
    Click(Position),
    Wheel(Direction),
    Paste(String),
    /// The terminal window gained (`true`) or lost (`false`) the focus.
    Focus(bool),
}

/// An event that the event loop passes to the app.
#[derive(Clone)]
pub enum Action {
    Input(Input),
    /// The player pressed Ctrl-C.
    Interrupt,
    Resize(Size),
    /// A wake-up with no input. Only the time or the stored data may have changed.
    Tick,
    Reply(Reply),
    LinkEvent(LinkEvent),
}

/// I/O that the app asks the event loop to do, apart from jobs and storage.
#[derive(Clone)]
pub enum Effect {
    /// Opens a network connection to a peer, replacing any existing one.
    Connect(ConnectRequest),
    Send(Message),
    HangUp,
    /// The text to put on the system clipboard.
    Copy(String),
    Bell,
    Quit,
}
