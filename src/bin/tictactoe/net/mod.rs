//! A friend's moves over TCP. `docs/dev/protocols.md` describes the protocol.
//!
//! A [`Link`] carries messages on a thread of its own, and for a guest first reads the latest games
//! on record. A [`Remote`] checks the messages against the front end's game, and does no I/O.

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

pub use channel::{Call, Invitation, LinkEvent};

pub use link::Link;
pub use protocol::{Message, PORT};
pub use remote::{Presence, Remote, Update};
