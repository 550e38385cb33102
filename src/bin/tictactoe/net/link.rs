//! The thread that hosts or joins, as the front ends see it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::timeout::Timeout;

use super::channel::{Call, LinkEvent, Outgoing};
use super::protocol::Message;
use super::{guest, host};

/// The longest wait for the farewell to be sent. A thread that is still connecting has none.
const FAREWELL: Timeout = Timeout::millis("farewell", 200);

/// Dropping it says goodbye, and stops listening.
pub struct Link {
    outgoing: Sender<Message>,
    ended: Receiver<()>,
}

impl Link {
    pub fn open(call: Call, report: impl Fn(LinkEvent) + Send + 'static) -> Self {
        let (outgoing, to_send) = mpsc::channel();
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || {
            // Its dropping tells `close` that the thread has ended.
            let _alive: Sender<()> = alive;
            let to_send = Outgoing(to_send);
            let result = match call {
                Call::Host(address) => host::serve(address, &to_send, &report),
                Call::Join(address, code) => guest::join(&address, code, &to_send, &report),
            };
            // A failure that comes after the player has left is no news.
            if let Err(message) = result
                && to_send.next().is_ok()
            {
                report(LinkEvent::Failed(message));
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
        let _ = self.ended.recv_timeout(FAREWELL.duration());
    }
}
