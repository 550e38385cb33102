//! Taking in the news of a friend on another computer.

use std::mem;

use crate::net::{LinkEvent, Presence, Update};

use super::{App, Effect, Lobby, Playing, Screen, Shared};

impl App {
    pub(super) fn on_link_event(&mut self, news: LinkEvent) {
        let shared = &mut self.shared;
        let Some(remote) = &mut shared.remote else { return };
        if let Some(update) =
            remote.on_link_event(news, self.screen.round(), &shared.config.settings)
        {
            if matches!(update, Update::Play(_) | Update::Open(_)) && !shared.has_focus {
                shared.outbox.push(Effect::Bell);
            }
            self.screen = mem::take(&mut self.screen).on_update(update, shared);
        }
    }

    pub(super) fn ask_friend_for_more(&mut self) {
        let shared = &mut self.shared;
        if let Some(remote) = &mut shared.remote
            && let Screen::Result(finished) = &self.screen
            && let Some(update) = remote.ask_for_more(&finished.round, &shared.config.settings)
        {
            self.screen = mem::take(&mut self.screen).on_update(update, shared);
        }
    }

    /// Sends what there is to send, and hangs up once the player has left or the friend has gone.
    pub(super) fn tend_link(&mut self) {
        let shared = &mut self.shared;
        let Some(remote) = &mut shared.remote else { return };
        shared.outbox.effects.extend(remote.take_outgoing().into_iter().map(Effect::Send));
        let has_left = matches!(self.screen, Screen::Welcome(_));
        if has_left || matches!(remote.presence, Presence::Gone(_)) {
            shared.outbox.push(Effect::HangUp);
        }
        if has_left {
            shared.remote = None;
        }
    }
}

impl Shared {
    /// The footer's word for the key that mends a broken link, if that can be done.
    pub(super) fn reconnect_label(&self) -> Option<&'static str> {
        let remote = self.remote.as_ref()?;
        if remote.can_rejoin() {
            Some("join again")
        } else {
            remote.can_host_again().then_some("wait for another")
        }
    }

    /// Calls the host again, or listens for another friend. Returns the screen for that, if it has one.
    pub(super) fn reconnect(&mut self) -> Option<Screen> {
        let remote = self.remote.as_mut()?;
        if let Some(call) = remote.rejoin() {
            self.outbox.push(Effect::Call(call));
            return None;
        }
        Some(Lobby::call(remote.call.clone(), self))
    }
}

impl Screen {
    fn on_update(self, update: Update, shared: &mut Shared) -> Self {
        match (update, self) {
            (Update::Open(round), _) => {
                // A game that ended while the link was down is recorded now, unless it already was.
                shared.keep(&round);
                Playing::open(*round, shared)
            }
            (Update::Play(cell), Self::Game(playing)) => playing.play(cell, shared),
            (update @ Update::Play(_), Self::Instructions(instructions)) => {
                instructions.close().on_update(update, shared)
            }
            (Update::Say(words), screen) => {
                shared.notice = Some(words.into());
                screen
            }
            (Update::Play(_) | Update::Resumed | Update::Status, screen) => screen,
        }
    }
}
