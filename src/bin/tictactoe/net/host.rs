//! Listening for a friend, and keeping everyone else out.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::{Duration, Instant};

use super::addresses;
use super::channel::{Invitation, LinkEvent, Outgoing};
use super::code::Code;
use super::protocol::{Greeting, Message, PORT};
use super::wire::Wire;

const MOST_CALLERS: usize = 32;
const TIME_TO_GREET: Duration = Duration::from_secs(5);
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
    let mut host = Host {
        code: Code::random(),
        callers: VecDeque::new(),
        friend: None,
        challenger: None,
        next_check: Instant::now(),
        report,
    };
    report(LinkEvent::Listening(Invitation {
        addresses: addresses::of(bound),
        port: bound.port(),
        code: host.code.clone(),
    }));
    while let Ok(message) = outgoing.next() {
        if let Some((friend, message)) = host.friend.as_mut().zip(message) {
            friend.send_message(&message);
        }
        if let Some(friend) = &mut host.friend
            && !friend.pump(report)
        {
            host.friend = None;
        }
        for stream in listener.incoming().map_while(Result::ok).take(MOST_CALLERS / 4) {
            if let Ok(wire) = Wire::new(stream) {
                host.callers.push_back(Caller { wire, offer: None });
            }
        }
        host.read_greetings();
        host.check_a_code();
        host.settle_challenge();
    }
    if let Some(friend) = host.friend {
        friend.close_with(Message::Quit);
    }
    Ok(())
}

impl<R: Fn(LinkEvent)> Host<R> {
    fn read_greetings(&mut self) {
        self.callers.retain_mut(|caller| match (caller.wire.line(), &caller.offer) {
            (Ok(None), offer) => offer.is_some() || caller.wire.heard.elapsed() < TIME_TO_GREET,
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

    fn check_a_code(&mut self) {
        if Instant::now() < self.next_check {
            return;
        }
        let waiting = self.callers.iter().position(|caller| caller.offer.is_some());
        let Some(caller) = waiting.and_then(|place| self.callers.remove(place)) else { return };
        if caller.offer.as_ref() != Some(&self.code) {
            caller.wire.close_with(Greeting::WrongCode);
            self.next_check = Instant::now() + PAUSE_AFTER_WRONG_CODE;
        } else if let Some(earlier) = self.challenger.replace(caller.wire) {
            earlier.close_with(Greeting::Full);
        }
    }

    fn settle_challenge(&mut self) {
        let Some(mut challenger) = self.challenger.take() else { return };
        match &self.friend {
            Some(friend) if friend.heard > challenger.heard => {
                challenger.close_with(Greeting::Full);
            }
            Some(_) if challenger.heard.elapsed() < TIME_TO_BE_HEARD => {
                self.challenger = Some(challenger);
            }
            _ => {
                challenger.send(Greeting::Welcome);
                challenger.heard = Instant::now();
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
