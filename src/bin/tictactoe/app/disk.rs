//! Waiting for the disk, and taking in its answers.

use super::App;
use crate::config::{ConfigFile, Level};
use crate::record::{Offer, Receipt, Recording, StoreError};
use crate::round::{GameId, Round};
use crate::screens::Go;
use crate::session::Command;
use crate::shared::{Effect, Need, Reply};
use crate::words;

impl App {
    pub(super) fn go_after(&mut self, need: Need, go: Go) {
        self.shared.wait_for(need);
        self.deferred = Some(go);
    }

    /// Ends the wait, and does what was put off.
    fn go_on(&mut self) {
        self.shared.awaited = None;
        self.waiting_since = None;
        match self.deferred.take() {
            Some(go) => self.go_now(go),
            None => self.stack.top.on_ready(&mut self.shared),
        }
    }

    /// Goes on without the disk's answer, as if it had said what it last did.
    pub(super) fn stop_waiting(&mut self) {
        match self.shared.awaited {
            // The Result screen says so itself.
            Some(Need::Receipt) => self.shared.saves.health.is_failing = true,
            _ => self.shared.notice = Some(StoreError::Busy.sentence()),
        }
        self.go_on();
    }

    /// A fault is shown when it is new, and again when a game starts in spite of it.
    pub(super) fn on_config(&mut self, file: Result<Box<ConfigFile>, String>) {
        let config = &mut self.shared.config;
        let earlier = config.error().cloned();
        let edits = config.reload(file.map(|file| *file));
        let is_starting = matches!(self.deferred, Some(Go::NewGame(_) | Go::Restart));
        if config.error() != earlier.as_ref() || is_starting && config.error().is_some() {
            self.shared.notice = config.error().cloned();
        }
        self.shared.effects.extend((!edits.is_empty()).then_some(Effect::EditChoices(edits)));
        if self.shared.awaited == Some(Need::Config) {
            self.go_on();
        }
    }

    /// Whether the next game needs the player's level, and that is still to be read.
    pub(super) fn lacks_level(&self) -> bool {
        self.shared.settings().difficulty == Level::Auto && self.shared.reading_profile.is_some()
    }

    pub(super) fn on_profile(&mut self, reply: &Reply) {
        let shared = &mut self.shared;
        let Some(profile) = shared.reading_profile.as_ref().and_then(|job| job.claim(reply)) else {
            return;
        };
        shared.reading_profile = None;
        shared.perform(Command::Recall(profile));
        if shared.awaited == Some(Need::Profile) {
            self.go_on();
        }
    }

    pub(super) fn on_unfinished(&mut self, offer: Result<Option<Box<Offer>>, String>) {
        let shared = &mut self.shared;
        match offer {
            // The game that was on view is the one that was asked for.
            Ok(_) if matches!(shared.awaited, Some(Need::TakenUp(_))) => {}
            Ok(offer) => shared.saves.offer = offer.map(|offer| *offer),
            Err(error) => shared.notice = Some(error),
        }
        if matches!(shared.awaited, Some(Need::Unfinished(_))) {
            self.go_on();
        }
    }

    pub(super) fn on_taken_up(&mut self, taken: Result<Option<Box<Round>>, String>) {
        let shared = &mut self.shared;
        match (taken, &mut shared.saves.offer) {
            _ if !matches!(shared.awaited, Some(Need::TakenUp(_))) => {}
            (Ok(Some(round)), Some(offer)) => {
                offer.round = *round;
                self.go_on();
            }
            (taken, _) => {
                shared.notice = Some(taken.err().unwrap_or(words::NO_LONGER_SAVED.into()));
                self.go_after(Need::Unfinished(0), Go::Stay);
            }
        }
    }

    pub(super) fn on_saved(&mut self, result: Result<(), String>) {
        if let Some(message) = self.shared.saves.health.note(result) {
            self.shared.notice = Some(message);
        }
    }

    pub(super) fn on_recorded(&mut self, id: GameId, result: Result<Receipt, String>) {
        let recording = result.clone().map_or(Recording::Failed, Recording::Done);
        self.shared.perform(Command::Recorded(id, recording));
        if self.shared.awaited == Some(Need::Receipt) && id == self.shared.round().id {
            self.go_on();
        }
        self.on_saved(result.map(drop));
    }
}
