//! What the rest of the program asks of the disk.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::learn::{Change, Progress};
use crate::play::{GameId, Session};
use crate::util::folders;

use super::disk::LockedFolder;
use super::{Fault, Stats, finished, progress, stats, unfinished};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveRequest {
    Save(Session),
    /// Records the game, and leaves the next game of its match, or else nothing, to continue.
    Finish(Session),
    Forget(GameId),
}

/// What became of a [`SaveRequest`] that did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Saved,
    /// A newer state is waiting, and will be written instead.
    Overtaken,
    /// With the unassisted wins in a row on its board and level, this game among them.
    Recorded {
        run_of_wins: usize,
        /// Whether it is the only such win on the whole record.
        is_first_win: bool,
    },
    /// Another copy finished the game first, or this one did before it was killed.
    AlreadyRecorded,
}

impl SaveRequest {
    /// What a change to `session` calls for, if it is a game that is kept.
    pub fn after_change(session: &Session) -> Option<Self> {
        let request = match session.game.outcome() {
            Some(_) => Self::Finish,
            // Only its host can carry it on.
            None if session.seats.has_remote() => return None,
            None => Self::Save,
        };
        session.is_kept().then(|| request(session.clone()))
    }

    /// What there is to continue afterwards.
    pub fn unfinished(&self) -> Option<Session> {
        match self {
            Self::Save(session) => Some(session.clone()),
            Self::Finish(session) => session.next_in_match(),
            Self::Forget(_) => None,
        }
    }
}

/// Its clones share what it knows.
#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    known: Arc<Mutex<Known>>,
}

/// What this copy has found on disk, from which a damaged file is written again.
#[derive(Default)]
struct Known {
    unfinished: Option<LastSeen<Session>>,
    progress: Option<LastSeen<Progress>>,
    /// The files that were set aside, of which the player has yet to be told.
    damage: Vec<Fault>,
}

/// A file as this copy last read or wrote it.
#[derive(Clone)]
struct LastSeen<T> {
    contents: T,
    /// How often it had been set aside by then. If that has grown, the contents may be lost.
    times_damaged: u64,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, known: Arc::default() }
    }

    /// In the player's own data folder.
    pub fn for_player() -> Self {
        Self::new(folders::data())
    }

    pub fn unfinished(&self) -> Result<Option<Session>, Fault> {
        let Some(folder) = &self.folder else { return Ok(None) };
        if self.known().unfinished.is_none() {
            // There is nothing to put in the place of a damaged file.
            let saved = unfinished::load(folder)?;
            self.remember_unfinished(folder, saved.clone());
            return Ok(saved);
        }
        let mut saved = self.past_damage(unfinished::load(folder))?;
        if saved.is_none()
            && let Some(lost) = self.lost_unfinished(folder)
        {
            let locked = self.lock()?;
            saved = self.past_damage(unfinished::load(folder))?;
            if saved.is_none() {
                unfinished::save(&locked, &lost)?;
                saved = Some(lost);
            }
        }
        self.remember_unfinished(folder, saved.clone());
        Ok(saved)
    }

    pub fn handle(&self, request: &SaveRequest) -> Result<Receipt, Fault> {
        self.handle_unless(request, || false)
    }

    /// Leaves out a save that `is_overtaken`, even if that happens while it waits for the lock.
    pub(super) fn handle_unless(
        &self,
        request: &SaveRequest,
        is_overtaken: impl Fn() -> bool,
    ) -> Result<Receipt, Fault> {
        let folder = self.lock()?;
        match request {
            SaveRequest::Save(_) if is_overtaken() => return Ok(Receipt::Overtaken),
            SaveRequest::Save(session) => self.save(&folder, session)?,
            SaveRequest::Forget(id) => self.forget(&folder, *id)?,
            SaveRequest::Finish(session) => return self.finish(&folder, session),
        }
        Ok(Receipt::Saved)
    }

    pub fn progress(&self) -> Result<Progress, Fault> {
        let Some(folder) = &self.folder else { return Ok(Progress::default()) };
        let progress = self.past_damage(progress::load(folder))?;
        if self.lost_progress(folder).is_some() {
            return self.write_progress(None);
        }
        self.remember_progress(folder, progress.clone());
        Ok(progress)
    }

    pub fn add_progress(&self, change: &Change) -> Result<(), Fault> {
        self.write_progress(Some(change))?;
        Ok(())
    }

    /// Writes again what this copy knows of any file that has been damaged since it last looked.
    pub fn repair(&self) {
        // This is a last try, and what it finds is in `take_damage`.
        if self.known().unfinished.is_some() {
            let _ = self.unfinished();
        }
        if self.known().progress.is_some() {
            let _ = self.progress();
        }
    }

    /// What to tell the player, once, of the damaged files that did not stop any work.
    pub fn take_damage(&self) -> Option<String> {
        let sentences: Vec<_> =
            self.known().damage.drain(..).map(|fault| fault.sentence()).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// The last few dozen games, the newest first.
    pub fn latest_games(&self) -> Vec<Session> {
        self.folder.as_deref().map(finished::latest).unwrap_or_default()
    }

    fn lock(&self) -> Result<LockedFolder, Fault> {
        LockedFolder::open(self.folder.as_deref().ok_or(Fault::NoHome)?)
    }

    /// Reads the whole record, unless it `is_cancelled` on the way.
    pub fn stats(&self, is_cancelled: impl Fn() -> bool) -> Result<Stats, Fault> {
        let mut stats = Stats { now: now(), ..Stats::default() };
        if let Some(folder) = &self.folder {
            let damaged =
                finished::read(folder, is_cancelled, |ended, session| stats.add(ended, session))?;
            stats.warning = finished::report_damage(folder, damaged);
        }
        let mut warnings = Vec::from_iter(stats.warning.take());
        match self.progress() {
            Ok(progress) => stats.progress = progress,
            Err(fault) => warnings.push(fault.sentence()),
        }
        warnings.extend(self.take_damage());
        stats.warning = (!warnings.is_empty()).then(|| warnings.join(" "));
        Ok(stats)
    }

    /// Goes through the record from its oldest game, and returns any news of damage.
    pub fn each_game(&self, mut each: impl FnMut(Session)) -> Result<Option<String>, Fault> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let damaged = finished::read(folder, || false, |_, session| each(session))?;
        Ok(finished::report_damage(folder, damaged))
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A file that has been set aside is noted, and then counts as missing.
    fn past_damage<T: Default>(&self, loaded: Result<T, Fault>) -> Result<T, Fault> {
        match loaded {
            Err(fault @ Fault::Damaged(_)) => {
                self.known().damage.push(fault);
                Ok(T::default())
            }
            loaded => loaded,
        }
    }

    fn remember_unfinished(&self, folder: &Path, saved: Option<Session>) {
        let times_damaged = unfinished::times_damaged(folder);
        self.known().unfinished = saved.map(|contents| LastSeen { contents, times_damaged });
    }

    fn remember_progress(&self, folder: &Path, contents: Progress) {
        let times_damaged = progress::times_damaged(folder);
        self.known().progress = Some(LastSeen { contents, times_damaged });
    }

    /// The game that this copy last saw, if any copy has set the file aside since.
    fn lost_unfinished(&self, folder: &Path) -> Option<Session> {
        let seen = self.known().unfinished.clone()?;
        (unfinished::times_damaged(folder) > seen.times_damaged).then_some(seen.contents)
    }

    /// The progress that this copy last saw, if any copy has set the file aside since.
    fn lost_progress(&self, folder: &Path) -> Option<Progress> {
        let seen = self.known().progress.clone()?;
        (progress::times_damaged(folder) > seen.times_damaged).then_some(seen.contents)
    }

    /// Adds to the file, as it stands, whatever damage has lost from it, and then `change`.
    fn write_progress(&self, change: Option<&Change>) -> Result<Progress, Fault> {
        let folder = self.lock()?;
        let mut progress = self.past_damage(progress::load(folder.path()))?;
        if let Some(lost) = self.lost_progress(folder.path()) {
            progress.merge(&lost);
        }
        if let Some(change) = change {
            progress.apply(change);
        }
        progress::save(&folder, progress.clone())?;
        self.remember_progress(folder.path(), progress.clone());
        Ok(progress)
    }

    fn save(&self, folder: &LockedFolder, session: &Session) -> Result<(), Fault> {
        let saved = self.past_damage(unfinished::load(folder.path()))?;
        let last_seen = self.known().unfinished.as_ref().map(|seen| seen.contents.game.clone());
        let another_copy_is_ahead = saved.is_some_and(|saved| {
            saved.id == session.id
                && saved.game != session.game
                && saved.game.moves().starts_with(session.game.moves())
                && last_seen != Some(saved.game)
        });
        if !another_copy_is_ahead {
            unfinished::save(folder, session)?;
            self.remember_unfinished(folder.path(), Some(session.clone()));
        }
        Ok(())
    }

    /// Removes the saved game if it is the game `id`. Any other is another copy's.
    fn forget(&self, folder: &LockedFolder, id: GameId) -> Result<(), Fault> {
        self.known().unfinished.take_if(|seen| seen.contents.id == id);
        let saved = self.past_damage(unfinished::load(folder.path()))?;
        if saved.is_some_and(|saved| saved.id == id) {
            unfinished::remove(folder)?;
        }
        Ok(())
    }

    /// The record comes first: after a kill in between, the game's id keeps it from counting twice.
    fn finish(&self, folder: &LockedFolder, session: &Session) -> Result<Receipt, Fault> {
        let is_new = finished::append(folder, session, now())?;
        // The game is on record whatever happens here, and the next save reports any fault.
        let _ = match session.next_in_match() {
            Some(next) => self.save(folder, &next),
            None => self.forget(folder, session.id),
        };
        if !is_new {
            return Ok(Receipt::AlreadyRecorded);
        }
        let setting = |game: &Session| (game.game.variant(), game.seats.computer());
        let counts =
            |past: &Session| stats::is_clean_win(past) && setting(past) == setting(session);
        let latest = finished::latest(folder.path());
        let run_of_wins = latest.iter().take_while(|past| counts(past)).count();
        // The whole record is read only for a win with none like it of late, and only up to one.
        let wins = Cell::new(0);
        if run_of_wins == 1 && !latest.iter().skip(1).any(counts) {
            let _ = finished::read(
                folder.path(),
                || wins.get() > 1,
                |_, past| wins.set(wins.get() + usize::from(counts(&past))),
            );
        }
        Ok(Receipt::Recorded { run_of_wins, is_first_win: wins.get() == 1 })
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
