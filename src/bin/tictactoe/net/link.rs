//! The front ends' handle to the network thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::timeout::Timeout;

use super::channel::{ConnectRequest, LinkEvent, Outgoing};
use super::protocol::Message;
use super::{guest, host};

/// How long [`Link::close`] waits for the thread to send `QUIT` and end. The limit matters when the
/// thread is still connecting, and so has nothing to send.
const CLOSE_TIMEOUT: Timeout = Timeout::millis("farewell", 200);

/// A handle to the network thread. Dropping it makes the thread send `QUIT` and stop listening.
pub struct Link {
    outgoing: Sender<Message>,
    ended: Receiver<()>,
}

impl Link {
    /// Spawns the network thread to host or join as `call` says. `report` is called on that thread.
    pub fn open(call: ConnectRequest, report: impl Fn(LinkEvent) + Send + 'static) -> Self {
        let (outgoing, to_send) = mpsc::channel();
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || {
            // Dropping this sender tells `close` that the thread has ended.
            let _alive: Sender<()> = alive;
            let to_send = Outgoing(to_send);
            let result = match call {
                ConnectRequest::Host(address) => host::serve(address, &to_send, &report),
                ConnectRequest::Join(address, code) => {
                    guest::join(&address, code, &to_send, &report)
                }
            };
            // Report a failure only if the front end still holds the link.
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

    /// Ends the network connection, and waits up to [`CLOSE_TIMEOUT`] for the network thread to
    /// send `QUIT`.
    pub fn close(self) {
        drop(self.outgoing);
        let _ = self.ended.recv_timeout(CLOSE_TIMEOUT.duration());
    }
}
