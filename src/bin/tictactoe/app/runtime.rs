//! The link between the app and its files: reloading them before an input, and writing after it.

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

/// The interval at which failed writes are retried while there is no input.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// An [`App`] together with the current player's storage.
#[derive(Clone)]
pub struct Runtime {
    pub app: App,
    pub storage: Storage,
    /// The time of the next retry of failed writes, measured from program start.
    retry_at: Duration,
}

impl Runtime {
    /// Loads the current player's files, and opens the app on `start` with `notes` shown as a
    /// notice. `entropy` is the random seed to use unless the settings give one.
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

    /// Passes `action`, which occurred at `now`, to the app. Before a key, click, paste or regained
    /// focus, it first reloads any changed files.
    ///
    /// The resulting writes are queued for [`save`](Self::save) to perform after the frame is
    /// drawn, except that a finished game is written immediately.
    pub fn handle(
        &mut self,
        action: Action,
        now: Duration,
        read_config: impl FnOnce(&ConfigFile) -> Result<ConfigFile, String>,
    ) {
        // Files are checked on input instead of being watched, so that an idle process never wakes.
        let should_reload = matches!(
            action,
            Action::Input(Input::Key(_) | Input::Click(_) | Input::Paste(_) | Input::Focus(true))
        );
        if should_reload || now >= self.retry_at {
            self.storage.retry();
            self.retry_at = now + RETRY_INTERVAL;
        }
        let mut warnings = Vec::new();
        if should_reload {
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

    /// Writes the queued games, progress and menu choices to storage. Returns whether the screen
    /// needs redrawing as a result.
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

    /// Removes and returns the jobs spawned since the last call, except those already cancelled.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.app.state.new_jobs.take().into_iter().filter(|job| !job.is_cancelled()).collect()
    }

    /// Returns when an [`Action::Tick`] is next needed, for the app or to retry a write, or `None`
    /// if no timer is pending.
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

    /// Applies `edit` to the list of players, and then loads the files and menu choices of the
    /// resulting current player. Shows a notice instead if the edit fails, or if there are unsaved
    /// writes and the edit is not `PlayerEdit::Erase`.
    fn edit_players(&mut self, edit: &PlayerEdit) {
        self.storage.flush();
        // Unsaved writes are queued in this player's storage, and would be lost on replacing it.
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

    /// Reloads the config file with `read`, and returns the warnings that were not there before.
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

/// Applies the remembered menu choices of `player` to `config`. Returns any load error and the
/// config's warnings, as messages for the player.
fn recall_choices(player: &Player, config: &mut Config) -> Vec<String> {
    let recalled = storage::recall_choices(player.folder.as_deref(), config);
    recalled.err().map(|error| error.sentence()).into_iter().chain(config.warnings()).collect()
}
