//! A game with a friend on another computer, in plain mode.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::thread;

use tictactoe::variant::Game;

use crate::config::Settings;
use crate::net::{Call, Link, News, Presence, Remote, Update};
use crate::play::{Seats, Session};
use crate::util::failure::Failure;
use crate::util::lines::{self, BadLine};

use super::game::{Step, Table};
use super::request::Request;

/// `None` is the end of the input.
type Typed = Option<Result<String, BadLine>>;

enum Event {
    Typed(Typed),
    News(News),
}

struct Visit<'a> {
    settings: &'a Settings,
    table: Table<'a>,
    remote: Remote,
    has_begun: bool,
}

pub fn with_a_friend(settings: &Settings, call: Call) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let next_line = read_on_request(sender.clone());
    let link = Link::open(call.clone(), move |news| _ = sender.send(Event::News(news)));
    let table = Table::new(settings, Session::of(Game::default(), Seats::FRIENDS));
    let mut visit = Visit { settings, table, remote: Remote::new(call), has_begun: false };
    let mut held = None;
    let mut step = || -> Result<Step, Failure> {
        visit.table.console.flush()?;
        let step = match held.take_if(|typed| visit.is_ready_for(typed)) {
            Some(typed) => visit.on_typed(typed).inspect(|_| _ = next_line.send(())),
            None => match events.recv() {
                Ok(Event::Typed(typed)) => {
                    held = Some(typed);
                    Ok(Step::Stay)
                }
                Ok(Event::News(news)) => visit.on_news(news),
                Err(_) => Ok(Step::Quit),
            },
        };
        visit.remote.take_outgoing().into_iter().for_each(|message| link.send(message));
        visit.table.console.flush()?;
        step
    };
    let ending = std::iter::repeat_with(&mut step).find(|step| !matches!(step, Ok(Step::Stay)));
    link.close();
    ending.transpose().map(drop)
}

/// Reads a line, and then another each time that it is asked to.
fn read_on_request(events: Sender<Event>) -> Sender<()> {
    let (next_line, requests) = mpsc::channel();
    thread::spawn(move || {
        for () in [()].into_iter().chain(requests) {
            let _ = events.send(Event::Typed(lines::read(&mut io::stdin().lock()).unwrap_or(None)));
        }
    });
    next_line
}

impl Visit<'_> {
    fn is_our_turn(&self) -> bool {
        let session = &self.table.session;
        let is_due = if session.game.outcome().is_some() {
            !self.remote.we_want_more
        } else {
            session.is_turn_here()
        };
        self.remote.presence == Presence::Here && is_due
    }

    /// A script's lines wait for its turn. A person is answered at once, and so is a wish to quit.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        let is_quit = matches!(typed, Some(Ok(line)) if matches!(Request::read(line, &Game::default()), Ok(Request::Quit)));
        self.is_our_turn() || is_quit || io::stdin().is_terminal()
    }

    fn on_typed(&mut self, typed: Typed) -> Result<Step, Failure> {
        let line = match typed {
            None if self.remote.is_mid_game() => {
                return Err(Failure::Other("the input ended in mid-game".into()));
            }
            None => return Ok(Step::Quit),
            Some(Ok(line)) if line.is_empty() => return Ok(Step::Stay),
            Some(Ok(line)) => line,
            Some(Err(bad)) => {
                return Ok(self
                    .table
                    .console
                    .say(format!("Sorry, {bad}."))
                    .map(|()| Step::Stay)?);
            }
        };
        let before = self.table.session.game.moves().len();
        let is_early = !self.is_our_turn()
            && matches!(Request::read(&line, &self.table.session.game), Ok(Request::Move(_)));
        match if is_early { Step::Stay } else { self.table.answer(&line)? } {
            Step::Quit => return Ok(Step::Quit),
            Step::NewGame => {
                if let Some(update) = self.remote.ask_for_more(self.settings) {
                    return self.on_update(update);
                }
            }
            Step::Stay => self
                .table
                .session
                .game
                .moves()
                .get(before)
                .into_iter()
                .for_each(|&cell| self.remote.play(cell)),
        }
        self.say_what_is_next()
    }

    fn on_news(&mut self, news: News) -> Result<Step, Failure> {
        self.remote
            .on_news(news, self.settings)
            .map_or(Ok(Step::Stay), |update| self.on_update(update))
    }

    fn on_update(&mut self, update: Update) -> Result<Step, Failure> {
        let console = &mut self.table.console;
        match (update, &self.remote.presence) {
            (Update::Open(session), _) => {
                self.table.session = (*session).clone();
                if !std::mem::replace(&mut self.has_begun, true) {
                    self.table.explain_moves()?;
                }
                self.table.open(*session)?;
            }
            (Update::Play(cell), _) => self.table.play(cell)?,
            (Update::Say(words), _) => console.say(words)?,
            (Update::Status, Presence::Gone(why)) if self.remote.is_mid_game() => {
                return Err(Failure::Other(why.clone()));
            }
            (Update::Status, Presence::Gone(why)) => {
                return Ok(console.say(why).map(|()| Step::Quit)?);
            }
            (Update::Status, Presence::Away) if !self.remote.is_host() => {
                return Err(Failure::Other(
                    "The link has dropped. Join again with the same code to carry on.".into(),
                ));
            }
            (Update::Status, Presence::Away) => console.say_all(
                ["The link has dropped.".into()].into_iter().chain(self.remote.join_line()),
            )?,
            (Update::Status, Presence::Awaited) => console.say_all(self.remote.join_line())?,
            // The question has been put already.
            (Update::Status, Presence::Here) => {
                return Ok(console.say("Your friend wants another game.").map(|()| Step::Stay)?);
            }
        }
        self.say_what_is_next()
    }

    fn say_what_is_next(&mut self) -> Result<Step, Failure> {
        let line = if self.is_our_turn() {
            self.table.prompt()
        } else {
            "Waiting for your friend.".into()
        };
        Ok(self.table.console.say(line).map(|()| Step::Stay)?)
    }
}
