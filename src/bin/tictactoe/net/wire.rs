//! Lines over one socket, which never blocks and never holds more than a few.

use std::fmt::Display;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use super::channel::LinkEvent;
use super::protocol::Message;
use crate::files::lines::RawLine;
use crate::timeout::Timeout;

const PING_EVERY: Duration = Duration::from_secs(1);
/// After this long without a line, the other end counts as gone.
const SILENCE: Timeout = Timeout::millis("link", 7_000);
/// Two pings this close together are no heartbeat, but the receipt for a move.
const RECEIPT_WITHIN: Duration = Duration::from_millis(400);
/// The most lines to take in at a time, so that a flood holds nothing else up.
const BURST: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub enum WireError {
    Closed,
    Junk,
}

pub struct Wire {
    stream: BufReader<TcpStream>,
    /// As much of the next line as has come.
    line: RawLine,
    /// When the last whole line came, or else when the wire was made.
    pub heard: Instant,
    pinged: Instant,
    last_ping: Option<Instant>,
    /// When the last move went out, until it is known to have arrived.
    undelivered_since: Option<Instant>,
}

impl Wire {
    pub fn new(stream: TcpStream, now: Instant) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream: BufReader::new(stream),
            line: RawLine::default(),
            heard: now,
            pinged: now,
            last_ping: None,
            undelivered_since: None,
        })
    }

    /// The next whole line, if one has come.
    pub fn line(&mut self, now: Instant) -> Result<Option<String>, WireError> {
        match self.line.fill(&mut self.stream) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Ok(()) if self.line.is_ended() => {
                self.heard = now;
                std::mem::take(&mut self.line).text().map(Some).map_err(|_| WireError::Junk)
            }
            Ok(()) if self.line.is_too_long() => Err(WireError::Junk),
            Ok(()) | Err(_) => Err(WireError::Closed),
        }
    }

    /// An end that has stopped reading is cut off, and the next read finds that.
    pub fn send(&mut self, line: impl Display) {
        if self.stream.get_ref().write_all(format!("{line}\n").as_bytes()).is_err() {
            let _ = self.stream.get_ref().shutdown(Shutdown::Both);
        }
    }

    pub fn send_message(&mut self, message: &Message, now: Instant) {
        if matches!(message, Message::Move(..) | Message::Game(_)) {
            self.undelivered_since = Some(now);
            self.last_ping = None;
        }
        self.send(message);
    }

    /// An end that sends no receipts has still had a move if it outlasts the silence that would
    /// have made it hang up.
    fn is_receipt(&mut self, now: Instant) -> bool {
        let is_second = self.last_ping.replace(now).is_some_and(|at| now - at < RECEIPT_WITHIN);
        let has_arrived =
            |since: &mut Instant| is_second || now - *since > SILENCE.duration() + PING_EVERY;
        self.undelivered_since.take_if(has_arrived).is_some()
    }

    /// Passes on what has come, and keeps the link alive. Returns false once it has dropped.
    pub fn pump(&mut self, now: Instant, report: &impl Fn(LinkEvent)) -> bool {
        if now - self.pinged >= PING_EVERY {
            self.pinged = now;
            self.send(Message::Ping);
        }
        for _ in 0..BURST {
            match self.line(now) {
                Ok(None) if now - self.heard < SILENCE.duration() => break,
                Ok(Some(line)) => match Message::read(&line) {
                    Some(Message::Ping) => {
                        if self.is_receipt(now) {
                            report(LinkEvent::Delivered);
                        }
                    }
                    Some(message) => {
                        if matches!(message, Message::Move(..) | Message::Game(_)) {
                            self.send(format_args!("{0}\n{0}", Message::Ping));
                        }
                        report(LinkEvent::Heard(message));
                    }
                    None => report(LinkEvent::Nonsense),
                },
                Err(WireError::Junk) => report(LinkEvent::Nonsense),
                Ok(None) | Err(WireError::Closed) => {
                    report(LinkEvent::Dropped);
                    return false;
                }
            }
        }
        true
    }

    /// Sends a last line. Closing on unread input would reset the link, and might lose it.
    pub fn close_with(mut self, line: impl Display) {
        self.send(line);
        let _ = self.stream.get_ref().shutdown(Shutdown::Write);
        let _ = self.stream.get_ref().read(&mut [0; 2048]);
    }
}
