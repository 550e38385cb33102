//! Simulates a host and a guest whose connection fails before or after any one message, and checks
//! that they agree after reconnecting.

use std::collections::{BTreeMap, VecDeque};

use tictactoe::ai::Context;
use tictactoe::variant::Variant;
use tictactoe::{Cell, Limits, Mark};

use super::code::Code;
use super::*;
use crate::config::{BoardSize, Settings};
use crate::round::Round;

const GAMES: usize = 2;
const HOST: usize = 0;
const GUEST: usize = 1;

/// One simulated player of a network game: the host or the guest.
struct End {
    remote: Remote,
    round: Option<Round>,
    /// The games that this simulated player has finished. As in the saved history, a game that ends
    /// more than once is recorded only the first time.
    record: Vec<Round>,
    /// The messages sent to this simulated player that have not arrived yet.
    in_flight: VecDeque<Message>,
}

/// The way in which the simulated connection fails.
#[derive(Clone, Copy, Debug)]
enum LinkFailure {
    /// The connection drops with no further play.
    Cut,
    /// A stall: messages stop reaching each player marked true, in the order host, guest. Both play
    /// on for as long as they can.
    Stall([bool; 2]),
}

/// One scenario of a connection failure and the guest's return.
#[derive(Clone, Copy, Debug)]
struct Trial {
    failure: LinkFailure,
    /// The number of messages delivered before the simulated connection fails.
    after: usize,
    /// Whether the guest rejoins as a new process, which knows only its finished games.
    restarts: bool,
    /// Whether the guest rejoins before the host has noticed the failure.
    is_host_unaware: bool,
}

/// A simulated host and guest that play random moves against each other.
struct Pair {
    ends: [End; 2],
    settings: Settings,
    random: Context,
    delivered: usize,
    /// The cells played, keyed by game index and move number. More than one cell for a key means
    /// that a move never reached the peer, and its player had to move again.
    made: BTreeMap<(usize, usize), Vec<Cell>>,
}

fn new_guest(record: Vec<Round>) -> Remote {
    Remote::new(ConnectRequest::Join(String::new(), Code::random()), record)
}

impl Pair {
    fn new(settings: &Settings, seed: u64) -> Self {
        let end =
            |remote| End { remote, round: None, record: Vec::new(), in_flight: VecDeque::new() };
        let mut pair = Self {
            ends: [
                end(Remote::new(ConnectRequest::Host(None), Vec::new())),
                end(new_guest(Vec::new())),
            ],
            settings: settings.clone(),
            random: Context::new(seed, Limits::new(std::time::Duration::ZERO)),
            delivered: 0,
            made: BTreeMap::new(),
        };
        pair.connect();
        pair
    }

    fn connect(&mut self) {
        self.tell(GUEST, LinkEvent::Connected);
        self.tell(HOST, LinkEvent::Connected);
    }

    fn tell(&mut self, index: usize, event: LinkEvent) {
        let end = &mut self.ends[index];
        let update = end.remote.on_link_event(event, end.round.as_ref(), &self.settings);
        self.settle(index, update);
    }

    /// Applies `update` to the player at `index` (`HOST` or `GUEST`) as a front end would, and
    /// queues that player's outgoing messages for the other.
    fn settle(&mut self, index: usize, update: Option<Update>) {
        let end = &mut self.ends[index];
        match update {
            Some(Update::Open(round)) => end.round = Some(*round),
            Some(Update::Play(cell)) => end.round.as_mut().unwrap().play(cell).unwrap(),
            Some(Update::Resumed | Update::Say(_) | Update::Status) | None => {}
        }
        assert!(
            !matches!(end.remote.peer_state, PeerState::Gone(_)),
            "{:?}",
            end.remote.peer_state
        );
        if let Some(round) = &end.round
            && round.game.outcome().is_some()
            && end.record.iter().all(|known| known.id != round.id)
        {
            end.record.push(round.clone());
        }
        let sent = end.remote.take_outgoing();
        self.ends[1 - index].in_flight.extend(sent);
    }

    /// Makes the player at `index` (`HOST` or `GUEST`) move or ask for another game. Returns false
    /// if it can do neither.
    fn act(&mut self, index: usize) -> bool {
        let end = &mut self.ends[index];
        let Some(round) =
            end.round.as_mut().filter(|_| end.remote.peer_state == PeerState::Connected)
        else {
            return false;
        };
        let mut update = None;
        if round.game.outcome().is_none() && round.is_local_turn() {
            let cell = self.random.pick(&round.game.legal_moves()).unwrap();
            self.made.entry((end.record.len(), round.game.moves().len())).or_default().push(cell);
            round.play(cell).unwrap();
            end.remote.after_move(round);
        } else if round.game.outcome().is_some()
            && end.record.len() < GAMES
            && !end.remote.local_wants_rematch
        {
            update = end.remote.request_rematch(round, &self.settings);
        } else {
            return false;
        }
        self.settle(index, update);
        true
    }

    fn deliver(&mut self, index: usize) -> bool {
        let Some(message) = self.ends[index].in_flight.pop_front() else { return false };
        self.delivered += 1;
        self.tell(index, LinkEvent::Received(Message::read(&message.to_string()).unwrap()));
        true
    }

    /// Plays until `most` messages have arrived in total, or nothing more can happen. No message
    /// reaches a player marked in `is_stalled`, which is in the order host, guest.
    fn run(&mut self, most: usize, is_stalled: [bool; 2]) {
        while self.delivered < most {
            let has_acted = [HOST, GUEST].map(|index| self.act(index)).contains(&true);
            if !has_acted
                && ![HOST, GUEST].into_iter().any(|index| !is_stalled[index] && self.deliver(index))
            {
                return;
            }
        }
    }

    fn fail_and_rejoin(&mut self, trial: Trial) {
        if let LinkFailure::Stall(is_stalled) = trial.failure {
            self.run(usize::MAX, is_stalled);
        }
        self.tell(GUEST, LinkEvent::Dropped);
        if !trial.is_host_unaware {
            self.tell(HOST, LinkEvent::Dropped);
        }
        for end in &mut self.ends {
            end.in_flight.clear();
        }
        // The host may move before it learns that the guest is back. That move goes over the new
        // connection.
        self.act(HOST);
        let guest = &mut self.ends[GUEST];
        if trial.restarts {
            guest.remote = new_guest(guest.record.clone());
            guest.round = None;
        } else {
            guest.remote.rejoin().unwrap();
        }
        self.connect();
    }

    fn record(&self, index: usize) -> Vec<Vec<Cell>> {
        self.ends[index].record.iter().map(|round| round.game.moves().to_vec()).collect()
    }
}

#[test]
fn wherever_the_link_fails_both_records_end_the_same() {
    let failures = [
        LinkFailure::Cut,
        LinkFailure::Stall([true, true]),
        LinkFailure::Stall([true, false]),
        LinkFailure::Stall([false, true]),
    ];
    for seed in 0..24 {
        let mut settings = Settings { mark: Mark::ALL[seed as usize % 2], ..Settings::default() };
        if seed < 2 {
            settings.board = BoardSize::of(Variant::Ultimate);
        }
        let mut whole = Pair::new(&settings, seed);
        whole.run(usize::MAX, [false; 2]);
        for after in 0..=whole.delivered {
            for failure in failures {
                for (restarts, is_host_unaware) in
                    [(false, false), (false, true), (true, false), (true, true)]
                {
                    check(&settings, seed, Trial { failure, after, restarts, is_host_unaware });
                }
            }
        }
    }
}

fn check(settings: &Settings, seed: u64, trial: Trial) {
    let mut pair = Pair::new(settings, seed);
    pair.run(trial.after, [false; 2]);
    pair.fail_and_rejoin(trial);
    pair.run(usize::MAX, [false; 2]);
    assert_eq!(pair.record(HOST), pair.record(GUEST), "seed {seed}, {trial:?}");
    assert_eq!(pair.record(HOST).len(), GAMES, "seed {seed}, {trial:?}");
    let is_any_asked_twice = pair.made.values().any(|cells| cells.len() > 1);
    assert!(trial.restarts || !is_any_asked_twice, "seed {seed}, {trial:?}");
}
