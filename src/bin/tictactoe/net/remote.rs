//! The friend at the other end. Whatever comes is checked here, against the one copy of the game,
//! which is the front end's.

use std::mem;

use tictactoe::Cell;
use tictactoe::variant::Game;

use crate::config::Settings;
use crate::play::{self, GameId, Score, Seat, Seats, Session};

use super::channel::{Call, Invitation, News};
use super::protocol::{GameOffer, Message};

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
    /// The link is back, and the game is as it was.
    Resumed,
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
    pub invitation: Option<Invitation>,
    pub we_want_more: bool,
    pub they_want_more: bool,
    /// Whether the last move was made here, and is not known to have arrived.
    is_move_under_way: bool,
    on_record: Vec<Session>,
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
            is_move_under_way: false,
            on_record: Vec::new(),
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

    /// Whether this is a host whose friend has left, and who might wait for another.
    pub fn can_host_again(&self) -> bool {
        self.is_host() && matches!(self.presence, Presence::Gone(_))
    }

    pub fn take_outgoing(&mut self) -> Vec<Message> {
        mem::take(&mut self.outgoing)
    }

    /// What the player should know of the friend, beyond whose turn it is.
    pub fn status(&self) -> Option<String> {
        let join_line = self.invitation.as_ref().map(Invitation::join_line);
        Some(match &self.presence {
            Presence::Gone(why) => why.clone(),
            Presence::Away => match join_line {
                Some(line) => format!("The link has dropped. Your friend can come back. {line}"),
                None => "The link has dropped.".into(),
            },
            Presence::Awaited => join_line.unwrap_or("Calling...".into()),
            Presence::Here if self.we_want_more => "Waiting for your friend to agree.".into(),
            Presence::Here if self.they_want_more => "Your friend wants another game.".into(),
            Presence::Here => return None,
        })
    }

    /// Passes on the last move of `session`, if it was made here.
    pub fn after_move(&mut self, session: &Session) {
        if let Some((&cell, earlier)) = session.game.moves().split_last()
            && !session.is_turn_here()
        {
            self.outgoing.push(Message::Move(earlier.len(), cell));
            self.is_move_under_way = true;
        }
    }

    /// Whether leaving now might keep the end of `session` from a friend who is still to see it.
    pub fn may_have_missed_the_end(&self, session: &Session) -> bool {
        self.is_move_under_way
            && session.game.outcome().is_some()
            && !matches!(self.presence, Presence::Gone(_))
    }

    /// It takes both players. The host's `settings` give the rules.
    pub fn ask_for_more(&mut self, finished: &Session, settings: &Settings) -> Option<Update> {
        if self.presence != Presence::Here || self.we_want_more {
            return None;
        }
        self.we_want_more = true;
        self.outgoing.push(Message::Again);
        self.start_if_agreed(finished, settings)
    }

    /// `session` is the game with this friend, once there is one.
    pub fn on_news(
        &mut self,
        news: News,
        session: Option<&Session>,
        settings: &Settings,
    ) -> Option<Update> {
        match news {
            _ if matches!(self.presence, Presence::Gone(_)) => return None,
            News::Listening(invitation) => self.invitation = Some(invitation),
            News::OnRecord(games) => {
                self.on_record = games;
                return None;
            }
            News::Connected if self.is_host() => {
                let offered = session.cloned().unwrap_or_else(|| hosts_session(settings, None));
                self.offer(&offered);
                return Some(self.open(offered, session));
            }
            News::Connected => return None,
            News::Delivered => {
                self.is_move_under_way = false;
                return None;
            }
            News::Heard(message) => return self.on_message(message, session, settings),
            News::Nonsense => return Some(self.stop("something that makes no sense")),
            News::Dropped => self.presence = Presence::Away,
            News::OtherVersion if self.presence == Presence::Here => return None,
            News::OtherVersion => {
                return Some(Update::Say(
                    "A guest has another version of tictactoe. You both need the same.",
                ));
            }
            // The network may yet come back.
            News::Failed(_) if session.is_some() => {
                self.presence = Presence::Away;
                return Some(Update::Say("The host cannot be reached, or has no such game now."));
            }
            News::Failed(why) => self.presence = Presence::Gone(why),
        }
        Some(Update::Status)
    }

    fn on_message(
        &mut self,
        message: Message,
        session: Option<&Session>,
        settings: &Settings,
    ) -> Option<Update> {
        let finished = session.filter(|session| session.game.outcome().is_some());
        let expects_game = !self.is_host()
            && (self.presence != Presence::Here || self.we_want_more && self.they_want_more);
        Some(match (message, finished) {
            (Message::Game(setup), _) if expects_game => match guests_session(&setup) {
                Some(mut offered) => {
                    self.is_move_under_way = false;
                    self.make_up_lost_move(&mut offered, session);
                    self.open(offered, session)
                }
                None => self.stop("a game that is not possible"),
            },
            // What the host sent before it knew of this link is also in the game that it is about to send.
            (Message::Move(..) | Message::Again, _) if self.presence != Presence::Here => {
                return None;
            }
            (Message::Move(count, cell), _) => match session {
                Some(session) if session.is_turn_here() || session.game.moves().len() != count => {
                    self.stop("a move out of turn")
                }
                Some(session) if session.game.legal_moves().contains(&cell) => {
                    self.is_move_under_way = false;
                    Update::Play(cell)
                }
                Some(_) => self.stop("an illegal move"),
                None => self.stop("a move out of turn"),
            },
            (Message::Again, Some(finished)) if !self.they_want_more => {
                self.they_want_more = true;
                self.is_move_under_way = false;
                if self.we_want_more {
                    return self.start_if_agreed(finished, settings);
                }
                Update::Status
            }
            (Message::Game(_) | Message::Again, _) => self.stop("a new game out of turn"),
            (Message::Ping, _) => return None,
            (Message::Quit, None) => self.end("Your friend has left. This game does not count."),
            (Message::Quit, Some(_)) => self.end("Your friend has left."),
            (Message::Stop, _) => {
                self.end("The game has stopped: the two computers disagree about it.")
            }
        })
    }

    /// `fault` is what the other end has sent.
    fn stop(&mut self, fault: &str) -> Update {
        self.outgoing.push(Message::Stop);
        self.end(&format!("The game has stopped: the other computer sent {fault}."))
    }

    fn end(&mut self, why: &str) -> Update {
        self.presence = Presence::Gone(why.into());
        Update::Status
    }

    fn start_if_agreed(&mut self, finished: &Session, settings: &Settings) -> Option<Update> {
        let is_agreed = self.is_host() && self.we_want_more && self.they_want_more;
        if !is_agreed {
            return None;
        }
        let next = hosts_session(settings, Some(finished));
        self.offer(&next);
        Some(self.open(next, None))
    }

    /// A move once made stands. If the guest's last one never reached the host, it is sent again.
    fn make_up_lost_move(&mut self, offered: &mut Session, current: Option<&Session>) {
        let known = current.into_iter().chain(&self.on_record).find(|known| known.id == offered.id);
        let ahead = known.and_then(|known| known.game.moves().strip_prefix(offered.game.moves()));
        if let Some(&[lost]) = ahead
            && offered.is_turn_here()
            && offered.play(lost).is_ok()
        {
            self.after_move(offered);
        }
    }

    /// Sends the game as it stands.
    fn offer(&mut self, session: &Session) {
        let before = session.score_before();
        self.outgoing.push(Message::Game(Box::new(GameOffer {
            id: session.id.0,
            variant: session.game.variant(),
            guest: session.seats.mark(play::Side::Far),
            opener: session.opener(),
            best_of: before.best_of,
            score: [before.wins[0], before.wins[1], before.draws]
                .map(|games| games.try_into().unwrap_or(u16::MAX)),
            moves: session.game.moves().into(),
        })));
    }

    fn open(&mut self, session: Session, current: Option<&Session>) -> Update {
        self.presence = Presence::Here;
        self.we_want_more = false;
        self.they_want_more = false;
        let is_unchanged =
            current.is_some_and(|current| current.id == session.id && current.game == session.game);
        if is_unchanged { Update::Resumed } else { Update::Open(Box::new(session)) }
    }
}

fn hosts_session(settings: &Settings, previous: Option<&Session>) -> Session {
    let seats = Seats::new(settings.mark, Seat::Here, Seat::Remote);
    Session { begun: true, ..Session::with_seats(seats, settings, None, previous, play::entropy()) }
}

/// `None` if the game could not have come about.
fn guests_session(setup: &GameOffer) -> Option<Session> {
    let [host_wins, own_wins, draws] = setup.score.map(u32::from);
    let score = Score { wins: [own_wins, host_wins], draws, ..Score::new(setup.best_of) };
    if score.is_decided() {
        return None;
    }
    let seats = Seats::new(setup.guest, Seat::Here, Seat::Remote);
    // The two ends may share a record, in which each has a game of its own.
    let mut session = Session {
        id: GameId(!setup.id),
        score,
        begun: true,
        ..Session::of(Game::new(setup.variant, setup.opener), seats)
    };
    for &cell in &setup.moves {
        session.play(cell).ok()?;
    }
    Some(session)
}
