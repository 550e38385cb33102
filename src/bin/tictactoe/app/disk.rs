//! Taking in the disk's answers, and carrying out what was waiting for them.

use std::mem;

use crate::config::{ConfigFile, Opponent};
use crate::learn::Topic;
use crate::net::Call;
use crate::play::{GameId, Session, words};
use crate::record::{Fault, Receipt};

use super::{
    App, Form, Intent, Learning, Lobby, Menu, MenuPage, Playing, Recording, Screen, Shared, Start,
};

impl App {
    pub(super) fn on_config(&mut self, file: Result<Box<ConfigFile>, String>) {
        if let Err(error) = file.and_then(|file| self.shared.config.absorb(*file)) {
            self.shared.notice = Some(format!("Keeping the last good settings. {error}"));
        }
        self.carry_out_if(|intent| matches!(intent, Intent::NewGame(_) | Intent::Adjust(..)));
    }

    pub(super) fn on_unfinished(&mut self, saved: Result<Option<Session>, String>) {
        match saved {
            Ok(saved) => self.shared.saves.found_on_disk(saved),
            Err(error) => self.shared.notice = Some(error),
        }
        if let Screen::Welcome(welcome) = &mut self.screen {
            welcome.fit_rows(&self.shared);
        }
        self.carry_out_if(|intent| matches!(intent, Intent::Open(_) | Intent::Continue));
    }

    pub(super) fn on_saved(&mut self, result: Result<(), String>) {
        if let Some(message) = self.shared.saves.note(result) {
            self.shared.notice = Some(message);
        }
    }

    pub(super) fn on_recorded(&mut self, id: GameId, result: Result<Receipt, String>) {
        if let Screen::Result(finished) = &mut self.screen
            && finished.session.id == id
        {
            finished.recording = result.clone().map_or(Recording::Failed, Recording::Done);
            self.carry_out_if(|intent| *intent == Intent::ShowResult);
        }
        self.on_saved(result.map(drop));
    }

    /// Goes on without the disk's answer, which is still taken in if it comes.
    pub(super) fn stop_waiting(&mut self) {
        match self.shared.outbox.intent {
            // The Result screen says so itself.
            Some(Intent::ShowResult) => self.shared.saves.is_failing = true,
            _ => self.shared.notice = Some(Fault::Busy.sentence()),
        }
        self.carry_out_if(|_| true);
    }

    fn carry_out_if(&mut self, is_ready: impl Fn(&Intent) -> bool) {
        let shared = &mut self.shared;
        let Some(intent) = shared.outbox.intent.take_if(|intent| is_ready(intent)) else { return };
        self.waiting_since = None;
        match intent {
            Intent::Open(Start::Welcome) | Intent::ShowResult => {}
            Intent::Open(Start::Call(call)) => self.screen = Lobby::call(call, shared),
            Intent::Open(Start::Lessons) => self.screen = Menu::open(MenuPage::Learn, shared),
            Intent::Open(Start::Puzzle(moves)) => {
                self.screen =
                    Learning::open(Topic::Puzzles(shared.settings().variant(), moves), shared);
            }
            Intent::Adjust(setting, step) => setting.adjust(&mut shared.config, step),
            Intent::Continue => match shared.saves.unfinished.clone() {
                Some(mut session) => {
                    session.adopt(&mut shared.config.settings);
                    session.seed = shared.new_games.fresh_seed(&shared.config.settings);
                    self.screen = Playing::open(session, shared);
                }
                None => {
                    shared.notice = Some("That game has been finished in another window.".into());
                }
            },
            Intent::NewGame(mark) => {
                shared.config.settings.mark = mark.unwrap_or(shared.config.settings.mark);
                self.screen = match shared.settings().opponent {
                    Opponent::Host => Lobby::call(Call::Host(None), shared),
                    Opponent::Join => Screen::Lobby(Lobby::Joining(Form::default())),
                    _ => new_game(mem::take(&mut self.screen), shared),
                };
            }
        }
    }
}

/// The game that follows whatever was on `screen`.
fn new_game(screen: Screen, shared: &mut Shared) -> Screen {
    if let Some(notice) = words::stand_in(shared.settings()) {
        shared.notice = Some(notice);
    }
    let previous = match screen {
        Screen::Game(playing) => Some(playing.discard(shared)),
        Screen::Result(finished) => Some(finished.session),
        _ => None,
    };
    Playing::open(shared.new_games.start(&shared.config.settings, previous), shared)
}
