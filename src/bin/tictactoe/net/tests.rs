use std::cell::RefCell;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::code::Code;
use super::protocol::Greeting;
use super::wire::Wire;
use super::*;
use crate::config::Settings;
use crate::files::lines;

/// Returns a guest's state after it has received `lines` from its host.
fn guest_after(lines: &[&str]) -> Remote {
    let mut guest = Remote::new(ConnectRequest::Join(String::new(), Code::random()), Vec::new());
    let mut round = None;
    for line in lines {
        let event = Message::read(line).map_or(LinkEvent::Malformed, LinkEvent::Received);
        match guest.on_link_event(event, round.as_ref(), &Settings::default()) {
            Some(Update::Open(opened)) => round = Some(*opened),
            Some(Update::Play(cell)) => round.as_mut().unwrap().play(cell).unwrap(),
            Some(Update::Resumed | Update::Say(_) | Update::Status) | None => {}
        }
    }
    guest
}

#[test]
fn whatever_is_against_the_rules_stops_the_game() {
    let game = "GAME 1 3,3,3,wins O X 1 0 0 0";
    assert_eq!(guest_after(&[game, "MOVE 0 b2"]).peer_state, PeerState::Connected);
    for (lines, error) in [
        (&[game, "MOVE 0 b2", "MOVE 1 a1"][..], "out of turn"),
        (&[game, "MOVE 1 b2"], "out of turn"),
        (&[game, "MOVE 0 d4"], "illegal"),
        (&[game, game], "out of turn"),
        (&[game, "AGAIN"], "out of turn"),
        (&["GAME 1 3,3,3,wins O X 1 0 0 0 a1 a1"], "not possible"),
        (&["GAME 1 3,3,3,wins O X 3 2 0 0"], "not possible"),
        (&["GAME 1 3,3,5,wins O X 1 0 0 0"], "no sense"),
    ] {
        let mut guest = guest_after(lines);
        assert!(
            matches!(&guest.peer_state, PeerState::Gone(why) if why.contains(error)),
            "{lines:?}"
        );
        assert_eq!(guest.take_outgoing(), [Message::Stop]);
    }
}

/// Returns the two ends of a new loopback connection.
pub fn connection() -> (TcpStream, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let far = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    (listener.accept().unwrap().0, far)
}

/// Sends `text`, and waits until all of it can be read.
pub fn deliver(text: &str, mut from: &TcpStream, to: &TcpStream) {
    from.write_all(text.as_bytes()).unwrap();
    while to.peek(&mut vec![0; text.len()]).unwrap() < text.len() {}
}

/// Delivers `text` to a new `Wire`, polls it at each of `seconds` after its creation, and returns
/// the first event that it reports.
fn first_event(text: &str, seconds: &[u64]) -> Option<LinkEvent> {
    let (near, far) = connection();
    deliver(text, &far, &near);
    let start = Instant::now();
    let mut wire = Wire::new(near, start).unwrap();
    let events = RefCell::new(Vec::new());
    for &second in seconds {
        wire.poll(start + Duration::from_secs(second), &|event| events.borrow_mut().push(event));
    }
    events.take().into_iter().next()
}

#[test]
fn seven_seconds_without_a_whole_line_drop_the_link() {
    assert_eq!(first_event("PING\nAGAIN", &[1, 7]), None);
    assert_eq!(first_event("PING\nAGAIN", &[1, 8]), Some(LinkEvent::Dropped));
}

#[test]
fn an_endless_line_is_malformed() {
    assert_eq!(first_event(&"a".repeat(5000), &[0]), Some(LinkEvent::Malformed));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_are_refused_or_read_back(noise: Vec<u8>, edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4)) {
        let mut bytes = b"TICTACTOE 1 JOIN ACDEFH\nGAME 1f 7,6,4,loses O X 3 1 0 0 a1 b2\nMOVE 2 c3\nGAME 2 ultimate X O 1 0 0 0 e5\nAGAIN\n".to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte % 128;
        }
        bytes.extend(noise);
        let mut source = bytes.as_slice();
        let mut read = Vec::new();
        while let Ok(Some(Ok(line))) = lines::read(&mut source) {
            if let Some(message) = Message::read(&line) {
                prop_assert_eq!(Message::read(&message.to_string()), Some(message));
            }
            if let Some(greeting) = Greeting::read(&line) {
                prop_assert_eq!(Greeting::read(&greeting.to_string()), Some(greeting));
            }
            read.push(line);
        }
        let guest = guest_after(&read.iter().skip(1).map(String::as_str).collect::<Vec<_>>());
        prop_assert!(!matches!(guest.peer_state, PeerState::Gone(why) if why.contains(char::is_control)));
    }
}
