//! The protocol state of a network game. Every message from the peer is validated here against the
//! front end's game, which is the only copy.

use std::mem;

use tictactoe::Cell;
use tictactoe::variant::Game;

use super::channel::{ConnectRequest, Invitation, LinkEvent};
use super::protocol::{GameOffer, Message};
use crate::config::Settings;
use crate::round::{GameId, Round, Score, Seat, Seats, Side, entropy};

/// The state of the connection to the peer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeerState {
    /// No connection yet: the host is waiting for a guest, or the guest is connecting.
    Awaited,
    Connected,
    /// The connection has dropped, and the guest may rejoin.
    Away,
    /// The connection has ended permanently, with the reason to show the player.
    Gone(String),
}

/// The action that a front end must take after an event in a network game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// Show this game: a new one, or the current one as resynchronised after a reconnection.
    Open(Box<Round>),
    /// The connection is restored, and the game is unchanged.
    Resumed,
    /// Play the peer's move, which has been checked to be legal.
    Play(Cell),
    /// Show this notice to the player.
    Say(&'static str),
    /// A request to redraw the network status, because the connection state, the host's invitation
    /// or a rematch request has changed.
    Status,
}

/// The protocol state machine for one peer. It turns [`LinkEvent`]s into [`Update`]s and queues
/// messages to send, with no I/O of its own.
#[derive(Clone, Debug)]
pub struct Remote {
    pub call: ConnectRequest,
    pub peer_state: PeerState,
    /// The host's addresses and join code. It is `None` for a guest, and until the host is
    /// listening.
    pub invitation: Option<Invitation>,
    /// Whether the local player has asked for another game.
    pub local_wants_rematch: bool,
    /// Whether the peer has asked for another game.
    pub peer_wants_rematch: bool,
    /// Whether the last move was local, and the peer has not yet acknowledged it.
    is_move_unacknowledged: bool,
    /// The local player's most recent finished games. A guest uses them to resend a final move that
    /// the host never received.
    recent_games: Vec<Round>,
    outgoing: Vec<Message>,
}

impl Remote {
    pub fn new(call: ConnectRequest, recent_games: Vec<Round>) -> Self {
        Self {
            call,
            peer_state: PeerState::Awaited,
            invitation: None,
            local_wants_rematch: false,
            peer_wants_rematch: false,
            is_move_unacknowledged: false,
            recent_games,
            outgoing: Vec::new(),
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.call, ConnectRequest::Host(_))
    }

    pub fn can_rejoin(&self) -> bool {
        !self.is_host() && self.peer_state == PeerState::Away
    }

    /// Starts a guest's reconnection, and returns the request with which to connect again. Returns
    /// `None` unless this is a guest whose connection has dropped.
    pub fn rejoin(&mut self) -> Option<ConnectRequest> {
        self.can_rejoin().then(|| {
            self.peer_state = PeerState::Awaited;
            self.call.clone()
        })
    }

    /// Returns whether this is a host whose connection has ended for good, and which could
    /// therefore wait for a new guest.
    pub fn can_host_again(&self) -> bool {
        self.is_host() && matches!(self.peer_state, PeerState::Gone(_))
    }

    pub fn take_outgoing(&mut self) -> Vec<Message> {
        mem::take(&mut self.outgoing)
    }

    /// Returns a status message about the connection or a rematch request, or `None` if the peer is
    /// connected and there is no request.
    pub fn status(&self) -> Option<String> {
        let join_line = self.invitation.as_ref().map(Invitation::join_line);
        Some(match &self.peer_state {
            PeerState::Gone(why) => why.clone(),
            PeerState::Away => match join_line {
                Some(line) => format!("The link has dropped. Your friend can come back.\n{line}"),
                None => "The link has dropped.".into(),
            },
            PeerState::Awaited => join_line.unwrap_or("Calling...".into()),
            PeerState::Connected if self.local_wants_rematch => {
                "Waiting for your friend to agree.".into()
            }
            PeerState::Connected if self.peer_wants_rematch => {
                "Your friend wants another game.".into()
            }
            PeerState::Connected => return None,
        })
    }

    /// Queues the last move of `round` for the peer, if the local player made it.
    pub fn after_move(&mut self, round: &Round) {
        if let Some((&cell, earlier)) = round.game.moves().split_last()
            && !round.is_local_turn()
        {
            self.outgoing.push(Message::Move(earlier.len(), cell));
            self.is_move_unacknowledged = true;
        }
    }

    /// Returns whether `round` ended with a local move that the peer has not acknowledged, so that
    /// quitting could leave the peer without the result.
    pub fn may_have_missed_the_end(&self, round: &Round) -> bool {
        self.is_move_unacknowledged
            && round.game.outcome().is_some()
            && !matches!(self.peer_state, PeerState::Gone(_))
    }

    /// Asks the peer for another game after `finished`. If this is the host and the guest has
    /// already asked, starts that game with the rules in `settings` and returns the update that
    /// opens it. Does nothing if the peer is not connected or has been asked already.
    pub fn request_rematch(&mut self, finished: &Round, settings: &Settings) -> Option<Update> {
        if self.peer_state != PeerState::Connected || self.local_wants_rematch {
            return None;
        }
        self.local_wants_rematch = true;
        self.outgoing.push(Message::Again);
        self.start_if_agreed(finished, settings)
    }

    /// Handles an event from the network thread, and returns what the front end must do, if
    /// anything. `round` is the current game with this peer, or `None` before the first.
    pub fn on_link_event(
        &mut self,
        event: LinkEvent,
        round: Option<&Round>,
        settings: &Settings,
    ) -> Option<Update> {
        match event {
            _ if matches!(self.peer_state, PeerState::Gone(_)) => return None,
            LinkEvent::Listening(invitation) => self.invitation = Some(invitation),
            LinkEvent::Connected if self.is_host() => {
                let offered = round.cloned().unwrap_or_else(|| new_host_round(settings, None));
                self.offer(&offered);
                return Some(self.open(offered, round));
            }
            LinkEvent::Connected => return None,
            LinkEvent::Delivered => {
                self.is_move_unacknowledged = false;
                return None;
            }
            LinkEvent::Received(message) => return self.on_message(message, round, settings),
            LinkEvent::Malformed => return Some(self.stop("something that makes no sense")),
            LinkEvent::Dropped => self.peer_state = PeerState::Away,
            LinkEvent::OtherVersion if self.peer_state == PeerState::Connected => return None,
            LinkEvent::OtherVersion => {
                return Some(Update::Say(
                    "A guest has another version of tictactoe. You both need the same.",
                ));
            }
            // A failed reconnection is not final, because the network may recover.
            LinkEvent::Failed(_) if round.is_some() => {
                self.peer_state = PeerState::Away;
                return Some(Update::Say("The host cannot be reached, or has no such game now."));
            }
            LinkEvent::Failed(why) => self.peer_state = PeerState::Gone(why),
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
            && (self.peer_state != PeerState::Connected
                || self.local_wants_rematch && self.peer_wants_rematch);
        Some(match (message, finished) {
            (Message::Game(offer), _) if expects_game => match round_from_offer(&offer) {
                Some(mut offered) => {
                    self.is_move_unacknowledged = false;
                    self.resend_lost_move(&mut offered, round);
                    self.open(offered, round)
                }
                None => self.stop("a game that is not possible"),
            },
            // Skip messages that the host queued before it noticed this connection. The `Game`
            // message that it is about to send supersedes them.
            (Message::Move(..) | Message::Again, _) if self.peer_state != PeerState::Connected => {
                return None;
            }
            (Message::Move(count, cell), _) => match round {
                Some(round) if round.is_local_turn() || round.game.moves().len() != count => {
                    self.stop("a move out of turn")
                }
                Some(round) if round.game.legal_moves().contains(&cell) => {
                    self.is_move_unacknowledged = false;
                    Update::Play(cell)
                }
                Some(_) => self.stop("an illegal move"),
                None => self.stop("a move out of turn"),
            },
            (Message::Again, Some(finished)) if !self.peer_wants_rematch => {
                self.peer_wants_rematch = true;
                self.is_move_unacknowledged = false;
                if self.local_wants_rematch {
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

    /// Ends the game because the peer broke the protocol, and tells the peer. `error` describes
    /// what it sent, as in "an illegal move".
    fn stop(&mut self, error: &str) -> Update {
        self.outgoing.push(Message::Stop);
        self.end(&format!("The game has stopped: the other computer sent {error}."))
    }

    fn end(&mut self, why: &str) -> Update {
        self.peer_state = PeerState::Gone(why.into());
        Update::Status
    }

    /// Starts the next game if this is the host and both players have asked for one.
    fn start_if_agreed(&mut self, finished: &Round, settings: &Settings) -> Option<Update> {
        let is_agreed = self.is_host() && self.local_wants_rematch && self.peer_wants_rematch;
        if !is_agreed {
            return None;
        }
        let next = new_host_round(settings, Some(finished));
        self.offer(&next);
        Some(self.open(next, None))
    }

    /// Replays the guest's last move on `offered`, the host's copy of the game after a
    /// reconnection, and resends it, so that a dropped connection cannot take a move back. Does
    /// nothing unless that is the only move that the host lacks.
    fn resend_lost_move(&mut self, offered: &mut Round, current: Option<&Round>) {
        let known =
            current.into_iter().chain(&self.recent_games).find(|known| known.id == offered.id);
        let ahead = known.and_then(|known| known.game.moves().strip_prefix(offered.game.moves()));
        if let Some(&[lost]) = ahead
            && offered.is_local_turn()
            && offered.play(lost).is_ok()
        {
            self.after_move(offered);
        }
    }

    /// Queues a `Game` message with the full current state of `round`.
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
        self.peer_state = PeerState::Connected;
        self.local_wants_rematch = false;
        self.peer_wants_rematch = false;
        let is_unchanged =
            current.is_some_and(|current| current.id == round.id && current.game == round.game);
        if is_unchanged { Update::Resumed } else { Update::Open(Box::new(round)) }
    }
}

fn new_host_round(settings: &Settings, previous: Option<&Round>) -> Round {
    let seats = Seats::new(settings.mark, Seat::Local, Seat::Remote);
    Round {
        has_player_moved: true,
        ..Round::with_seats(seats, settings, None, previous, entropy())
    }
}

/// Builds the guest's game from `offer`, the game state that the host sent. Returns `None` if a
/// move is illegal or the match is already decided.
fn round_from_offer(offer: &GameOffer) -> Option<Round> {
    let [host_wins, own_wins, draws] = offer.score.map(u32::from);
    let score = Score { wins: [own_wins, host_wins], draws, ..Score::new(offer.best_of) };
    if score.is_decided() {
        return None;
    }
    let seats = Seats::new(offer.guest, Seat::Local, Seat::Remote);
    // Host and guest may share one file of finished games, so the guest inverts the id to keep
    // their games distinct.
    let mut round = Round {
        id: GameId(!offer.id),
        score,
        has_player_moved: true,
        ..Round::of(Game::new(offer.variant, offer.opener), seats)
    };
    for &cell in &offer.moves {
        round.play(cell).ok()?;
    }
    Some(round)
}
