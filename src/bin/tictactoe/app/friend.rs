//! Taking in the news of a friend on another computer.

use std::mem;

use crate::net::{News, Presence, Update};

use super::{App, Effect, Playing, Screen, Shared};

impl App {
    pub(super) fn on_news(&mut self, news: News) {
        let shared = &mut self.shared;
        let Some(remote) = &mut shared.remote else { return };
        if let Some(update) = remote.on_news(news, self.screen.session(), &shared.config.settings) {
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

impl Screen {
    pub(super) fn on_update(self, update: Update, shared: &mut Shared) -> Self {
        match (update, self) {
            (Update::Open(session), _) => {
                // A game that ended while the link was down is recorded now, unless it already was.
                shared.keep(&session);
                Playing::open(*session, shared)
            }
            (Update::Play(cell), Self::Game(playing)) => playing.play(cell, shared),
            (Update::Play(cell), Self::Instructions(instructions)) => instructions
                .into_game()
                .map(|playing| playing.play(cell, shared))
                .unwrap_or_default(),
            (Update::Say(words), screen) => {
                shared.notice = Some(words.into());
                screen
            }
            (Update::Play(_) | Update::Status, screen) => screen,
        }
    }
}
