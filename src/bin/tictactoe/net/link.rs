//! The thread that hosts or joins, as the front ends see it.

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Code, Message, guest, host};

pub const PORT: u16 = 7333;
/// How often the sockets are looked at.
const TICK: Duration = Duration::from_millis(15);
/// The longest wait for the farewell to be sent. A thread that is still connecting has none.
const FAREWELL: Duration = Duration::from_millis(200);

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

/// Dropping it says goodbye, and stops listening.
pub struct Link {
    outgoing: Sender<Message>,
    ended: Receiver<()>,
}

/// The thread's end of a [`Link`].
pub(super) struct Outgoing(Receiver<Message>);

impl Outgoing {
    /// Waits a tick for something to send. The error means that the link has been dropped.
    pub fn next(&self) -> Result<Option<Message>, ()> {
        match self.0.recv_timeout(TICK) {
            Err(RecvTimeoutError::Disconnected) => Err(()),
            waited => Ok(waited.ok()),
        }
    }
}

impl Link {
    pub fn open(call: Call, report: impl Fn(News) + Send + 'static) -> Self {
        let (outgoing, to_send) = mpsc::channel();
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || {
            let (_alive, to_send): (Sender<()>, _) = (alive, Outgoing(to_send));
            let result = match call {
                Call::Host(address) => host::serve(address, &to_send, &report),
                Call::Join(address, code) => guest::visit(&address, code, &to_send, &report),
            };
            // A failure that comes after the player has left is no news.
            if let Err(message) = result
                && to_send.next().is_ok()
            {
                report(News::Failed(message));
            }
        });
        Self { outgoing, ended }
    }

    pub fn send(&self, message: Message) {
        let _ = self.outgoing.send(message);
    }

    /// Drops the link, and waits a moment for the goodbye to be on its way.
    pub fn close(self) {
        drop(self.outgoing);
        let _ = self.ended.recv_timeout(FAREWELL);
    }
}
