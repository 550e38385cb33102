//! The app together with its files: what is read before an input, and written after it.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use super::{Action, App, Effect, Input, Start};
use crate::config::{Config, ConfigFile};
use crate::context::State;
use crate::jobs::Job;
use crate::learn::Seen;
use crate::session::Session;
use crate::storage::{self, Player, PlayerEdit, Roster, Storage, Write};
use crate::words;

/// How often writes that have failed are tried again while the player does nothing.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Runtime {
    pub app: App,
    pub storage: Storage,
    /// When failed writes are next tried, counted from the start.
    retry_at: Duration,
}

impl Runtime {
    /// Loads the files of the roster's current player, and opens on `start` with `notes` in a notice.
    /// `entropy` seeds whatever the settings do not.
    pub fn load(
        mut config: Config,
        roster: Roster,
        start: Start,
        mut notes: Vec<String>,
        entropy: u64,
    ) -> Self {
        notes.extend(recall_choices(roster.current(), &mut config));
        let storage = Storage::of(roster.current());
        Self::new(config, roster, storage, start, &notes, entropy)
    }

    pub(super) fn new(
        config: Config,
        roster: Roster,
        storage: Storage,
        start: Start,
        notes: &[String],
        entropy: u64,
    ) -> Self {
        let app = App::new(State::new(config, Session::new(entropy), roster));
        let mut runtime = Self { app, storage, retry_at: Duration::ZERO };
        runtime.refresh_state();
        for note in notes {
            runtime.app.notify(note);
        }
        runtime.app.open(start);
        runtime
    }

    /// Has the app handle `action`, which happened at `now`, with current data. Its writes are then
    /// queued, for [`save`](Self::save) to perform once the frame is drawn. A result is saved at once.
    pub fn handle(
        &mut self,
        action: Action,
        now: Duration,
        read_config: impl FnOnce(&ConfigFile) -> Result<ConfigFile, String>,
    ) {
        // Nothing watches the files, so that an idle game never wakes.
        let may_follow_a_change = matches!(
            action,
            Action::Input(Input::Key(_) | Input::Click(_) | Input::Paste(_) | Input::Focus(true))
        );
        if may_follow_a_change || now >= self.retry_at {
            self.storage.retry();
            self.retry_at = now + RETRY_INTERVAL;
        }
        let mut warnings = Vec::new();
        if may_follow_a_change {
            self.storage.reload();
            for error in self.app.state.roster.reload() {
                self.storage.report(error.sentence());
            }
            warnings = self.reload_config(read_config);
        }
        self.refresh_state();
        self.update(action, now);
        for warning in warnings {
            self.app.notify(&warning);
        }
    }

    /// Performs the queued writes. Returns whether that has changed what the screen should show.
    pub fn save(&mut self, now: Duration) -> bool {
        let had_backlog = self.storage.data().backlog.is_some();
        self.storage.flush();
        let has_news =
            self.storage.data().backlog.is_some() != had_backlog || self.storage.has_message();
        if has_news {
            self.refresh_state();
            self.update(Action::Tick, now);
        }
        has_news
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.app.effects)
    }

    /// Returns the jobs that screens have spawned since the last call, and still want.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.app.state.new_jobs.take().into_iter().filter(|job| !job.is_cancelled()).collect()
    }

    /// Returns when an [`Action::Tick`] is next needed, or `None` if nothing waits for a time.
    pub fn wake_at(&self) -> Option<Duration> {
        let retry = self.storage.is_worth_retrying().then_some(self.retry_at);
        self.app.wake_at().into_iter().chain(retry).min()
    }

    fn update(&mut self, action: Action, now: Duration) {
        self.app.update(action, now);
        while !self.app.writes.is_empty() {
            let writes = mem::take(&mut self.app.writes);
            let has_result = writes.iter().any(|write| matches!(write, Write::RecordGame(_)));
            self.storage.submit(writes);
            if has_result {
                self.storage.flush();
            }
            self.refresh_state();
            self.app.update(Action::Tick, now);
        }
        if let Some(edit) = self.app.player_edit.take() {
            self.edit_players(&edit);
            self.refresh_state();
            self.app.update(Action::Tick, now);
        }
        if let Some(message) = self.storage.take_message() {
            self.app.notify(&message);
        }
    }

    /// Performs `edit`, and then loads the files and choices of whoever is the current player.
    fn edit_players(&mut self, edit: &PlayerEdit) {
        self.storage.flush();
        // The queue belongs to this player's storage, and would be lost with it.
        if self.storage.data().backlog.is_some() && !matches!(edit, PlayerEdit::Erase) {
            return self.app.notify(&format!("{} That must come first.", words::NOT_ALL_SAVED));
        }
        let state = &mut self.app.state;
        if let Err(error) = state.roster.apply(edit) {
            return self.app.notify(&format!("That did not work: {error}."));
        }
        self.storage = Storage::of(state.roster.current());
        state.session = Session::new(state.session.fresh_entropy());
        state.seen_puzzles = Seen::default();
        for note in recall_choices(state.roster.current(), &mut state.config) {
            self.app.notify(&note);
        }
    }

    fn refresh_state(&mut self) {
        let state = &mut self.app.state;
        state.data = Arc::clone(self.storage.data());
        state.profile.update(&state.data.history);
        state.unix_time = storage::unix_time();
    }

    /// Returns the warnings about the config that are new.
    fn reload_config(
        &mut self,
        read: impl FnOnce(&ConfigFile) -> Result<ConfigFile, String>,
    ) -> Vec<String> {
        let config = &mut self.app.state.config;
        let known = config.warnings();
        let edits = config.reload(read(config.file()));
        self.app.writes.extend(edits.into_iter().map(Write::Choice));
        config.warnings().into_iter().filter(|warning| !known.contains(warning)).collect()
    }
}

/// Puts the menu choices of `player` in force, and returns sentences about any that cannot be.
fn recall_choices(player: &Player, config: &mut Config) -> Vec<String> {
    let recalled = storage::recall_choices(player.folder.as_deref(), config);
    recalled.err().map(|error| error.sentence()).into_iter().chain(config.warnings()).collect()
}
