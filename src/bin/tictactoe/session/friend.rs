//! The session's dealings with a friend on another computer.

use crate::config::Settings;
use crate::net::{Call, LinkEvent, Presence, Remote, Update};
use crate::round::Round;

use super::{Event, FriendEvent, Session, no_round};

impl Session {
    pub fn friend(&self) -> Option<&Remote> {
        self.friend.as_ref()
    }

    /// Whether the friend, if there is one, is still there.
    pub fn is_link_up(&self) -> bool {
        self.friend.as_ref().is_none_or(|friend| friend.presence == Presence::Connected)
    }

    /// Whether the friend may not have seen how the round ended.
    pub fn is_last_move_unacknowledged(&self) -> bool {
        self.friend.as_ref().is_some_and(|friend| friend.may_have_missed_the_end(&self.round))
    }

    pub(super) fn call(&mut self, call: Call, latest_games: Vec<Round>) {
        self.round = no_round();
        self.friend = Some(Remote::new(call.clone(), latest_games));
        self.events.push(Event::Call(call));
    }

    pub(super) fn rejoin(&mut self) {
        self.events.extend(self.friend.as_mut().and_then(Remote::rejoin).map(Event::Call));
    }

    pub(super) fn ask_friend_for_more(&mut self, settings: &Settings) {
        let update =
            self.friend.as_mut().and_then(|friend| friend.ask_for_more(&self.round, settings));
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
            // It has been checked against the rules.
            Some(Update::Play(cell)) => return self.play(cell).unwrap_or_default(),
            Some(Update::Resumed) => FriendEvent::Returned,
            Some(Update::Status) => FriendEvent::Changed,
            Some(Update::Say(words)) => FriendEvent::Notice(words),
        };
        if self.friend.as_ref().is_some_and(|friend| matches!(friend.presence, Presence::Gone(_))) {
            self.events.push(Event::HangUp);
        }
        self.events.push(Event::Friend(event));
    }

    /// Sends what there is to send.
    pub(super) fn flush_link(&mut self) {
        if let Some(friend) = &mut self.friend {
            self.events.extend(friend.take_outgoing().into_iter().map(Event::Send));
        }
    }
}
