//! The game or match in play, under both front ends. It alone sequences turns, matches, saving and a friend's
//! moves, and it does no I/O: a [`Command`] goes in, and [`Event`]s come out.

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
use crate::net::{Call, LinkEvent, Message, Remote};
use crate::player::Profile;
use crate::round::{Ending, Refusal, Round, Seat, Seats, StartPosition};
use crate::storage::Write;
use crate::strategies::CannotPlay;

#[derive(Clone, Debug)]
pub enum Command {
    /// The next game under the settings. With a friend it starts once both have asked.
    NewGame,
    /// The same, and the game in play is discarded. A match keeps its score.
    Restart,
    /// Starts a game from this position, as do all that follow until the player leaves.
    PlayFrom(StartPosition),
    /// Starts one practice game from this position, with the side to move against the computer.
    Practise(Game),
    /// Takes up a saved game.
    Continue(Box<Round>),

    /// A move by the person here.
    Place(Cell),
    /// The answer to [`Event::Think`].
    ComputerMove(Cell),
    Undo,
    /// The person here gives up. Of two friends here, it is the one to move.
    Resign,
    /// Asks for permission to show a hint or the coach's view.
    ConsultCoach,
    /// Starts to host or to join.
    Call(Call),
    /// Calls the host again, after the link has dropped.
    Rejoin,
    Link(LinkEvent),
    /// The player is stopping. The game is saved again, since another window may have discarded it.
    Pause,
    /// The player has gone to the menu.
    Leave,
}

#[derive(Clone)]
pub enum Event {
    /// There is another game in play. It may be over already.
    Opened,
    Moved {
        mark: Mark,
        cell: Cell,
    },
    /// After a result, what follows is practice.
    TakenBack {
        was_over: bool,
    },
    Ended(Ending),
    /// The strategy that is set cannot play the new game, so the default one does.
    StandIn(CannotPlay),
    Friend(FriendEvent),

    // What the front end must have done.
    /// Work out a computer's move, and give it as [`Command::ComputerMove`].
    Think(Turn),
    Store(Vec<Write>),
    /// In place of any link that there is.
    Call(Call),
    Send(Message),
    HangUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendEvent {
    /// The link is back, and the game is as it was.
    Returned,
    /// The presence, the invitation or the wish for another game has changed.
    Changed,
    Notice(&'static str),
}

#[derive(Clone)]
pub struct Session {
    /// The game in play, or the last one. Before the first it is an empty board.
    round: Round,
    computers: Computers,
    /// From the call until the player leaves.
    friend: Option<Remote>,
    /// Where new games start, until the player leaves.
    position: Option<StartPosition>,
    entropy: u64,
    events: Vec<Event>,
}

fn no_round() -> Round {
    Round::of(Game::default(), Seats::FRIENDS)
}

impl Session {
    /// `entropy` seeds the games where the settings do not.
    pub fn new(entropy: u64) -> Self {
        Self {
            round: no_round(),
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

    /// What has come of `command`, in order. After a refusal nothing has changed.
    pub fn handle(
        &mut self,
        command: Command,
        settings: &Settings,
        profile: &Profile,
    ) -> Result<Vec<Event>, Refusal> {
        let before = self.round.game.clone();
        match command {
            Command::NewGame if self.friend.is_some() => self.ask_friend_for_more(settings),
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
                // The next game of a match is saved with the last one's level, and the other opener.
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
            Command::Call(call) => self.call(call, profile.history().latest()),
            Command::Rejoin => self.rejoin(),
            Command::Link(event) => self.on_link_event(event, settings),
            Command::Pause if !self.round.is_over() => self.save(before),
            Command::Pause => {}
            Command::Leave => self.leave(),
        }
        self.flush_link();
        Ok(mem::take(&mut self.events))
    }

    /// Whether the person here may place a mark.
    pub fn is_local_turn(&self) -> bool {
        self.round.is_local_turn() && self.is_link_up()
    }

    /// Returns the game that [`Command::NewGame`] would start, apart from its id, its seed and Auto's
    /// level. A guest gets `None`, since the host decides.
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
            self.events.push(Event::StandIn(refusal));
        }
        self.open(round, settings);
    }

    fn open(&mut self, round: Round, settings: &Settings) {
        self.computers = Computers::new(&round, settings);
        self.round = round;
        // A game that ended while the link was down is recorded now, unless it already was.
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

    /// Saves the round, and then reports its end or starts the next turn.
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

    /// Saves or records the round, if it is one that is kept. `before` is its previous position.
    fn save(&mut self, before: Game) {
        let round = &self.round;
        let writes = match round.ending() {
            _ if !round.is_recordable() => return,
            Some(_) => Write::finishing(round),
            // Only its host can carry it on.
            None if round.seats.has_remote() => return,
            None => vec![Write::SaveGame { round: round.clone(), before }],
        };
        self.events.push(Event::Store(writes));
    }

    /// Deletes the save of the game in play. In a match it is rewound instead, to keep the score.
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

    /// From the menu the running score goes on, but a match does not.
    fn leave(&mut self) {
        self.position = None;
        self.computers = Computers::default();
        if self.friend.take().is_some() {
            self.events.push(Event::HangUp);
        }
        if self.round.score.is_match() || self.round.seats.has_remote() {
            self.round = no_round();
        }
    }
}
