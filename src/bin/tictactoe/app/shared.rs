//! What outlives a screen: the settings, the time, the saved game, and the effects asked for.

use std::mem;
use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::Game;

use crate::config::{Config, ConfigFile, Settings};
use crate::play::Session;
use crate::record::Chore;

use super::{Effect, Job, Row, Task};

#[derive(Clone, Debug)]
pub struct Shared {
    pub config: Config,
    pub size: Size,
    /// A message over the screen, until the next key.
    pub notice: Option<String>,
    /// The game that Continue takes.
    pub unfinished: Option<Session>,
    /// Where new games start, until the player goes to the menu.
    pub(super) position: Option<Game>,
    /// The game that the player left for the menu, for its score.
    pub(super) previous: Option<Session>,
    pub(super) now: Duration,
    /// Whether the latest attempt to save failed.
    pub(super) unsaved: bool,
    told_unsaved: bool,
    entropy: u64,
    /// Jobs carry this, and it changes when their answers stop being wanted.
    ticket: u64,
    effects: Vec<Effect>,
}

impl Shared {
    /// `entropy` seeds the games where the settings do not.
    pub fn new(config: Config, position: Option<Game>, entropy: u64) -> Self {
        Self {
            config,
            size: Size::default(),
            notice: None,
            unfinished: None,
            position,
            previous: None,
            now: Duration::ZERO,
            unsaved: false,
            told_unsaved: false,
            entropy,
            ticket: 0,
            effects: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn menu(&self) -> Vec<Row> {
        Row::all(self.unfinished.is_some())
    }

    /// How far an animation has come, from 0 to 1. One that never began, or is turned off, is over.
    pub fn progress(&self, since: Option<Duration>, length: Duration) -> f32 {
        let since = since.filter(|_| self.settings().animations);
        since.map_or(1.0, |since| self.now.saturating_sub(since).div_duration_f32(length).min(1.0))
    }

    pub(super) fn new_session(&mut self, previous: Option<&Session>) -> Session {
        let entropy = self.fresh_entropy();
        Session::start(self.settings(), self.position.as_ref(), previous, entropy)
    }

    /// The seed for a game that was stored without one.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.settings().seed.unwrap_or(self.fresh_entropy())
    }

    fn fresh_entropy(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(1 << 32);
        self.entropy
    }

    pub(super) fn ask_for(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub(super) fn start(&mut self, task: Task) {
        let job = Job { ticket: self.ticket, think_time: self.settings().think_time, task };
        self.ask_for(Effect::Start(job));
    }

    /// Stops the jobs under way, and drops any answer of theirs that is already on its way.
    pub(super) fn cancel_jobs(&mut self) {
        self.ticket += 1;
        self.ask_for(Effect::Cancel);
    }

    pub(super) fn expects(&self, ticket: u64) -> bool {
        ticket == self.ticket
    }

    /// Saves or records `session`, if it is a game that is kept.
    pub(super) fn keep(&mut self, session: &Session) {
        if let Some(chore) = Chore::after_change(session) {
            self.order(chore);
        }
    }

    pub(super) fn order(&mut self, chore: Chore) {
        self.unfinished = chore.unfinished();
        self.ask_for(Effect::Keep(chore));
    }

    pub(super) fn note_saving(&mut self, result: Result<(), String>) {
        self.unsaved = result.is_err();
        if self.unsaved && !mem::replace(&mut self.told_unsaved, true) {
            self.notice = result.err();
        }
    }

    pub(super) fn absorb(&mut self, file: Result<Box<ConfigFile>, String>) {
        if let Err(error) = file.and_then(|file| self.config.absorb(*file)) {
            self.notice = Some(format!("Keeping the last good settings. {error}"));
        }
    }

    /// Leaves `session` behind, on the way to the menu.
    pub(super) fn leave(&mut self, session: Session) {
        self.cancel_jobs();
        self.position = None;
        self.previous = Some(session);
    }
}
