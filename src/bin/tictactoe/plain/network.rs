//! A game with a friend on another computer, in plain mode.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::config::Config;
use crate::net::{Call, Invitation, Link, News, Presence, Remote, Update};
use crate::util::failure::Failure;
use crate::util::lines::{self, BadLine};

use super::console::{ended_in_mid_game, is_quit, say, say_all};
use super::game::{PlainGame, Step};
use super::request::Request;

/// `None` is the end of the input.
type Typed = Option<Result<String, BadLine>>;

enum Event {
    Typed(Typed),
    News(News),
}

struct NetworkGame {
    /// Until the game has its own.
    config: Config,
    remote: Remote,
    /// `None` until the friend has come.
    game: Option<PlainGame>,
}

pub fn with_a_friend(config: Config, call: Call) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let next_line = read_on_request(sender.clone());
    let link = Link::open(call.clone(), move |news| _ = sender.send(Event::News(news)));
    let mut game = NetworkGame { config, remote: Remote::new(call), game: None };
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
                match events.recv() {
                    Ok(Event::Typed(typed)) => {
                        held = Some(typed);
                        continue;
                    }
                    Ok(Event::News(news)) => self.on_news(news),
                    Err(_) => Ok(Step::Quit),
                }
            };
            // Also after a failure, of which the other end must hear.
            for message in self.remote.take_outgoing() {
                link.send(message);
            }
            if step? == Step::Quit {
                return Ok(());
            }
        }
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.session.game.outcome().is_some())
    }

    fn is_our_turn(&self) -> bool {
        let Some(game) = &self.game else { return false };
        let is_due =
            if self.is_over() { !self.remote.we_want_more } else { game.session.is_turn_here() };
        self.remote.presence == Presence::Here && is_due
    }

    /// A script's lines wait for its turn. A person is answered at once, and so is a wish to quit.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        self.is_our_turn()
            || matches!(typed, Some(Ok(line)) if is_quit(line))
            || io::stdin().is_terminal()
    }

    fn on_typed(&mut self, typed: Typed) -> Result<Step, Failure> {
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
        if !is_our_turn && matches!(Request::read(&line, &game.session.game), Ok(Request::Move(_)))
        {
            return self.say_what_is_next();
        }
        match game.answer(&line)? {
            Step::Quit => return Ok(Step::Quit),
            Step::Moved => self.remote.after_move(&game.session),
            Step::NewGame => {
                if let Some(update) = self.remote.ask_for_more(&game.session, &game.config.settings)
                {
                    return self.on_update(update);
                }
            }
            Step::Stay => {}
        }
        self.say_what_is_next()
    }

    fn on_news(&mut self, news: News) -> Result<Step, Failure> {
        let session = self.game.as_ref().map(|game| &game.session);
        let config = self.game.as_ref().map_or(&self.config, |game| &game.config);
        match self.remote.on_news(news, session, &config.settings) {
            Some(update) => self.on_update(update),
            None => Ok(Step::Stay),
        }
    }

    fn on_update(&mut self, update: Update) -> Result<Step, Failure> {
        match (update, &mut self.game) {
            (Update::Open(session), Some(game)) => game.open(*session)?,
            (Update::Open(session), None) => {
                self.game.insert(PlainGame::new(self.config.clone(), *session)?).introduce()?;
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
