//! The friend at the other end. Whatever comes is checked here, against the one copy of the game,
//! which is the front end's.

use std::mem;

use tictactoe::Cell;
use tictactoe::variant::Game;

use super::channel::{Call, Invitation, LinkEvent};
use super::protocol::{GameOffer, Message};
use crate::config::Settings;
use crate::round::{GameId, Round, Score, Seat, Seats, Side, entropy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Connected,
    /// The link has dropped, and the guest may join again.
    Away,
    /// For good, with the reason.
    Gone(String),
}

/// What a front end must do about some news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// Show this game: a new one, or after a dropped link the one that stood.
    Open(Box<Round>),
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
    /// This player's latest finished games. A host may not know that one of them is over.
    on_record: Vec<Round>,
    outgoing: Vec<Message>,
}

impl Remote {
    pub fn new(call: Call, on_record: Vec<Round>) -> Self {
        Self {
            call,
            presence: Presence::Awaited,
            invitation: None,
            we_want_more: false,
            they_want_more: false,
            is_move_under_way: false,
            on_record,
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
                Some(line) => format!("The link has dropped. Your friend can come back.\n{line}"),
                None => "The link has dropped.".into(),
            },
            Presence::Awaited => join_line.unwrap_or("Calling...".into()),
            Presence::Connected if self.we_want_more => "Waiting for your friend to agree.".into(),
            Presence::Connected if self.they_want_more => "Your friend wants another game.".into(),
            Presence::Connected => return None,
        })
    }

    /// Passes on the last move of `round`, if it was made here.
    pub fn after_move(&mut self, round: &Round) {
        if let Some((&cell, earlier)) = round.game.moves().split_last()
            && !round.is_local_turn()
        {
            self.outgoing.push(Message::Move(earlier.len(), cell));
            self.is_move_under_way = true;
        }
    }

    /// Whether leaving now might keep the end of `round` from a friend who is still to see it.
    pub fn may_have_missed_the_end(&self, round: &Round) -> bool {
        self.is_move_under_way
            && round.game.outcome().is_some()
            && !matches!(self.presence, Presence::Gone(_))
    }

    /// It takes both players. The host's `settings` give the rules.
    pub fn ask_for_more(&mut self, finished: &Round, settings: &Settings) -> Option<Update> {
        if self.presence != Presence::Connected || self.we_want_more {
            return None;
        }
        self.we_want_more = true;
        self.outgoing.push(Message::Again);
        self.start_if_agreed(finished, settings)
    }

    /// `round` is the game with this friend, once there is one.
    pub fn on_link_event(
        &mut self,
        news: LinkEvent,
        round: Option<&Round>,
        settings: &Settings,
    ) -> Option<Update> {
        match news {
            _ if matches!(self.presence, Presence::Gone(_)) => return None,
            LinkEvent::Listening(invitation) => self.invitation = Some(invitation),
            LinkEvent::Connected if self.is_host() => {
                let offered = round.cloned().unwrap_or_else(|| hosts_round(settings, None));
                self.offer(&offered);
                return Some(self.open(offered, round));
            }
            LinkEvent::Connected => return None,
            LinkEvent::Delivered => {
                self.is_move_under_way = false;
                return None;
            }
            LinkEvent::Heard(message) => return self.on_message(message, round, settings),
            LinkEvent::Nonsense => return Some(self.stop("something that makes no sense")),
            LinkEvent::Dropped => self.presence = Presence::Away,
            LinkEvent::OtherVersion if self.presence == Presence::Connected => return None,
            LinkEvent::OtherVersion => {
                return Some(Update::Say(
                    "A guest has another version of tictactoe. You both need the same.",
                ));
            }
            // The network may yet come back.
            LinkEvent::Failed(_) if round.is_some() => {
                self.presence = Presence::Away;
                return Some(Update::Say("The host cannot be reached, or has no such game now."));
            }
            LinkEvent::Failed(why) => self.presence = Presence::Gone(why),
        }
        Some(Update::Status)
    }

    fn on_message(
        &mut self,
        message: Message,
        round: Option<&Round>,
        settings: &Settings,
    ) -> Option<Update> {
        let finished = round.filter(|round| round.game.outcome().is_some());
        let expects_game = !self.is_host()
            && (self.presence != Presence::Connected || self.we_want_more && self.they_want_more);
        Some(match (message, finished) {
            (Message::Game(setup), _) if expects_game => match guests_round(&setup) {
                Some(mut offered) => {
                    self.is_move_under_way = false;
                    self.make_up_lost_move(&mut offered, round);
                    self.open(offered, round)
                }
                None => self.stop("a game that is not possible"),
            },
            // What the host sent before it knew of this link is also in the game that it is about to send.
            (Message::Move(..) | Message::Again, _) if self.presence != Presence::Connected => {
                return None;
            }
            (Message::Move(count, cell), _) => match round {
                Some(round) if round.is_local_turn() || round.game.moves().len() != count => {
                    self.stop("a move out of turn")
                }
                Some(round) if round.game.legal_moves().contains(&cell) => {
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

    /// `error` is what the other end has sent.
    fn stop(&mut self, error: &str) -> Update {
        self.outgoing.push(Message::Stop);
        self.end(&format!("The game has stopped: the other computer sent {error}."))
    }

    fn end(&mut self, why: &str) -> Update {
        self.presence = Presence::Gone(why.into());
        Update::Status
    }

    fn start_if_agreed(&mut self, finished: &Round, settings: &Settings) -> Option<Update> {
        let is_agreed = self.is_host() && self.we_want_more && self.they_want_more;
        if !is_agreed {
            return None;
        }
        let next = hosts_round(settings, Some(finished));
        self.offer(&next);
        Some(self.open(next, None))
    }

    /// A move once made stands. If the guest's last one never reached the host, it is sent again.
    fn make_up_lost_move(&mut self, offered: &mut Round, current: Option<&Round>) {
        let known = current.into_iter().chain(&self.on_record).find(|known| known.id == offered.id);
        let ahead = known.and_then(|known| known.game.moves().strip_prefix(offered.game.moves()));
        if let Some(&[lost]) = ahead
            && offered.is_local_turn()
            && offered.play(lost).is_ok()
        {
            self.after_move(offered);
        }
    }

    /// Sends the game as it stands.
    fn offer(&mut self, round: &Round) {
        let before = round.score_before();
        self.outgoing.push(Message::Game(Box::new(GameOffer {
            id: round.id.0,
            variant: round.game.variant(),
            guest: round.seats.mark(Side::Far),
            opener: round.opener(),
            best_of: before.best_of,
            score: [before.wins[0], before.wins[1], before.draws]
                .map(|games| games.try_into().unwrap_or(u16::MAX)),
            moves: round.game.moves().into(),
        })));
    }

    fn open(&mut self, round: Round, current: Option<&Round>) -> Update {
        self.presence = Presence::Connected;
        self.we_want_more = false;
        self.they_want_more = false;
        let is_unchanged =
            current.is_some_and(|current| current.id == round.id && current.game == round.game);
        if is_unchanged { Update::Resumed } else { Update::Open(Box::new(round)) }
    }
}

fn hosts_round(settings: &Settings, previous: Option<&Round>) -> Round {
    let seats = Seats::new(settings.mark, Seat::Local, Seat::Remote);
    Round {
        has_player_moved: true,
        ..Round::with_seats(seats, settings, None, previous, entropy())
    }
}

/// `None` if the game could not have come about.
fn guests_round(setup: &GameOffer) -> Option<Round> {
    let [host_wins, own_wins, draws] = setup.score.map(u32::from);
    let score = Score { wins: [own_wins, host_wins], draws, ..Score::new(setup.best_of) };
    if score.is_decided() {
        return None;
    }
    let seats = Seats::new(setup.guest, Seat::Local, Seat::Remote);
    // The two ends may share a record, in which each has a game of its own.
    let mut round = Round {
        id: GameId(!setup.id),
        score,
        has_player_moved: true,
        ..Round::of(Game::new(setup.variant, setup.opener), seats)
    };
    for &cell in &setup.moves {
        round.play(cell).ok()?;
    }
    Some(round)
}
