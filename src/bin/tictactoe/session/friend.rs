//! The session's handling of a network game against a remote peer, the "friend".

use crate::config::Settings;
use crate::net::{ConnectRequest, LinkEvent, PeerState, Remote, Update};
use crate::round::Round;

use super::{Event, FriendEvent, Session, placeholder_round};

impl Session {
    pub fn friend(&self) -> Option<&Remote> {
        self.friend.as_ref()
    }

    /// Returns whether the peer is connected. Always true in a local game.
    pub fn is_link_up(&self) -> bool {
        self.friend.as_ref().is_none_or(|friend| friend.peer_state == PeerState::Connected)
    }

    /// Returns whether a network game has ended on a local move that the peer has not acknowledged.
    /// False once the peer has left for good.
    pub fn is_last_move_unacknowledged(&self) -> bool {
        self.friend.as_ref().is_some_and(|friend| friend.may_have_missed_the_end(&self.round))
    }

    pub(super) fn call(&mut self, call: ConnectRequest, latest_games: Vec<Round>) {
        self.round = placeholder_round();
        self.friend = Some(Remote::new(call.clone(), latest_games));
        self.events.push(Event::Connect(call));
    }

    pub(super) fn rejoin(&mut self) {
        self.events.extend(self.friend.as_mut().and_then(Remote::rejoin).map(Event::Connect));
    }

    pub(super) fn request_rematch(&mut self, settings: &Settings) {
        let update =
            self.friend.as_mut().and_then(|friend| friend.request_rematch(&self.round, settings));
        self.apply_update(update, settings);
    }

    pub(super) fn on_link_event(&mut self, event: LinkEvent, settings: &Settings) {
        let round = Some(&self.round).filter(|round| round.seats.has_remote());
        let update =
            self.friend.as_mut().and_then(|friend| friend.on_link_event(event, round, settings));
        self.apply_update(update, settings);
    }

    fn apply_update(&mut self, update: Option<Update>, settings: &Settings) {
        self.flush_link();
        let event = match update {
            None => return,
            Some(Update::Open(round)) => return self.open(*round, settings),
            // The peer's move has already been validated, so this cannot fail.
            Some(Update::Play(cell)) => return self.play(cell).unwrap_or_default(),
            Some(Update::Resumed) => FriendEvent::Returned,
            Some(Update::Status) => FriendEvent::Changed,
            Some(Update::Say(words)) => FriendEvent::Notice(words),
        };
        if self
            .friend
            .as_ref()
            .is_some_and(|friend| matches!(friend.peer_state, PeerState::Gone(_)))
        {
            self.events.push(Event::HangUp);
        }
        self.events.push(Event::Friend(event));
    }

    /// Moves the messages queued for the peer into the event list, as [`Event::Send`].
    pub(super) fn flush_link(&mut self) {
        if let Some(friend) = &mut self.friend {
            self.events.extend(friend.take_outgoing().into_iter().map(Event::Send));
        }
    }
}
