//! Taking in the disk's answers.

use crate::config::ConfigFile;
use crate::play::{GameId, Session};
use crate::record::{Fault, Receipt, Recording};

use super::{App, Intent, Need, Screen};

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

    pub(super) fn on_unfinished(&mut self, saved: Result<Option<Session>, String>) {
        match saved {
            Ok(saved) => self.shared.saves.found_on_disk(saved),
            Err(error) => self.shared.notice = Some(error),
        }
        if let Screen::Welcome(welcome) = &mut self.screen {
            welcome.fit_rows(&self.shared);
        }
        self.carry_out_if(|intent| intent.need() == Need::Unfinished);
    }

    pub(super) fn on_saved(&mut self, result: Result<(), String>) {
        if let Some(message) = self.shared.saves.health.note(result) {
            self.shared.notice = Some(message);
        }
    }

    pub(super) fn on_recorded(&mut self, id: GameId, result: Result<Receipt, String>) {
        if let Some(finished) = self.screen.finished_mut()
            && finished.session.id == id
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
            _ => self.shared.notice = Some(Fault::Busy.sentence()),
        }
        self.carry_out_if(|_| true);
    }
}
