//! Line-based messaging over one non-blocking socket, with bounded buffering, heartbeats and
//! acknowledgements.

use std::fmt::Display;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use super::channel::LinkEvent;
use super::protocol::Message;
use crate::files::lines::RawLine;
use crate::timeout::Timeout;

const PING_INTERVAL: Duration = Duration::from_secs(1);
/// How long the peer may go without sending a complete line before it counts as disconnected.
const IDLE_TIMEOUT: Timeout = Timeout::millis("link", 7_000);
/// The maximum gap between two pings for them to count as the peer's acknowledgement of a move or a
/// game, rather than as heartbeats.
const ACK_WINDOW: Duration = Duration::from_millis(400);
/// The maximum number of lines read in one poll, so that a flood cannot starve other work.
const MAX_LINES_PER_POLL: usize = 16;

/// The reason that no line could be read from the peer.
#[derive(Debug, PartialEq, Eq)]
pub enum WireError {
    Closed,
    /// A line from the peer that is too long, or is not UTF-8.
    Malformed,
}

/// A non-blocking TCP connection to the peer that sends and receives lines.
pub struct Wire {
    stream: BufReader<TcpStream>,
    /// The part of the next line that has been received so far.
    line: RawLine,
    /// When the last complete line arrived, or when the connection was made if none has.
    pub last_received: Instant,
    last_ping_sent: Instant,
    last_ping_received: Option<Instant>,
    /// When the last move or game was sent, or `None` once it has been acknowledged.
    undelivered_since: Option<Instant>,
}

impl Wire {
    pub fn new(stream: TcpStream, now: Instant) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream: BufReader::new(stream),
            line: RawLine::default(),
            last_received: now,
            last_ping_sent: now,
            last_ping_received: None,
            undelivered_since: None,
        })
    }

    /// Returns the next complete line without blocking, or `None` if one has not arrived yet.
    pub fn line(&mut self, now: Instant) -> Result<Option<String>, WireError> {
        match self.line.fill(&mut self.stream) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Ok(()) if self.line.is_ended() => {
                self.last_received = now;
                std::mem::take(&mut self.line).text().map(Some).map_err(|_| WireError::Malformed)
            }
            Ok(()) if self.line.is_too_long() => Err(WireError::Malformed),
            Ok(()) | Err(_) => Err(WireError::Closed),
        }
    }

    /// Sends one line. If the write fails, as when the peer has stopped reading, shuts the socket
    /// down so that the next read reports it closed.
    pub fn send(&mut self, line: impl Display) {
        if self.stream.get_ref().write_all(format!("{line}\n").as_bytes()).is_err() {
            let _ = self.stream.get_ref().shutdown(Shutdown::Both);
        }
    }

    pub fn send_message(&mut self, message: &Message, now: Instant) {
        if matches!(message, Message::Move(..) | Message::Game(_)) {
            self.undelivered_since = Some(now);
            self.last_ping_received = None;
        }
        self.send(message);
    }

    /// Records a ping received at `now`, and returns whether it acknowledges the last move or game.
    ///
    /// Two pings in quick succession do. So does any ping that arrives after the idle timeout has
    /// passed, for peers that send no acknowledgements: one that had received nothing would have
    /// disconnected by then.
    fn is_ack(&mut self, now: Instant) -> bool {
        let is_second =
            self.last_ping_received.replace(now).is_some_and(|at| now - at < ACK_WINDOW);
        let has_arrived = |since: &mut Instant| {
            is_second || now - *since > IDLE_TIMEOUT.duration() + PING_INTERVAL
        };
        self.undelivered_since.take_if(has_arrived).is_some()
    }

    /// Sends a heartbeat if one is due, and passes received messages to `report`, acknowledging
    /// moves and games. Returns false once the connection has dropped.
    pub fn poll(&mut self, now: Instant, report: &impl Fn(LinkEvent)) -> bool {
        if now - self.last_ping_sent >= PING_INTERVAL {
            self.last_ping_sent = now;
            self.send(Message::Ping);
        }
        for _ in 0..MAX_LINES_PER_POLL {
            match self.line(now) {
                Ok(None) if now - self.last_received < IDLE_TIMEOUT.duration() => break,
                Ok(Some(line)) => match Message::read(&line) {
                    Some(Message::Ping) => {
                        if self.is_ack(now) {
                            report(LinkEvent::Delivered);
                        }
                    }
                    Some(message) => {
                        if matches!(message, Message::Move(..) | Message::Game(_)) {
                            self.send(format_args!("{0}\n{0}", Message::Ping));
                        }
                        report(LinkEvent::Received(message));
                    }
                    None => report(LinkEvent::Malformed),
                },
                Err(WireError::Malformed) => report(LinkEvent::Malformed),
                Ok(None) | Err(WireError::Closed) => {
                    report(LinkEvent::Dropped);
                    return false;
                }
            }
        }
        true
    }

    /// Sends a final line and closes the connection. Pending input is read first, because closing
    /// with unread input resets the connection, which might lose the line.
    pub fn close_with(mut self, line: impl Display) {
        self.send(line);
        let _ = self.stream.get_ref().shutdown(Shutdown::Write);
        let _ = self.stream.get_ref().read(&mut [0; 2048]);
    }
}
