//! A friend's moves over TCP. `docs/network.md` describes the protocol.
//!
//! A [`Link`] carries messages on a thread of its own, and knows nothing of the game. A [`Remote`]
//! checks them against the rules, and does no I/O.

mod code;
mod guest;
mod host;
mod link;
mod protocol;
mod remote;
#[cfg(test)]
mod tests;
mod wire;

pub use code::Code;
pub use link::{Call, Link, News, PORT};
pub use protocol::Message;
pub use remote::{Presence, Remote, Update};
