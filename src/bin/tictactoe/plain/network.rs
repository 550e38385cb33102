//! Network games in plain mode, where typed lines and the peer's messages arrive in any order.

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
use crate::net::{ConnectRequest, Invitation, Link, LinkEvent, PeerState};
use crate::session::{Command, Event, FriendEvent};
use crate::storage::Player;
use crate::words;

/// How long quitting a network game waits for the peer to acknowledge the last move, before asking
/// whether to quit anyway.
const ACK_TIMEOUT: Duration = Duration::from_secs(2);
const QUIT_ANYWAY: &str = "Quit anyway? (y/n)";

/// The result of reading a line of standard input. `None` means end of input.
type Typed = Option<Result<String, BadLine>>;

enum Incoming {
    Typed(Typed),
    Link(LinkEvent),
}

struct NetworkGame {
    game: PlainGame,
    quit_state: QuitState,
}

/// The state of a request to quit, which is delayed until the peer acknowledges the final move.
#[derive(Clone, Copy, PartialEq)]
enum QuitState {
    No,
    /// A quit that waits until this deadline for the peer to acknowledge the last move.
    Waiting(Instant),
    /// A quit that the player is being asked to confirm, because the peer did not acknowledge the
    /// last move in time.
    Confirming,
}

pub fn with_a_friend(config: Config, player: &Player, call: ConnectRequest) -> Result<(), Failure> {
    let (sender, incoming) = mpsc::channel();
    let next_line = read_on_request(sender.clone());
    let mut game = PlainGame::new(config, player);
    game.connect = Some(Box::new(move |call| {
        let sender = sender.clone();
        Link::open(call, move |event| _ = sender.send(Incoming::Link(event)))
    }));
    game.perform(Command::Connect(call))?;
    let mut network = NetworkGame { game, quit_state: QuitState::No };
    let result = network.run(&incoming, &next_line);
    network.game.perform(Command::Leave)?;
    saving::finish(&mut network.game.storage, |question| {
        say(question)?;
        // Request a line for the answer. The thread that reads standard input is idle if the game
        // ended before its last line was handled.
        let _ = next_line.send(());
        let typed = incoming.iter().find_map(|message| match message {
            Incoming::Typed(typed) => Some(typed),
            Incoming::Link(_) => None,
        });
        Ok(typed.flatten().map(Result::unwrap_or_default))
    })?;
    result
}

/// Spawns a thread that sends lines of standard input to `incoming`: the first at once, and one
/// more for each message on the returned channel.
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
                let wait = match self.quit_state {
                    QuitState::Waiting(until) => until.saturating_duration_since(Instant::now()),
                    QuitState::No | QuitState::Confirming => Duration::MAX,
                };
                match incoming.recv_timeout(wait) {
                    Ok(Incoming::Typed(typed)) => {
                        held = Some(typed);
                        continue;
                    }
                    Ok(Incoming::Link(event)) => self.on_link_event(event)?,
                    Err(RecvTimeoutError::Timeout) => {
                        self.quit_state = QuitState::Confirming;
                        say_all([words::UNSEEN_MOVE, QUIT_ANYWAY])?;
                        continue;
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            };
            match (self.quit_state, next) {
                (QuitState::No, Next::Continue) => {}
                _ if !self.game.session.is_last_move_unacknowledged() => return Ok(()),
                (QuitState::No, Next::Quit) => {
                    self.quit_state = QuitState::Waiting(Instant::now() + ACK_TIMEOUT);
                }
                (QuitState::Confirming, Next::Quit) => return Ok(()),
                (QuitState::Waiting(_) | QuitState::Confirming, _) => {}
            }
        }
    }

    fn has_game(&self) -> bool {
        self.game.session.round().seats.has_remote()
    }

    fn is_our_turn(&self) -> bool {
        let session = &self.game.session;
        if self.game.is_over() {
            session.is_link_up()
                && session.friend().is_some_and(|friend| !friend.local_wants_rematch)
        } else {
            self.has_game() && session.is_local_turn()
        }
    }

    /// Returns whether `typed` can be handled yet. Piped lines wait for the local player's turn,
    /// while terminal input and quit commands do not. All input waits while an acknowledgement is
    /// awaited before quitting.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        if self.quit_state != QuitState::No {
            return self.quit_state == QuitState::Confirming;
        }
        self.is_our_turn()
            || matches!(typed, Some(Ok(line)) if is_quit(line))
            || io::stdin().is_terminal()
    }

    fn on_typed(&mut self, typed: Typed) -> Result<Next, Failure> {
        let is_confirming = self.quit_state == QuitState::Confirming;
        match typed {
            None if self.game.is_over() => return Ok(Next::Quit),
            None => return Err(ended_in_mid_game()),
            Some(Ok(line)) if line.is_empty() => {}
            Some(Ok(line)) if is_quit(&line) || is_confirming && is_yes(&line) => {
                return Ok(Next::Quit);
            }
            Some(Ok(line)) if is_confirming && is_no(&line) => {
                self.quit_state = QuitState::No;
                self.say_prompt_or_waiting()?;
            }
            Some(Ok(_)) if is_confirming => say(QUIT_ANYWAY)?,
            Some(Ok(line)) if self.has_game() && self.game.answer(&line)? == Next::Quit => {
                return Ok(Next::Quit);
            }
            Some(Ok(_)) => self.say_prompt_or_waiting()?,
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
            self.say_prompt_or_waiting()?;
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
        if matches!(friend.peer_state, PeerState::Gone(_)) && !self.game.is_over() {
            return Err(Failure::Other(status));
        }
        say(status)?;
        match friend.peer_state {
            PeerState::Gone(_) => return Ok(Next::Quit),
            // Print no prompt for a connected peer, since one has already been printed.
            PeerState::Connected => {}
            PeerState::Awaited => {
                say_all(friend.invitation.as_ref().and_then(Invitation::note))?;
                self.say_prompt_or_waiting()?;
            }
            PeerState::Away => self.say_prompt_or_waiting()?,
        }
        Ok(Next::Continue)
    }

    fn say_prompt_or_waiting(&self) -> io::Result<()> {
        say(if self.is_our_turn() { self.game.prompt() } else { "Waiting for your friend.".into() })
    }
}
