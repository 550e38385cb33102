//! Taking in the disk's answers.

use super::{App, Intent, Need};
use crate::config::ConfigFile;
use crate::record::{Offer, Receipt, Recording, StoreError};
use crate::round::{GameId, Round};
use crate::words;

impl App {
    /// A fault is shown when it is new, and again when a game starts in spite of it.
    pub(super) fn on_config(&mut self, file: Result<Box<ConfigFile>, String>) {
        let config = &mut self.shared.config;
        let earlier = config.fault.clone();
        config.take_in(file.map(|file| *file));
        if config.fault != earlier
            || matches!(self.shared.outbox.intent, Some(Intent::NewGame(_)))
                && config.fault.is_some()
        {
            self.shared.notice.clone_from(&config.fault);
        }
        self.carry_out_if(|intent| intent.need() == Need::Config);
    }

    pub(super) fn on_unfinished(&mut self, offer: Result<Option<Box<Offer>>, String>) {
        let is_taking_up = matches!(self.shared.outbox.intent, Some(Intent::Continue(_)));
        match offer {
            // The game that was on view is the one that was asked for.
            Ok(_) if is_taking_up => {}
            Ok(offer) => self.shared.saves.offer = offer.map(|offer| *offer),
            Err(error) => self.shared.notice = Some(error),
        }
        self.carry_out_if(|intent| intent.need() == Need::Unfinished);
    }

    pub(super) fn on_taken_up(&mut self, taken: Result<Option<Box<Round>>, String>) {
        let shared = &mut self.shared;
        if shared.outbox.intent.as_ref().map(Intent::need) != Some(Need::TakenUp) {
            return;
        }
        match (taken, &mut shared.saves.offer) {
            (Ok(Some(round)), Some(offer)) => {
                offer.round = *round;
                self.carry_out_if(|_| true);
            }
            (taken, _) => {
                shared.notice = Some(taken.err().unwrap_or(words::NO_LONGER_SAVED.into()));
                shared.outbox.wait_for(Intent::ShowUnfinished(0));
            }
        }
    }

    pub(super) fn on_saved(&mut self, result: Result<(), String>) {
        if let Some(message) = self.shared.saves.health.note(result) {
            self.shared.notice = Some(message);
        }
    }

    pub(super) fn on_recorded(&mut self, id: GameId, result: Result<Receipt, String>) {
        if let Some(finished) = self.screen.finished_mut()
            && finished.round.id == id
        {
            finished.recording = result.clone().map_or(Recording::Failed, Recording::Done);
            self.carry_out_if(|intent| intent.need() == Need::Receipt);
        }
        self.on_saved(result.map(drop));
    }

    /// Goes on without the disk's answer, which is still taken in if it comes.
    pub(super) fn stop_waiting(&mut self) {
        match self.shared.outbox.intent {
            // The Result screen says so itself.
            Some(Intent::ShowResult) => self.shared.saves.health.is_failing = true,
            _ => self.shared.notice = Some(StoreError::Busy.sentence()),
        }
        self.carry_out_if(|_| true);
    }
}
