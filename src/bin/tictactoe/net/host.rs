//! The host's side of a connection: listening, checking join codes, and admitting one guest.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use crate::timeout::Timeout;

use super::addresses;
use super::channel::{Invitation, LinkEvent, Outgoing};
use super::code::Code;
use super::protocol::{Greeting, Message, PORT};
use super::wire::Wire;

/// The maximum number of connections that may be waiting to complete the handshake.
const MAX_CALLERS: usize = 32;
/// How long a new connection has to send its greeting before it is dropped.
const GREETING_TIMEOUT: Timeout = Timeout::millis("link", 5_000);
/// The rate limit on guessing the join code: after a wrong code, no code is checked for this long.
/// The pause applies to right codes too, so its timing reveals nothing.
const PAUSE_AFTER_WRONG_CODE: Duration = Duration::from_millis(300);
/// How long the connected guest may stay silent, once another caller has given the right code,
/// before that caller replaces it.
const TAKEOVER_TIMEOUT: Duration = Duration::from_millis(2_500);

/// An incoming connection that has not completed the handshake.
struct Caller {
    wire: Wire,
    /// The join code that the caller sent, still to be checked, or `None` before its greeting.
    offer: Option<Code>,
}

/// The listening side of a network game, which checks join codes and admits one guest at a time.
struct Host<R> {
    code: Code,
    /// The connections that are still in the handshake, oldest first.
    callers: VecDeque<Caller>,
    /// The connection to the admitted guest, if there is one.
    friend: Option<Wire>,
    /// A new connection that gave the right join code, held until it is known whether the admitted
    /// guest is still connected. It replaces that guest if not.
    challenger: Option<Wire>,
    /// The earliest time at which another join code may be checked, which limits the rate of
    /// guessing.
    next_check: Instant,
    report: R,
}

/// Hosts a game until the front end drops its link, sending `outgoing` messages and passing events
/// to `report`. The error tells the player why listening failed.
pub(super) fn serve(
    address: Option<SocketAddr>,
    outgoing: &Outgoing,
    report: &impl Fn(LinkEvent),
) -> Result<(), String> {
    let address = address.unwrap_or((Ipv4Addr::UNSPECIFIED, PORT).into());
    let listen = || -> io::Result<_> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?, listener))
    };
    let (bound, listener) = listen().map_err(|error| cannot_listen(address, &error))?;
    let mut host = Host::new(report, Instant::now());
    report(LinkEvent::Listening(Invitation {
        addresses: addresses::of(bound),
        port: bound.port(),
        code: host.code.clone(),
    }));
    while let Ok(message) = outgoing.next() {
        let now = Instant::now();
        if let Some((friend, message)) = host.friend.as_mut().zip(message) {
            friend.send_message(&message, now);
        }
        for stream in listener.incoming().map_while(Result::ok).take(MAX_CALLERS / 4) {
            host.add_caller(stream, now);
        }
        host.step(now);
    }
    if let Some(friend) = host.friend {
        friend.close_with(Message::Quit);
    }
    Ok(())
}

impl<R: Fn(LinkEvent)> Host<R> {
    fn new(report: R, now: Instant) -> Self {
        Self {
            code: Code::random(),
            callers: VecDeque::new(),
            friend: None,
            challenger: None,
            next_check: now,
            report,
        }
    }

    fn add_caller(&mut self, stream: TcpStream, now: Instant) {
        if let Ok(wire) = Wire::new(stream, now) {
            self.callers.push_back(Caller { wire, offer: None });
        }
    }

    fn step(&mut self, now: Instant) {
        self.friend.take_if(|friend| !friend.poll(now, &self.report));
        self.read_greetings(now);
        self.check_next_code(now);
        self.settle_challenge(now);
    }

    /// Reads the handshake line of each connection that is waiting to join, and drops those that
    /// time out, disconnect or send anything else.
    fn read_greetings(&mut self, now: Instant) {
        self.callers.retain_mut(|caller| match (caller.wire.line(now), &caller.offer) {
            (Ok(None), offer) => {
                offer.is_some() || now - caller.wire.last_received < GREETING_TIMEOUT.duration()
            }
            (Ok(Some(line)), None) => {
                match Greeting::read(&line) {
                    Some(Greeting::Join(code)) => caller.offer = Some(code),
                    Some(Greeting::OtherVersion) => {
                        caller.wire.send(Greeting::OtherVersion);
                        (self.report)(LinkEvent::OtherVersion);
                    }
                    _ => {}
                }
                caller.offer.is_some()
            }
            _ => false,
        });
        // Over the limit, evict callers that have sent no code first, oldest first.
        while self.callers.len() > MAX_CALLERS {
            self.callers
                .remove(self.callers.iter().position(|caller| caller.offer.is_none()).unwrap_or(0));
        }
    }

    /// Checks the join code of the oldest waiting connection that has sent one. Does nothing during
    /// the pause that follows a wrong code.
    fn check_next_code(&mut self, now: Instant) {
        if now < self.next_check {
            return;
        }
        let waiting = self.callers.iter().position(|caller| caller.offer.is_some());
        let Some(caller) = waiting.and_then(|index| self.callers.remove(index)) else { return };
        if caller.offer.as_ref() != Some(&self.code) {
            caller.wire.close_with(Greeting::WrongCode);
            self.next_check = now + PAUSE_AFTER_WRONG_CODE;
        } else if let Some(earlier) = self.challenger.replace(caller.wire) {
            earlier.close_with(Greeting::Full);
        }
    }

    /// Decides on the waiting connection that gave the right join code, if there is one. Admits it
    /// if there is no guest or the guest has stayed silent, and rejects it as soon as the guest
    /// sends a line.
    fn settle_challenge(&mut self, now: Instant) {
        let Some(mut challenger) = self.challenger.take() else { return };
        match &self.friend {
            Some(friend) if friend.last_received > challenger.last_received => {
                challenger.close_with(Greeting::Full);
            }
            Some(_) if now - challenger.last_received < TAKEOVER_TIMEOUT => {
                self.challenger = Some(challenger);
            }
            _ => {
                challenger.send(Greeting::Welcome);
                challenger.last_received = now;
                self.friend = Some(challenger);
                (self.report)(LinkEvent::Connected);
            }
        }
    }
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> String {
    let other = SocketAddr::new(address.ip(), 0);
    match error.kind() {
        ErrorKind::AddrInUse => format!(
            "Port {} is in use. Close the other game, or run: tictactoe host --listen {other}",
            address.port()
        ),
        ErrorKind::AddrNotAvailable => format!(
            "{} is not an address of this computer. Leave out --listen to use them all.",
            address.ip()
        ),
        _ => format!("Cannot listen on {address}: {error}. Try: tictactoe host --listen {other}"),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};

    use super::*;
    use crate::net::tests::{connection, deliver};

    /// Connects to `host`, delivers `line` unless it is empty, and steps the host at `now`. Returns
    /// the caller's end of the connection.
    fn call(host: &mut Host<impl Fn(LinkEvent)>, line: &str, now: Instant) -> TcpStream {
        let (near, far) = connection();
        if !line.is_empty() {
            deliver(line, &far, &near);
        }
        host.add_caller(near, now);
        host.step(now);
        far
    }

    fn greeting(caller: &TcpStream) -> Option<Greeting> {
        Greeting::read(&BufReader::new(caller).lines().next()?.unwrap())
    }

    #[test]
    fn a_silent_caller_is_dropped_when_its_time_is_up() {
        let start = Instant::now();
        let mut host = Host::new(drop, start);
        let caller = call(&mut host, "", start);
        host.step(start + GREETING_TIMEOUT.duration() / 2);
        assert_eq!(host.callers.len(), 1);
        host.step(start + GREETING_TIMEOUT.duration());
        assert_eq!(greeting(&caller), None);
    }

    #[test]
    fn the_right_code_takes_the_place_only_of_a_friend_that_is_silent() {
        let start = Instant::now();
        let mut host = Host::new(drop, start);
        let join = format!("{}\n", Greeting::Join(host.code.clone()));
        let mut friend = call(&mut host, &join, start);
        assert_eq!(greeting(&friend), Some(Greeting::Welcome));

        let third = call(&mut host, &join, start);
        let later = start + TAKEOVER_TIMEOUT / 2;
        friend.write_all(b"PING\n").unwrap();
        while host.challenger.is_some() {
            host.step(later);
        }
        assert_eq!(greeting(&third), Some(Greeting::Full));

        let returned = call(&mut host, &join, later);
        host.step(later + TAKEOVER_TIMEOUT);
        assert_eq!(greeting(&returned), Some(Greeting::Welcome));
    }
}
