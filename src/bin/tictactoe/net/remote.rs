//! The game as it is agreed with the other end. Whatever comes is checked here.

use std::mem;
use std::net::SocketAddr;

use tictactoe::Cell;
use tictactoe::variant::Game;

use crate::config::Settings;
use crate::play::{self, GameId, Score, Seat, Seats, Session};

use super::protocol::Setup;
use super::{Call, Code, Message, News};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    /// The link has dropped, and the guest may join again.
    Away,
    /// For good, with the reason.
    Gone(String),
}

/// What a front end must do about some news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// Show this game: a new one, or after a dropped link the one that stood.
    Open(Box<Session>),
    Play(Cell),
    Say(&'static str),
    /// The presence, the invitation or the wish for another game has changed.
    Status,
}

#[derive(Clone, Debug)]
pub struct Remote {
    pub call: Call,
    pub presence: Presence,
    /// Where the host can be reached, once it listens.
    pub invitation: Option<(Vec<SocketAddr>, Code)>,
    pub we_want_more: bool,
    pub they_want_more: bool,
    /// The game, and the score before it.
    game: Option<(Session, Score)>,
    outgoing: Vec<Message>,
}

impl Remote {
    pub fn new(call: Call) -> Self {
        Self {
            call,
            presence: Presence::Awaited,
            invitation: None,
            we_want_more: false,
            they_want_more: false,
            game: None,
            outgoing: Vec::new(),
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.call, Call::Host(_))
    }

    pub fn can_rejoin(&self) -> bool {
        !self.is_host() && self.presence == Presence::Away
    }

    /// The call to make, for a guest whose link has dropped.
    pub fn rejoin(&mut self) -> Option<Call> {
        self.can_rejoin().then(|| {
            self.presence = Presence::Awaited;
            self.call.clone()
        })
    }

    /// The command that a friend would type.
    pub fn join_line(&self) -> Option<String> {
        let (addresses, code) = self.invitation.as_ref()?;
        Some(format!("Join with: tictactoe join {} {code}", addresses.first()?))
    }

    pub fn take_outgoing(&mut self) -> Vec<Message> {
        mem::take(&mut self.outgoing)
    }

    /// Passes on a move that the player here has made.
    pub fn play(&mut self, cell: Cell) {
        if let Some((session, _)) = &mut self.game {
            self.outgoing.push(Message::Move(session.game.moves().len(), cell));
            let _ = session.play(cell);
        }
    }

    /// It takes both players. The host's `settings` give the rules.
    pub fn ask_for_more(&mut self, settings: &Settings) -> Option<Update> {
        if self.presence != Presence::Here || mem::replace(&mut self.we_want_more, true) {
            return None;
        }
        self.outgoing.push(Message::Again);
        self.start_if_agreed(settings)
    }

    pub fn on_news(&mut self, news: News, settings: &Settings) -> Option<Update> {
        match news {
            _ if matches!(self.presence, Presence::Gone(_)) => return None,
            News::Listening(addresses, code) => self.invitation = Some((addresses, code)),
            News::Connected if self.is_host() => return Some(self.offer_game(settings)),
            News::Connected => return None,
            News::Heard(message) => {
                return self
                    .on_message(message, settings)
                    .unwrap_or_else(|fault| Some(self.stop(fault)));
            }
            News::Nonsense => return Some(self.stop("something that makes no sense")),
            News::Dropped => self.presence = Presence::Away,
            News::OtherVersion if self.presence == Presence::Here => return None,
            News::OtherVersion => {
                return Some(Update::Say(
                    "A guest has another version of tictactoe. You both need the same.",
                ));
            }
            // The network may yet come back.
            News::Failed(_) if self.game.is_some() => {
                self.presence = Presence::Away;
                return Some(Update::Say("The host cannot be reached, or has no such game now."));
            }
            News::Failed(why) => self.presence = Presence::Gone(why),
        }
        Some(Update::Status)
    }

    pub fn is_mid_game(&self) -> bool {
        self.game.as_ref().is_none_or(|(session, _)| session.game.outcome().is_none())
    }

    /// The error says what the other end has sent.
    fn on_message(
        &mut self,
        message: Message,
        settings: &Settings,
    ) -> Result<Option<Update>, &'static str> {
        let expects_game = !self.is_host()
            && (self.presence != Presence::Here || self.we_want_more && self.they_want_more);
        match message {
            Message::Game(setup) if expects_game => {
                let (session, before) =
                    guests_session(&setup).ok_or("a game that is not possible")?;
                return Ok(Some(self.open(session, before)));
            }
            Message::Move(count, cell) => {
                let is_due = |session: &&mut Session| {
                    !session.is_turn_here() && session.game.moves().len() == count
                };
                let session = self
                    .game
                    .as_mut()
                    .map(|(session, _)| session)
                    .filter(is_due)
                    .ok_or("a move out of turn")?;
                session.play(cell).map_err(|_| "an illegal move")?;
                return Ok(Some(Update::Play(cell)));
            }
            Message::Again if !self.is_mid_game() && !self.they_want_more => {
                self.they_want_more = true;
                return Ok(self.start_if_agreed(settings).or(Some(Update::Status)));
            }
            Message::Game(_) | Message::Again => return Err("a new game out of turn"),
            Message::Ping => return Ok(None),
            Message::Quit if self.is_mid_game() => {
                self.presence =
                    Presence::Gone("Your friend has quit. This game does not count.".into());
            }
            Message::Quit => self.presence = Presence::Gone("Your friend has quit.".into()),
            Message::Stop => {
                self.presence = Presence::Gone(
                    "The game has stopped: the two computers disagree about it.".into(),
                );
            }
        }
        Ok(Some(Update::Status))
    }

    fn stop(&mut self, fault: &str) -> Update {
        self.outgoing.push(Message::Stop);
        self.presence =
            Presence::Gone(format!("The game has stopped: the other computer sent {fault}."));
        Update::Status
    }

    fn start_if_agreed(&mut self, settings: &Settings) -> Option<Update> {
        (self.is_host() && self.we_want_more && self.they_want_more).then(|| {
            self.game =
                Some(hosts_session(settings, self.game.as_ref().map(|(previous, _)| previous)));
            self.offer_game(settings)
        })
    }

    /// Sends the game as it stands, or else a first one.
    fn offer_game(&mut self, settings: &Settings) -> Update {
        let (session, before) = self.game.take().unwrap_or_else(|| hosts_session(settings, None));
        self.outgoing.push(Message::Game(Box::new(Setup {
            id: session.id.0,
            variant: session.game.variant(),
            guest: session.seats.mark(play::Side::Far),
            opener: session.opener(),
            best_of: before.best_of,
            score: [before.wins[0], before.wins[1], before.draws]
                .map(|games| games.try_into().unwrap_or(u16::MAX)),
            moves: session.game.moves().into(),
        })));
        self.open(session, before)
    }

    fn open(&mut self, session: Session, before: Score) -> Update {
        self.presence = Presence::Here;
        self.we_want_more = false;
        self.they_want_more = false;
        self.game = Some((session.clone(), before));
        Update::Open(Box::new(session))
    }
}

fn hosts_session(settings: &Settings, previous: Option<&Session>) -> (Session, Score) {
    let seats = Seats::new(settings.mark, Seat::Here, Seat::Remote);
    let session = Session::with_seats(seats, settings, None, previous, play::entropy());
    (Session { begun: true, ..session.clone() }, session.score)
}

/// `None` if the game could not have come about.
fn guests_session(setup: &Setup) -> Option<(Session, Score)> {
    let [host_wins, own_wins, draws] = setup.score.map(u32::from);
    let score = Some(Score { wins: [own_wins, host_wins], draws, ..Score::new(setup.best_of) })
        .filter(|score| !score.is_decided())?;
    let seats = Seats::new(setup.guest, Seat::Here, Seat::Remote);
    // The two ends may share a record, in which each has a game of its own.
    let mut session = Session {
        id: GameId(!setup.id),
        score,
        begun: true,
        ..Session::of(Game::new(setup.variant, setup.opener), seats)
    };
    setup.moves.iter().try_for_each(|&cell| session.play(cell)).ok()?;
    Some((session, score))
}
