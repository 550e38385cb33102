//! Network play against one peer over TCP. `docs/dev/protocols.md` describes the protocol.
//!
//! Start with [`Remote`], which validates the peer's messages against the front end's game and does
//! no I/O. A [`Link`] carries the messages on its own thread, which runs either `host` or `guest`.
//! `protocol` parses and formats the lines, and `wire` sends them over a socket.

mod addresses;
mod channel;
mod code;
mod guest;
mod host;
mod link;
mod protocol;
#[cfg(test)]
mod rejoin_tests;
mod remote;
#[cfg(test)]
mod tests;
mod wire;

pub use channel::{ConnectRequest, Invitation, LinkEvent};

pub use link::Link;
pub use protocol::{Message, PORT};
pub use remote::{PeerState, Remote, Update};
