//! Plain mode with a friend on another computer, where lines and moves come in any order.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::console::{Next, ended_in_mid_game, is_no, is_quit, is_yes, say, say_all};
use super::game::PlainGame;
use super::saving;
use crate::config::Config;
use crate::failure::Failure;
use crate::files::lines::{self, BadLine};
use crate::net::{Call, Invitation, Link, LinkEvent, Presence};
use crate::session::{Command, Event, FriendEvent};
use crate::storage::Player;
use crate::words;

/// How long a player who quits waits to hear that the last move has arrived.
const RECEIPT_TIME: Duration = Duration::from_secs(2);
const QUIT_ANYWAY: &str = "Quit anyway? (y/n)";

/// `None` is the end of the input.
type Typed = Option<Result<String, BadLine>>;

enum Incoming {
    Typed(Typed),
    Link(LinkEvent),
}

struct NetworkGame {
    game: PlainGame,
    leaving: Leaving,
}

/// How far a wish to quit has come, while the friend may not have seen the end of the game.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    No,
    /// The receipt is given until then.
    Waiting(Instant),
    Confirming,
}

pub fn with_a_friend(config: Config, player: &Player, call: Call) -> Result<(), Failure> {
    let (sender, incoming) = mpsc::channel();
    let next_line = read_on_request(sender.clone());
    let mut game = PlainGame::new(config, player);
    game.connect = Some(Box::new(move |call| {
        let sender = sender.clone();
        Link::open(call, move |event| _ = sender.send(Incoming::Link(event)))
    }));
    game.perform(Command::Call(call))?;
    let mut network = NetworkGame { game, leaving: Leaving::No };
    let result = network.run(&incoming, &next_line);
    network.game.perform(Command::Leave)?;
    saving::finish(&mut network.game.storage, |question| {
        say(question)?;
        // The reader may be idle, if the game ended with a line still held.
        let _ = next_line.send(());
        let typed = incoming.iter().find_map(|news| match news {
            Incoming::Typed(typed) => Some(typed),
            Incoming::Link(_) => None,
        });
        Ok(typed.flatten().map(Result::unwrap_or_default))
    })?;
    result
}

/// Reads a line, and then another each time that it is asked to.
fn read_on_request(incoming: Sender<Incoming>) -> Sender<()> {
    let (next_line, requests) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let typed = lines::read(&mut io::stdin().lock()).unwrap_or(None);
            if incoming.send(Incoming::Typed(typed)).is_err() || requests.recv().is_err() {
                return;
            }
        }
    });
    next_line
}

impl NetworkGame {
    fn run(
        &mut self,
        incoming: &Receiver<Incoming>,
        next_line: &Sender<()>,
    ) -> Result<(), Failure> {
        let mut held = None;
        loop {
            let next = if let Some(typed) = held.take_if(|typed| self.is_ready_for(typed)) {
                let next = self.on_typed(typed)?;
                let _ = next_line.send(());
                next
            } else {
                let wait = match self.leaving {
                    Leaving::Waiting(until) => until.saturating_duration_since(Instant::now()),
                    Leaving::No | Leaving::Confirming => Duration::MAX,
                };
                match incoming.recv_timeout(wait) {
                    Ok(Incoming::Typed(typed)) => {
                        held = Some(typed);
                        continue;
                    }
                    Ok(Incoming::Link(event)) => self.on_link_event(event)?,
                    Err(RecvTimeoutError::Timeout) => {
                        self.leaving = Leaving::Confirming;
                        say_all([words::UNSEEN_MOVE, QUIT_ANYWAY])?;
                        continue;
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            };
            match (self.leaving, next) {
                (Leaving::No, Next::Continue) => {}
                _ if !self.game.session.is_last_move_unacknowledged() => return Ok(()),
                (Leaving::No, Next::Quit) => {
                    self.leaving = Leaving::Waiting(Instant::now() + RECEIPT_TIME);
                }
                (Leaving::Confirming, Next::Quit) => return Ok(()),
                (Leaving::Waiting(_) | Leaving::Confirming, _) => {}
            }
        }
    }

    fn has_game(&self) -> bool {
        self.game.session.round().seats.has_remote()
    }

    fn is_our_turn(&self) -> bool {
        let session = &self.game.session;
        if self.game.is_over() {
            session.is_link_up() && session.friend().is_some_and(|friend| !friend.we_want_more)
        } else {
            self.has_game() && session.is_local_turn()
        }
    }

    /// A script's lines wait for its turn. A person is answered at once, and so is a wish to quit.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        if self.leaving != Leaving::No {
            return self.leaving == Leaving::Confirming;
        }
        self.is_our_turn()
            || matches!(typed, Some(Ok(line)) if is_quit(line))
            || io::stdin().is_terminal()
    }

    fn on_typed(&mut self, typed: Typed) -> Result<Next, Failure> {
        let is_asked = self.leaving == Leaving::Confirming;
        match typed {
            None if self.game.is_over() => return Ok(Next::Quit),
            None => return Err(ended_in_mid_game()),
            Some(Ok(line)) if line.is_empty() => {}
            Some(Ok(line)) if is_quit(&line) || is_asked && is_yes(&line) => return Ok(Next::Quit),
            Some(Ok(line)) if is_asked && is_no(&line) => {
                self.leaving = Leaving::No;
                self.say_what_is_next()?;
            }
            Some(Ok(_)) if is_asked => say(QUIT_ANYWAY)?,
            Some(Ok(line)) if self.has_game() && self.game.answer(&line)? == Next::Quit => {
                return Ok(Next::Quit);
            }
            Some(Ok(_)) => self.say_what_is_next()?,
            Some(Err(bad)) => say(format!("Sorry, {bad}."))?,
        }
        Ok(Next::Continue)
    }

    fn on_link_event(&mut self, event: LinkEvent) -> Result<Next, Failure> {
        let events = self.game.perform(Command::Link(event))?.unwrap_or_default();
        if events.iter().any(|event| matches!(event, Event::Friend(FriendEvent::Changed))) {
            return self.on_friend_changed();
        }
        if !events.is_empty() {
            self.say_what_is_next()?;
        }
        Ok(Next::Continue)
    }

    fn on_friend_changed(&self) -> Result<Next, Failure> {
        let session = &self.game.session;
        let Some(friend) = session.friend() else { return Ok(Next::Quit) };
        let status = friend.status().unwrap_or_default();
        if friend.can_rejoin() {
            say_all(session.is_last_move_unacknowledged().then_some(words::UNSEEN_MOVE))?;
            return Err(Failure::Other(format!(
                "{status} Join again with the same code to carry on."
            )));
        }
        if matches!(friend.presence, Presence::Gone(_)) && !self.game.is_over() {
            return Err(Failure::Other(status));
        }
        say(status)?;
        match friend.presence {
            Presence::Gone(_) => return Ok(Next::Quit),
            // The question has been put already.
            Presence::Connected => {}
            Presence::Awaited => {
                say_all(friend.invitation.as_ref().and_then(Invitation::note))?;
                self.say_what_is_next()?;
            }
            Presence::Away => self.say_what_is_next()?,
        }
        Ok(Next::Continue)
    }

    fn say_what_is_next(&self) -> io::Result<()> {
        say(if self.is_our_turn() { self.game.prompt() } else { "Waiting for your friend.".into() })
    }
}
