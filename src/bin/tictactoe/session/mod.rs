//! The current game or match, shared by the full-screen and plain front ends.
//!
//! The session alone sequences turns, matches, saving and network moves. It does no I/O: a
//! [`Command`] goes in, and [`Event`]s come out. Start with [`Session::handle`]. Computer players
//! are in `computers.rs`, and network play is in `friend.rs`.

mod computers;
mod friend;
#[cfg(test)]
mod tests;

use std::mem;

use computers::Computers;
pub use computers::{ComputerError, Turn};
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark};

use crate::config::Settings;
use crate::net::{ConnectRequest, LinkEvent, Message, Remote};
use crate::player::Profile;
use crate::round::{Ending, Refusal, Round, Seat, Seats, StartPosition};
use crate::storage::Write;
use crate::strategies::CannotPlay;

/// An instruction from a front end to the session.
#[derive(Clone, Debug)]
pub enum Command {
    /// Starts the next game with the current settings. A network game starts once both sides have
    /// asked for it.
    NewGame,
    /// Discards the current game and starts a new one. A match keeps its score.
    Restart,
    /// Starts a game from this position. Later games start from it too, until [`Command::Leave`].
    PlayFrom(StartPosition),
    /// Starts one practice game from this position. The player takes the side to move, against the
    /// computer.
    Practise(Game),
    /// Resumes a saved game.
    Continue(Box<Round>),

    /// Plays the local player's move.
    Place(Cell),
    /// Plays the move that was computed in response to [`Event::Think`].
    ComputerMove(Cell),
    Undo,
    /// Resigns for the local player. With two local players, the side to move resigns.
    Resign,
    /// Marks the game as played with help, which the statistics count separately. Sent before the
    /// coach shows a tip or an analysis, and refused in a network game.
    ConsultCoach,
    /// Starts hosting or joining a network game.
    Connect(ConnectRequest),
    /// Reconnects to the host after the connection has dropped.
    Rejoin,
    Link(LinkEvent),
    /// Saves the unfinished game again as the player leaves or quits, because another window may
    /// have discarded the save. Does nothing if the game is over.
    Pause,
    /// Ends any match and network connection, and forgets any custom start position. Sent when the
    /// player returns to the menu.
    Leave,
}

/// A result of a [`Command`]: either a change for the front end to show, or work for it to do.
#[derive(Clone)]
pub enum Event {
    /// A new, resumed or network game has become the current one. It may already be over.
    Opened,
    Moved {
        mark: Mark,
        cell: Cell,
    },
    /// A move was undone. `was_over` is true if the game had already ended, in which case its
    /// result stands and further play is neither scored nor recorded.
    TakenBack {
        was_over: bool,
    },
    Ended(Ending),
    /// The configured strategy cannot play the new game, so the default strategy plays instead.
    FallbackStrategy(CannotPlay),
    Friend(FriendEvent),

    // `Think` and the variants after it are work that the front end must perform.
    /// A request for the front end to compute a computer's move, and send it back as
    /// [`Command::ComputerMove`].
    Think(Turn),
    Store(Vec<Write>),
    /// A request for the front end to open a network connection, replacing any existing one.
    Connect(ConnectRequest),
    Send(Message),
    HangUp,
}

/// News about the peer in a network game, for the front end to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendEvent {
    /// The connection to the network peer was restored, and the game is unchanged.
    Returned,
    /// There is a change in the peer's connection status, in the addresses and join code that the
    /// host shows, or in who has asked for a rematch.
    Changed,
    Notice(&'static str),
}

/// The state machine for the current game or match. It handles [`Command`]s and emits [`Event`]s.
#[derive(Clone)]
pub struct Session {
    /// The current or most recent game. Before the first game, this is an empty placeholder.
    round: Round,
    computers: Computers,
    /// The network peer, from the start of hosting or joining until the return to the menu.
    friend: Option<Remote>,
    /// The custom start position for new games, kept until the player returns to the menu.
    position: Option<StartPosition>,
    entropy: u64,
    events: Vec<Event>,
}

fn placeholder_round() -> Round {
    Round::of(Game::default(), Seats::FRIENDS)
}

impl Session {
    /// Creates a session with no game. `entropy` seeds its games unless the settings give a seed.
    pub fn new(entropy: u64) -> Self {
        Self {
            round: placeholder_round(),
            computers: Computers::default(),
            friend: None,
            position: None,
            entropy,
            events: Vec::new(),
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn fresh_entropy(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(1 << 32);
        self.entropy
    }

    /// Executes `command`, and returns the resulting events in order. A refused command changes
    /// nothing.
    pub fn handle(
        &mut self,
        command: Command,
        settings: &Settings,
        profile: &Profile,
    ) -> Result<Vec<Event>, Refusal> {
        let before = self.round.game.clone();
        match command {
            Command::NewGame if self.friend.is_some() => self.request_rematch(settings),
            Command::NewGame => self.start(settings, profile),
            Command::PlayFrom(position) => {
                self.position = Some(position);
                self.start(settings, profile);
            }
            Command::Practise(position) => {
                self.round.check_is_local()?;
                let mut round = Round::practice(position, settings, self.fresh_entropy());
                round.seats.set_auto(profile.stats().level(round.game.variant()));
                self.open(round, settings);
            }
            Command::Restart => {
                self.round.check_is_local()?;
                self.discard();
                self.start(settings, profile);
            }
            Command::Continue(mut round) => {
                self.round.check_is_local()?;
                round.resume(settings, self.fresh_entropy());
                // When the difficulty setting is Auto, the next game of a match is saved with the
                // difficulty picked for the previous game. That pick depends on who moves first,
                // which has changed, so recompute it.
                if round.game.moves().is_empty() {
                    round.seats.set_auto(profile.stats().auto_level(&round));
                }
                self.open(*round, settings);
            }

            Command::Place(_) if !self.is_local_turn() => return Err(Refusal::NotYourTurn),
            Command::Place(cell) | Command::ComputerMove(cell) => self.play(cell)?,
            Command::Undo => {
                let was_over = self.round.is_over();
                self.round.take_back(settings)?;
                if was_over {
                    self.computers = Computers::new(&self.round, settings);
                }
                self.save(before);
                self.events.push(Event::TakenBack { was_over });
                self.start_turn();
            }
            Command::Resign => {
                self.round.check_is_local()?;
                if self.round.is_over() {
                    return Err(Refusal::NotYourTurn);
                }
                self.round.resign(self.round.seats.player().unwrap_or(before.to_move()));
                self.save_and_advance(before);
            }
            Command::ConsultCoach => {
                self.round.consult_coach()?;
                self.save(before);
            }
            Command::Connect(call) => self.call(call, profile.history().latest()),
            Command::Rejoin => self.rejoin(),
            Command::Link(event) => self.on_link_event(event, settings),
            Command::Pause if !self.round.is_over() => self.save(before),
            Command::Pause => {}
            Command::Leave => self.leave(),
        }
        self.flush_link();
        Ok(mem::take(&mut self.events))
    }

    /// Returns whether the local player may move: it is their turn, and any peer is connected.
    pub fn is_local_turn(&self) -> bool {
        self.round.is_local_turn() && self.is_link_up()
    }

    /// Returns the game that [`Command::NewGame`] would start, except for its id, its seed and the
    /// difficulty that the Auto setting would pick. Returns `None` for a network guest, because the
    /// host decides.
    pub fn preview(&self, settings: &Settings) -> Option<Round> {
        match &self.friend {
            Some(friend) => friend.is_host().then(|| {
                let seats = Seats::new(settings.mark, Seat::Local, Seat::Remote);
                Round::with_seats(seats, settings, None, Some(&self.round), 0)
            }),
            None => Some(self.next_round(settings, 0)),
        }
    }

    fn next_round(&self, settings: &Settings, entropy: u64) -> Round {
        Round::start(settings, self.position.as_ref(), Some(&self.round), entropy)
    }

    fn start(&mut self, settings: &Settings, profile: &Profile) {
        let entropy = self.fresh_entropy();
        let mut round = self.next_round(settings, entropy);
        round.seats.set_auto(profile.stats().auto_level(&round));
        if round.seats.computer().is_some()
            && !round.score.is_mid_match()
            && let Err(refusal) = settings.strategy.check(round.game.variant())
        {
            self.events.push(Event::FallbackStrategy(refusal));
        }
        self.open(round, settings);
    }

    fn open(&mut self, round: Round, settings: &Settings) {
        self.computers = Computers::new(&round, settings);
        self.round = round;
        // A network game may have ended while the connection was down, so record it unless it is
        // already recorded.
        if self.round.seats.has_remote() {
            self.save(self.round.game.clone());
        }
        self.events.push(Event::Opened);
        self.start_turn();
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let before = self.round.game.clone();
        let mark = before.to_move();
        self.round.play(cell).map_err(|error| Refusal::Illegal(error, cell))?;
        if let Some(friend) = &mut self.friend {
            friend.after_move(&self.round);
        }
        self.flush_link();
        self.events.push(Event::Moved { mark, cell });
        self.save_and_advance(before);
        Ok(())
    }

    /// Saves the game, and then reports its end or starts the next turn. `before` is the position
    /// before the latest change.
    fn save_and_advance(&mut self, before: Game) {
        self.save(before);
        if let Some(ending) = self.round.ending() {
            self.computers = Computers::default();
            self.events.push(Event::Ended(ending));
        }
        self.start_turn();
    }

    fn start_turn(&mut self) {
        self.events.extend(self.computers.turn(&self.round).map(Event::Think));
    }

    /// Emits the writes that save an unfinished game or record a finished one. Does nothing for a
    /// game that is not stored, such as one from a custom position. `before` is the position before
    /// the latest move or undo.
    fn save(&mut self, before: Game) {
        let round = &self.round;
        let writes = match round.ending() {
            _ if !round.is_recordable() => return,
            Some(_) => Write::finishing(round),
            // An unfinished network game is not saved, because only its host can continue it.
            None if round.seats.has_remote() => return,
            None => vec![Write::SaveGame { round: round.clone(), before }],
        };
        self.events.push(Event::Store(writes));
    }

    /// Deletes the current game's save. In the middle of a match, the save is instead rewound to
    /// the start of this game, to keep the score. Does nothing if the game is over or is not
    /// stored, such as one from a custom position.
    fn discard(&mut self) {
        let round = self.round.clone();
        if !round.is_recordable() || round.is_over() {
            return;
        }
        let write = if round.score.is_mid_match() {
            let before = round.game.clone();
            let round = Round { game: before.rewound(0), assisted: false, ..round };
            Write::SaveGame { round, before }
        } else {
            Write::RemoveGame(round)
        };
        self.events.push(Event::Store(vec![write]));
    }

    /// Resets the session on return to the menu, closing any connection. The running score of a
    /// series of local games is kept, unless the series is a match.
    fn leave(&mut self) {
        self.position = None;
        self.computers = Computers::default();
        if self.friend.take().is_some() {
            self.events.push(Event::HangUp);
        }
        if self.round.score.is_match() || self.round.seats.has_remote() {
            self.round = placeholder_round();
        }
    }
}
