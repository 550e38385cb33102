//! Tests of network play, with the host and guest as two processes on the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Terminal;
use crate::relay::Relay;

struct Host {
    terminal: Terminal,
    address: String,
    code: String,
}

fn host(home: &Home, flags: &str) -> Host {
    let mut terminal = Terminal::game(home, &format!("host --listen 127.0.0.1:0 {flags}"));
    let text = terminal
        .shows("Join with: ")
        .shows(if flags.contains("--plain") { "Waiting" } else { "q quit" })
        .text();
    let mut words = text
        .split("Join with: tictactoe join ")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .map(String::from);
    Host { terminal, address: words.next().unwrap(), code: words.next().unwrap() }
}

impl Host {
    fn guest(&self, home: &Home, flags: &str) -> Terminal {
        Terminal::game(home, &format!("join {} {} {flags}", self.address, self.code.to_lowercase()))
    }

    fn call(&self, says: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let _ = stream.write_all(says.as_bytes());
        stream
    }
}

/// Returns everything read from `stream` until the peer closes it.
fn answer(mut stream: TcpStream) -> String {
    let mut said = String::new();
    let _ = stream.read_to_string(&mut said);
    said
}

#[test]
fn two_front_ends_play_a_match_and_both_record_it() {
    let homes = [Home::new(), Home::new()];
    let mut host = host(&homes[0], "--best-of 3");
    let mut guest = host.guest(&homes[1], "--plain --board 9x9");
    host.terminal.shows("connected").send("t").shows("not be fair");
    for (own, other) in [("1", "4"), ("2", "5")] {
        host.terminal.shows("Your turn").send(own).shows("friend's turn");
        guest.shows(&format!("X plays {own}")).send(&format!("tip\n{other}\n"));
    }
    host.terminal
        .shows("Your turn")
        .send("3")
        .shows("You win")
        .send("v")
        .shows("Review")
        .send("\x1b")
        .shows("next game");
    guest.shows("Result: X wins").shows("Your friend wins.").shows("Play again?").send("y\n");
    host.terminal.shows("wants another game").send("r").shows("Game 2 of 3").shows("friend's turn");
    guest.shows("Game 2 of 3").send("quit\n");
    host.terminal.shows("has left. This game does not count");
    assert!(guest.exits() == 0 && !guest.raw().contains("Play 5"));
    assert_eq!(host.terminal.send("q").exits(), 0);
    for home in homes {
        assert!(home.run("stats", "").out.starts_with("Games: 1\n"));
        Terminal::game(&home, "--plain").send("continue\n").shows("no other game");
    }
}

#[test]
fn strangers_are_dropped_and_the_friend_still_gets_in() {
    let home = Home::new();
    let mut host = host(&home, "--plain --board ultimate");
    let silent: Vec<_> = (0..50).map(|_| host.call("")).collect();
    assert_eq!(answer(host.call("GET / HTTP/1.1\r\n\r\n")), "");
    assert_eq!(answer(host.call(&"a".repeat(100_000))), "");
    assert_eq!(answer(host.call("TICTACTOE 2 HELLO\n")), "TICTACTOE 1 VERSION\n");
    host.terminal.shows("another version");
    let wrong = home.run(&format!("join {} 222222 --plain", host.address), "");
    assert!(wrong.status == 1 && wrong.err.contains("code is wrong"), "{wrong:?}");
    let mut guest = host.guest(&home, "");
    host.terminal.shows("Your turn").send("53\n");
    guest.shows("Your turn, in board 3").send("5");
    host.terminal.shows("O plays 35");
    guest.send("\x03");
    assert_eq!(host.terminal.shows("has left").exits(), 1);
    assert!(silent.into_iter().all(|stream| answer(stream).is_empty()));
}

#[test]
fn a_cut_a_lost_move_and_a_kill_each_leave_the_game_where_it_stood() {
    let home = Home::new();
    let mut host = host(&home, "");
    let relay = Relay::to(&host.address);
    let mut guest = Terminal::game(&home, &format!("join {} {}", relay.address, host.code));
    host.terminal.shows("Your turn").send("1");
    guest.shows("Your turn");
    relay.cut();
    host.terminal.shows("link has dropped");
    guest.shows("link has dropped").send("r").shows("connected").send("4");
    host.terminal.shows("Your turn");
    relay.stall(true);
    host.terminal.send("2").shows("friend's turn");
    relay.cut();
    host.terminal.shows("link has dropped");
    guest.shows("link has dropped");
    relay.stall(false);
    guest.send("r").shows("connected").shows("Your turn").signal(Signal::KILL).exits();
    host.terminal.shows("link has dropped");
    let mut guest = host.guest(&home, "--plain");
    guest.shows(" X | X |").send("5\n");
    host.terminal.shows("Your turn").send("3");
    guest.shows("Result: X wins");
}

#[test]
fn a_host_stops_at_a_move_out_of_turn() {
    let home = Home::new();
    let mut host = host(&home, "--plain");
    let said = answer(host.call(&format!("TICTACTOE 1 JOIN {}\nMOVE 0 b2\n", host.code)));
    assert!(said.contains("STOP\n") && host.terminal.shows("a move out of turn").exits() == 1);
}

#[test]
fn a_guest_checks_its_host_and_never_shows_its_text() {
    for (says, cause) in [
        ("TICTACTOE 9 SECRET\n", "another version"),
        ("TICTACTOE 1 FULL\n", "already has two players"),
        ("SECRET\n", "No game answered"),
        ("TICTACTOE 1 WELCOME\nGAME 1 99,3,3,SECRET O X 1 0 0 0\n", "no sense"),
        ("TICTACTOE 1 WELCOME\nGAME 1 3,3,3,wins O X 1 0 0 0\nMOVE 0 o15\n", "an illegal move"),
    ] {
        let home = Home::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut guest = Terminal::game(
            &home,
            &format!("join {} ACDEFH --plain", listener.local_addr().unwrap()),
        );
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).read_line(&mut String::new()).unwrap();
        stream.write_all(says.as_bytes()).unwrap();
        assert!(guest.shows(cause).exits() == 1 && !guest.raw().contains("SECRET"));
    }
}

#[test]
fn a_failed_connection_reports_its_cause_and_fix() {
    let home = Home::with_timeouts("farewell");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    // The client end of a connection reserves a port on which nothing listens.
    let connection = TcpStream::connect(address).unwrap();
    let not_listening = connection.local_addr().unwrap();
    for (args, status, cause) in [
        (format!("host --listen {address}"), 1, "is in use. Close the other game"),
        (format!("join {not_listening} ACDEFH"), 1, "Nobody is hosting"),
        ("join 127.0.0.1:port ACDEFH".into(), 1, "no computer called"),
        ("join 127.0.0.1 abc".into(), 2, "six letters and digits"),
    ] {
        let ran = home.run(&format!("{args} --plain"), "");
        assert!(ran.status == status && ran.err.contains(cause), "{ran:?}");
    }
    // Nothing answers at that address, so the connection attempt is still in progress.
    let mut guest = Terminal::game(&home, &format!("join {address} ACDEFH"));
    assert_eq!(guest.shows("Calling").send("\x1b").shows("Exit").send("\x03").exits(), 0);
}

#[test]
fn a_winning_move_that_was_lost_stands_though_the_guest_starts_afresh() {
    let homes = [Home::new(), Home::new()];
    let mut host = host(&homes[0], "--plain");
    let relay = Relay::to(&host.address);
    let mut guest =
        Terminal::game(&homes[1], &format!("join {} {} --plain", relay.address, host.code));
    host.terminal.shows("Your turn").send("1\n");
    guest.shows("X plays 1").send("4\n");
    host.terminal.shows("O plays 4").send("2\n");
    guest.shows("X plays 2").send("5\n");
    host.terminal.shows("O plays 5").send("9\n");
    guest.shows("X plays 9");
    relay.stall(true);
    guest.send("6\n").shows("Play again?");
    relay.cut();
    guest.exits();
    let mut guest = host.guest(&homes[1], "--plain");
    guest.shows("Result: O wins");
    host.terminal.shows("O plays 6").shows("Play again?");
    for home in &homes {
        let stats = || home.run("stats", "").out;
        host.terminal.until("the record", |_| stats().starts_with("Games: 1\n"));
        assert!(stats().contains("O wins"), "{}", stats());
    }
}

#[test]
fn a_host_whose_winning_move_is_lost_is_asked_before_quitting() {
    for (flags, enter) in [("", ""), ("--plain", "\n")] {
        let homes = [Home::new(), Home::new()];
        let mut host = host(&homes[0], flags);
        let relay = Relay::to(&host.address);
        let mut guest =
            Terminal::game(&homes[1], &format!("join {} {} --plain", relay.address, host.code));
        for (own, other) in [("1", "4"), ("2", "5")] {
            guest.shows("Your friend is X");
            host.terminal.shows("Your turn").send(&format!("{own}{enter}"));
            guest.shows(&format!("X plays {own}")).send(&format!("{other}\n"));
            guest.shows(&format!("O plays {other}"));
            let is_heard = |terminal: &mut Terminal| match enter {
                "" => terminal.text().contains("Your turn"),
                _ => terminal.raw().contains(&format!("O plays {other}")),
            };
            host.terminal.until("the reply", is_heard);
        }
        relay.stall(true);
        host.terminal.send(&format!("3{enter}")).shows("You win").send(&format!("q{enter}"));
        host.terminal.shows("has not seen the last move").shows("anyway?");
        assert_eq!(host.terminal.send(&format!("y{enter}")).exits(), 0);
    }
}
