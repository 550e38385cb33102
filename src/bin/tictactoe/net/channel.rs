//! What passes between a front end and the thread that hosts or joins.

use std::net::{Ipv4Addr, SocketAddr};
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
pub enum LinkEvent {
    Listening(Invitation),
    Connected,
    Heard(Message),
    /// All that was sent has arrived.
    Delivered,
    /// The other end has sent a line that is none of the protocol's.
    Nonsense,
    Dropped,
    /// A caller was turned away for that.
    OtherVersion,
    /// There is no link and will be none: the cause, and the mend.
    Failed(String),
}

/// How the host can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The likeliest is first.
    pub addresses: Vec<SocketAddr>,
    pub port: u16,
    pub code: Code,
}

impl Invitation {
    pub fn address(&self) -> SocketAddr {
        self.addresses.first().copied().unwrap_or((Ipv4Addr::LOCALHOST, self.port).into())
    }

    /// The command that a friend would type.
    pub fn join_line(&self) -> String {
        format!("Join with: tictactoe join {} {}", self.address(), self.code)
    }

    /// What else there is to know of the addresses.
    pub fn note(&self) -> Option<String> {
        let Some((_, others)) = self.addresses.split_first() else {
            return Some("Only this computer can join, since no network was found.".into());
        };
        let others: Vec<_> = others.iter().map(ToString::to_string).collect();
        (!others.is_empty()).then(|| format!("If that fails, try {}", others.join(" or ")))
    }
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
