//! Listening for a friend, and keeping everyone else out.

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

const MOST_CALLERS: usize = 32;
const TIME_TO_GREET: Timeout = Timeout::millis("link", 5_000);
/// After a wrong code nobody's is looked at for this long, so the wait itself gives nothing away.
const PAUSE_AFTER_WRONG_CODE: Duration = Duration::from_millis(300);
/// A friend that is still there is heard within this. Otherwise the right code takes its place.
const TIME_TO_BE_HEARD: Duration = Duration::from_millis(2_500);

struct Caller {
    wire: Wire,
    /// The code that it has given, and that has yet to be looked at.
    offer: Option<Code>,
}

struct Host<R> {
    code: Code,
    /// Oldest first.
    callers: VecDeque<Caller>,
    friend: Option<Wire>,
    /// A caller with the right code, while it is seen whether the friend is still there.
    challenger: Option<Wire>,
    next_check: Instant,
    report: R,
}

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
        for stream in listener.incoming().map_while(Result::ok).take(MOST_CALLERS / 4) {
            host.take_call(stream, now);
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

    fn take_call(&mut self, stream: TcpStream, now: Instant) {
        if let Ok(wire) = Wire::new(stream, now) {
            self.callers.push_back(Caller { wire, offer: None });
        }
    }

    fn step(&mut self, now: Instant) {
        self.friend.take_if(|friend| !friend.pump(now, &self.report));
        self.read_greetings(now);
        self.check_a_code(now);
        self.settle_challenge(now);
    }

    fn read_greetings(&mut self, now: Instant) {
        self.callers.retain_mut(|caller| match (caller.wire.line(now), &caller.offer) {
            (Ok(None), offer) => {
                offer.is_some() || now - caller.wire.heard < TIME_TO_GREET.duration()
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
        // The silent make room first.
        while self.callers.len() > MOST_CALLERS {
            self.callers
                .remove(self.callers.iter().position(|caller| caller.offer.is_none()).unwrap_or(0));
        }
    }

    fn check_a_code(&mut self, now: Instant) {
        if now < self.next_check {
            return;
        }
        let waiting = self.callers.iter().position(|caller| caller.offer.is_some());
        let Some(caller) = waiting.and_then(|place| self.callers.remove(place)) else { return };
        if caller.offer.as_ref() != Some(&self.code) {
            caller.wire.close_with(Greeting::WrongCode);
            self.next_check = now + PAUSE_AFTER_WRONG_CODE;
        } else if let Some(earlier) = self.challenger.replace(caller.wire) {
            earlier.close_with(Greeting::Full);
        }
    }

    fn settle_challenge(&mut self, now: Instant) {
        let Some(mut challenger) = self.challenger.take() else { return };
        match &self.friend {
            Some(friend) if friend.heard > challenger.heard => {
                challenger.close_with(Greeting::Full);
            }
            Some(_) if now - challenger.heard < TIME_TO_BE_HEARD => {
                self.challenger = Some(challenger);
            }
            _ => {
                challenger.send(Greeting::Welcome);
                challenger.heard = now;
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

    /// A caller whose `line`, if any, has reached `host` by `now`.
    fn call(host: &mut Host<impl Fn(LinkEvent)>, line: &str, now: Instant) -> TcpStream {
        let (near, far) = connection();
        if !line.is_empty() {
            deliver(line, &far, &near);
        }
        host.take_call(near, now);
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
        host.step(start + TIME_TO_GREET.duration() / 2);
        assert_eq!(host.callers.len(), 1);
        host.step(start + TIME_TO_GREET.duration());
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
        let later = start + TIME_TO_BE_HEARD / 2;
        friend.write_all(b"PING\n").unwrap();
        while host.challenger.is_some() {
            host.step(later);
        }
        assert_eq!(greeting(&third), Some(Greeting::Full));

        let returned = call(&mut host, &join, later);
        host.step(later + TIME_TO_BE_HEARD);
        assert_eq!(greeting(&returned), Some(Greeting::Welcome));
    }
}
