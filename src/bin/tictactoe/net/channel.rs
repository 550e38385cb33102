//! The types exchanged between a front end and the network thread.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::code::Code;
use super::protocol::Message;

/// The interval at which the network thread polls its sockets.
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// A request to host or join a network game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectRequest {
    /// A request to host a game, listening on this address or, if it is `None`, on the default port
    /// of every IPv4 interface.
    Host(Option<SocketAddr>),
    /// A request to join the game hosted at this address, with this join code.
    Join(String, Code),
}

/// An event that the network thread reports to the front end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    Listening(Invitation),
    Connected,
    Received(Message),
    /// The peer has received the last move or game that was sent.
    Delivered,
    /// The peer sent a line that is not a valid protocol message.
    Malformed,
    /// The connection closed or timed out.
    Dropped,
    /// The host rejected a guest that uses another protocol version.
    OtherVersion,
    /// Hosting or joining failed, and the thread is ending. The message gives the player the cause
    /// and how to fix it.
    Failed(String),
}

/// The addresses and join code that a guest needs to reach the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's addresses, most likely to work first. The list is empty if no network was found.
    pub addresses: Vec<SocketAddr>,
    pub port: u16,
    pub code: Code,
}

impl Invitation {
    /// Returns the best address for a guest to try, or the loopback address if there is no network.
    pub fn address(&self) -> SocketAddr {
        self.addresses.first().copied().unwrap_or((Ipv4Addr::LOCALHOST, self.port).into())
    }

    /// Returns the line that shows the player the command that a friend types to join.
    pub fn join_line(&self) -> String {
        format!("Join with: tictactoe join {} {}", self.address(), self.code)
    }

    /// Returns a note for the player that lists the fallback addresses, or says that no network was
    /// found. Returns `None` if there is exactly one address.
    pub fn note(&self) -> Option<String> {
        let Some((_, others)) = self.addresses.split_first() else {
            return Some("Only this computer can join, since no network was found.".into());
        };
        let others: Vec<_> = others.iter().map(ToString::to_string).collect();
        (!others.is_empty()).then(|| format!("If that fails, try {}", others.join(" or ")))
    }
}

/// The error that tells the network thread that the front end has dropped its `Link`.
pub struct LinkClosed;

/// The queue of messages for the network thread to send.
pub struct Outgoing(pub Receiver<Message>);

impl Outgoing {
    /// Waits up to [`POLL_INTERVAL`] for a message to send. Returns `None` on timeout.
    pub fn next(&self) -> Result<Option<Message>, LinkClosed> {
        match self.0.recv_timeout(POLL_INTERVAL) {
            Ok(message) => Ok(Some(message)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(LinkClosed),
        }
    }
}
