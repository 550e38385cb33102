//! The guest's side of a connection: connecting to a host, the handshake and the message loop.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Instant;

use crate::text;
use crate::timeout::Timeout;

use super::channel::{LinkEvent, Outgoing};
use super::code::Code;
use super::protocol::{Greeting, Message, PORT};
use super::wire::{Wire, WireError};

const CONNECT_TIMEOUT: Timeout = Timeout::millis("link", 5_000);
/// How long to wait for the host's greeting. A host that is flooded with wrong codes pauses after
/// each, so it can take this long to check ours.
const HANDSHAKE_TIMEOUT: Timeout = Timeout::millis("link", 12_000);

/// Joins the host at `address`, and exchanges messages until the connection drops or the front end
/// drops its link. The error tells the player why joining failed.
pub(super) fn join(
    address: &str,
    code: Code,
    outgoing: &Outgoing,
    report: &impl Fn(LinkEvent),
) -> Result<(), String> {
    let mut wire = connect(address)?;
    wire.send(Greeting::Join(code));
    let greeting = loop {
        match wire.line(Instant::now()) {
            Ok(None) if outgoing.next().is_err() => return Ok(()),
            Ok(None) if wire.last_received.elapsed() < HANDSHAKE_TIMEOUT.duration() => {}
            Ok(Some(line)) => break Greeting::read(&line),
            Ok(None) | Err(WireError::Closed | WireError::Malformed) => break None,
        }
    };
    match greeting {
        Some(Greeting::Welcome) => report(LinkEvent::Connected),
        Some(Greeting::WrongCode) => {
            return Err("That code is wrong. Check it with your friend, and try again.".into());
        }
        Some(Greeting::Full) => return Err("That game already has two players.".into()),
        Some(Greeting::OtherVersion) => {
            return Err("The host has another version of tictactoe. You both need the same.".into());
        }
        Some(Greeting::Join(_)) | None => {
            return Err(format!(
                "No game answered at {}. Check the address and the port.",
                text::excerpt(address)
            ));
        }
    }
    while let Ok(message) = outgoing.next() {
        if let Some(message) = message {
            wire.send_message(&message, Instant::now());
        }
        if !wire.poll(Instant::now(), report) {
            return Ok(());
        }
    }
    wire.close_with(Message::Quit);
    Ok(())
}

/// Resolves `address`, with the default port if it gives none, and tries each result in turn.
fn connect(address: &str) -> Result<Wire, String> {
    let shown = text::excerpt(address);
    let candidates: Vec<SocketAddr> = match address.parse::<IpAddr>() {
        Ok(ip) => vec![(ip, PORT).into()],
        Err(_) if address.contains(':') => {
            address.to_socket_addrs().into_iter().flatten().collect()
        }
        Err(_) => (address, PORT).to_socket_addrs().into_iter().flatten().collect(),
    };
    let mut failure = format!(
        "There is no computer called {shown}. Type the address as your friend's screen shows it."
    );
    for candidate in candidates {
        let stream = TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT.duration());
        match stream.and_then(|stream| Wire::new(stream, Instant::now())) {
            Ok(wire) => return Ok(wire),
            Err(error) if error.kind() == ErrorKind::ConnectionRefused => {
                failure = format!("Nobody is hosting at {shown}. Ask your friend to host first.");
            }
            Err(error) => {
                failure = format!(
                    "Cannot reach {shown}: {error}. Check that you are on the same network."
                );
            }
        }
    }
    Err(failure)
}
