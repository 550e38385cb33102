//! A game with a friend on another computer, in plain mode.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::console::{ended_in_mid_game, is_no, is_quit, is_yes, say, say_all};
use super::game::{PlainGame, Step};
use super::request::Request;
use crate::config::Config;
use crate::failure::Failure;
use crate::files::lines::{self, BadLine};
use crate::net::{Call, Invitation, Link, LinkEvent, Presence, Remote, Update};
use crate::words;

/// How long a player who quits waits to hear that the last move has arrived.
const RECEIPT_TIME: Duration = Duration::from_secs(2);
const QUIT_ANYWAY: &str = "Quit anyway? (y/n)";

/// `None` is the end of the input.
type Typed = Option<Result<String, BadLine>>;

enum Event {
    Typed(Typed),
    LinkEvent(LinkEvent),
}

struct NetworkGame {
    /// Until the game has its own.
    config: Config,
    remote: Remote,
    /// `None` until the friend has come.
    game: Option<PlainGame>,
    leaving: Leaving,
}

/// How far a wish to quit has come, while the friend may not have seen the end of the game.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    No,
    /// The receipt is given until then.
    Waiting(Instant),
    Asked,
}

pub fn with_a_friend(config: Config, call: Call) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let next_line = read_on_request(sender.clone());
    let link = Link::open(call.clone(), move |news| _ = sender.send(Event::LinkEvent(news)));
    let mut game =
        NetworkGame { config, remote: Remote::new(call), game: None, leaving: Leaving::No };
    let result = game.run(&events, &next_line, &link);
    link.close();
    result
}

/// Reads a line, and then another each time that it is asked to.
fn read_on_request(events: Sender<Event>) -> Sender<()> {
    let (next_line, requests) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let typed = lines::read(&mut io::stdin().lock()).unwrap_or(None);
            if events.send(Event::Typed(typed)).is_err() || requests.recv().is_err() {
                return;
            }
        }
    });
    next_line
}

impl NetworkGame {
    fn run(
        &mut self,
        events: &Receiver<Event>,
        next_line: &Sender<()>,
        link: &Link,
    ) -> Result<(), Failure> {
        let mut held = None;
        loop {
            let step = if let Some(typed) = held.take_if(|typed| self.is_ready_for(typed)) {
                let step = self.on_typed(typed);
                let _ = next_line.send(());
                step
            } else {
                let wait = match self.leaving {
                    Leaving::Waiting(until) => until.saturating_duration_since(Instant::now()),
                    Leaving::No | Leaving::Asked => Duration::MAX,
                };
                match events.recv_timeout(wait) {
                    Ok(Event::Typed(typed)) => {
                        held = Some(typed);
                        continue;
                    }
                    Ok(Event::LinkEvent(news)) => self.on_link_event(news),
                    Err(RecvTimeoutError::Timeout) => self.ask_before_leaving(),
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            };
            // Also after a failure, of which the other end must hear.
            for message in self.remote.take_outgoing() {
                link.send(message);
            }
            let wants_to_quit = step? == Step::Quit;
            match self.leaving {
                Leaving::No if !wants_to_quit => {}
                _ if !self.is_end_unseen() => return Ok(()),
                Leaving::No => self.leaving = Leaving::Waiting(Instant::now() + RECEIPT_TIME),
                Leaving::Asked if wants_to_quit => return Ok(()),
                Leaving::Waiting(_) | Leaving::Asked => {}
            }
        }
    }

    fn ask_before_leaving(&mut self) -> Result<Step, Failure> {
        self.leaving = Leaving::Asked;
        say_all([words::UNSEEN_MOVE, QUIT_ANYWAY])?;
        Ok(Step::Stay)
    }

    /// The end of the input is a yes.
    fn on_answer_to_leaving(&mut self, typed: Typed) -> Result<Step, Failure> {
        match typed {
            None => return Ok(Step::Quit),
            Some(Ok(line)) if is_yes(&line) || is_quit(&line) => return Ok(Step::Quit),
            Some(Ok(line)) if is_no(&line) => {
                self.leaving = Leaving::No;
                return self.say_what_is_next();
            }
            Some(_) => say(QUIT_ANYWAY)?,
        }
        Ok(Step::Stay)
    }

    fn is_end_unseen(&self) -> bool {
        self.game.as_ref().is_some_and(|game| self.remote.may_have_missed_the_end(&game.round))
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.round.game.outcome().is_some())
    }

    fn is_our_turn(&self) -> bool {
        let Some(game) = &self.game else { return false };
        let is_due =
            if self.is_over() { !self.remote.we_want_more } else { game.round.is_turn_here() };
        self.remote.presence == Presence::Here && is_due
    }

    /// A script's lines wait for its turn. A person is answered at once, and so is a wish to quit.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        if self.leaving != Leaving::No {
            return self.leaving == Leaving::Asked;
        }
        self.is_our_turn()
            || matches!(typed, Some(Ok(line)) if is_quit(line))
            || io::stdin().is_terminal()
    }

    fn on_typed(&mut self, typed: Typed) -> Result<Step, Failure> {
        if self.leaving == Leaving::Asked {
            return self.on_answer_to_leaving(typed);
        }
        let line = match typed {
            None if self.is_over() => return Ok(Step::Quit),
            None => return Err(ended_in_mid_game()),
            Some(Ok(line)) if line.is_empty() => return Ok(Step::Stay),
            Some(Ok(line)) if is_quit(&line) => return Ok(Step::Quit),
            Some(Ok(line)) => line,
            Some(Err(bad)) => {
                say(format!("Sorry, {bad}."))?;
                return Ok(Step::Stay);
            }
        };
        let is_our_turn = self.is_our_turn();
        let Some(game) = &mut self.game else { return self.say_what_is_next() };
        if !is_our_turn && matches!(Request::read(&line, &game.round.game), Ok(Request::Move(_))) {
            return self.say_what_is_next();
        }
        match game.answer(&line)? {
            Step::Quit => return Ok(Step::Quit),
            Step::Moved => self.remote.after_move(&game.round),
            Step::NewGame => {
                if let Some(update) = self.remote.ask_for_more(&game.round, &game.config.settings) {
                    return self.on_update(update);
                }
            }
            Step::Stay => {}
        }
        self.say_what_is_next()
    }

    fn on_link_event(&mut self, news: LinkEvent) -> Result<Step, Failure> {
        let round = self.game.as_ref().map(|game| &game.round);
        let config = self.game.as_ref().map_or(&self.config, |game| &game.config);
        match self.remote.on_link_event(news, round, &config.settings) {
            Some(update) => self.on_update(update),
            None => Ok(Step::Stay),
        }
    }

    fn on_update(&mut self, update: Update) -> Result<Step, Failure> {
        match (update, &mut self.game) {
            (Update::Open(round), Some(game)) => game.open(*round)?,
            (Update::Open(round), None) => {
                self.game.insert(PlainGame::new(self.config.clone(), *round)?).introduce()?;
            }
            (Update::Play(cell), Some(game)) => _ = game.play(cell)?,
            (Update::Play(_), None) => {}
            (Update::Resumed, _) => say("Your friend is back.")?,
            (Update::Say(words), _) => say(words)?,
            (Update::Status, _) => return self.on_status(),
        }
        self.say_what_is_next()
    }

    fn on_status(&mut self) -> Result<Step, Failure> {
        let status = self.remote.status().unwrap_or_default();
        let is_gone = matches!(self.remote.presence, Presence::Gone(_));
        if self.remote.can_rejoin() {
            say_all(self.is_end_unseen().then_some(words::UNSEEN_MOVE))?;
            return Err(Failure::Other(format!(
                "{status} Join again with the same code to carry on."
            )));
        }
        if is_gone && !self.is_over() {
            return Err(Failure::Other(status));
        }
        say(status)?;
        if self.remote.presence == Presence::Awaited {
            say_all(self.remote.invitation.as_ref().and_then(Invitation::note))?;
        }
        match self.remote.presence {
            Presence::Gone(_) => Ok(Step::Quit),
            // The question has been put already.
            Presence::Here => Ok(Step::Stay),
            Presence::Awaited | Presence::Away => self.say_what_is_next(),
        }
    }

    fn say_what_is_next(&self) -> Result<Step, Failure> {
        match &self.game {
            Some(game) if self.is_our_turn() => say(game.prompt())?,
            _ => say("Waiting for your friend.")?,
        }
        Ok(Step::Stay)
    }
}
