//! What passes between a front end and the thread that hosts or joins.

use std::net::SocketAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::code::Code;
use super::protocol::Message;

/// How often the sockets are looked at.
const TICK: Duration = Duration::from_millis(15);

/// What the player has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// On this address, or else on every interface.
    Host(Option<SocketAddr>),
    Join(String, Code),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The likeliest address is first.
    Listening(Vec<SocketAddr>, Code),
    Connected,
    Heard(Message),
    /// The other end has sent a line that is none of the protocol's.
    Nonsense,
    Dropped,
    /// A caller was turned away for that.
    OtherVersion,
    /// There is no link and will be none: the cause, and the mend.
    Failed(String),
}

/// The front end has dropped its link.
pub struct HungUp;

/// The messages that the thread is to send.
pub struct Outgoing(pub Receiver<Message>);

impl Outgoing {
    /// Waits a tick for something to send.
    pub fn next(&self) -> Result<Option<Message>, HungUp> {
        match self.0.recv_timeout(TICK) {
            Ok(message) => Ok(Some(message)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(HungUp),
        }
    }
}
