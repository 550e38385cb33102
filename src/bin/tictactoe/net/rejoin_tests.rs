//! Two ends and the link between them, which fails before or after any one message.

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

struct End {
    remote: Remote,
    round: Option<Round>,
    /// As on the record, a game counts once, as it first ended.
    record: Vec<Round>,
    /// What has been sent to it, and has not arrived.
    on_its_way: VecDeque<Message>,
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    /// Both ends know at once.
    Cut,
    /// Nothing reaches these ends, and both play on for as long as they can.
    Stall([bool; 2]),
}

#[derive(Clone, Copy, Debug)]
struct Trial {
    failure: Mishap,
    /// How many messages arrive first.
    after: usize,
    /// Whether the guest comes back as a new program, with nothing but its record.
    restarts: bool,
    /// Whether the host has yet to notice when the guest comes back.
    is_host_unaware: bool,
}

struct Pair {
    ends: [End; 2],
    settings: Settings,
    chance: Context,
    delivered: usize,
    /// By game and number: every move that was ever made.
    made: BTreeMap<(usize, usize), Vec<Cell>>,
}

fn new_guest(record: Vec<Round>) -> Remote {
    Remote::new(Call::Join(String::new(), Code::random()), record)
}

impl Pair {
    fn new(settings: &Settings, seed: u64) -> Self {
        let end =
            |remote| End { remote, round: None, record: Vec::new(), on_its_way: VecDeque::new() };
        let mut pair = Self {
            ends: [end(Remote::new(Call::Host(None), Vec::new())), end(new_guest(Vec::new()))],
            settings: settings.clone(),
            chance: Context::new(seed, Limits::new(std::time::Duration::ZERO)),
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

    fn tell(&mut self, index: usize, news: LinkEvent) {
        let end = &mut self.ends[index];
        let update = end.remote.on_link_event(news, end.round.as_ref(), &self.settings);
        self.settle(index, update);
    }

    /// Does what a front end would.
    fn settle(&mut self, index: usize, update: Option<Update>) {
        let end = &mut self.ends[index];
        match update {
            Some(Update::Open(round)) => end.round = Some(*round),
            Some(Update::Play(cell)) => end.round.as_mut().unwrap().play(cell).unwrap(),
            Some(Update::Resumed | Update::Say(_) | Update::Status) | None => {}
        }
        assert!(!matches!(end.remote.presence, Presence::Gone(_)), "{:?}", end.remote.presence);
        if let Some(round) = &end.round
            && round.game.outcome().is_some()
            && end.record.iter().all(|known| known.id != round.id)
        {
            end.record.push(round.clone());
        }
        let sent = end.remote.take_outgoing();
        self.ends[1 - index].on_its_way.extend(sent);
    }

    /// A player moves or asks for another game, if it can.
    fn act(&mut self, index: usize) -> bool {
        let end = &mut self.ends[index];
        let Some(round) = end.round.as_mut().filter(|_| end.remote.presence == Presence::Connected)
        else {
            return false;
        };
        let mut update = None;
        if round.game.outcome().is_none() && round.is_local_turn() {
            let cell = self.chance.pick(&round.game.legal_moves()).unwrap();
            self.made.entry((end.record.len(), round.game.moves().len())).or_default().push(cell);
            round.play(cell).unwrap();
            end.remote.after_move(round);
        } else if round.game.outcome().is_some()
            && end.record.len() < GAMES
            && !end.remote.we_want_more
        {
            update = end.remote.ask_for_more(round, &self.settings);
        } else {
            return false;
        }
        self.settle(index, update);
        true
    }

    fn deliver(&mut self, index: usize) -> bool {
        let Some(message) = self.ends[index].on_its_way.pop_front() else { return false };
        self.delivered += 1;
        self.tell(index, LinkEvent::Heard(Message::read(&message.to_string()).unwrap()));
        true
    }

    /// Plays until `most` messages have arrived, or nothing more can happen.
    fn run(&mut self, most: usize, is_deaf: [bool; 2]) {
        while self.delivered < most {
            let has_acted = [HOST, GUEST].map(|index| self.act(index)).contains(&true);
            if !has_acted
                && ![HOST, GUEST].into_iter().any(|index| !is_deaf[index] && self.deliver(index))
            {
                return;
            }
        }
    }

    fn fail_and_rejoin(&mut self, trial: Trial) {
        if let Mishap::Stall(is_deaf) = trial.failure {
            self.run(usize::MAX, is_deaf);
        }
        self.tell(GUEST, LinkEvent::Dropped);
        if !trial.is_host_unaware {
            self.tell(HOST, LinkEvent::Dropped);
        }
        for end in &mut self.ends {
            end.on_its_way.clear();
        }
        // It may move before it hears that the guest is back, and that goes down the new link.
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
        Mishap::Cut,
        Mishap::Stall([true, true]),
        Mishap::Stall([true, false]),
        Mishap::Stall([false, true]),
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
