//! What the rest of the program asks of the disk.

use std::cell::Cell;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use tictactoe::variant::Game;

use super::disk::LockedFolder;
use super::progress::{Change, Progress};
use super::shelf::Shelf;
use super::{Offer, Slot, Stats, StoreError, choices, finished, progress, stats};
use crate::config::{ChoiceEdit, ConfigFile, Remembered};
use crate::files::folders;
use crate::round::{Bot, GameId, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveRequest {
    Save(Round),
    /// Records the game, and leaves the next game of its match, or else nothing, to continue.
    Finish(Round),
    /// The game is given up, as it stands.
    Forget(Round),
    /// From the menu, unless it has been played on since it was shown as this.
    Discard(Slot, Game),
}

/// What became of a [`SaveRequest`] that did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Saved,
    /// There is a newer state of the game, which stands instead.
    Overtaken,
    Recorded {
        /// Whether it is the only unassisted win on its board and level on the whole record.
        is_first_win: bool,
    },
    /// Another copy finished the game first, or this one did before it was killed.
    AlreadyRecorded,
}

/// Its clones share what it knows.
#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    known: Arc<Mutex<Known>>,
    shelf: Arc<Mutex<Shelf>>,
}

/// What this copy has found on disk, from which a damaged file is written again.
#[derive(Default)]
struct Known {
    progress: Option<LastSeen>,
    /// The files that were set aside, of which the player has yet to be told.
    damage: Vec<StoreError>,
}

/// The progress as this copy last read or wrote it.
#[derive(Clone)]
struct LastSeen {
    contents: Progress,
    /// How often it had been set aside by then. If that has grown, the contents may be lost.
    times_damaged: u64,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            shelf: Arc::new(Mutex::new(Shelf::new(folder.clone()))),
            folder,
            known: Arc::default(),
        }
    }

    /// In the player's own data folder.
    pub fn for_player() -> Self {
        Self::new(folders::data())
    }

    /// The unfinished game at `place` from the newest, or else the oldest. One that is `in_play`
    /// is left out.
    pub fn offer(
        &self,
        place: usize,
        in_play: Option<GameId>,
    ) -> Result<Option<Offer>, StoreError> {
        self.shelf().offer(place, in_play)
    }

    /// The game in `slot` as it stands now, if it is still there.
    pub fn take_up(&self, slot: Slot) -> Result<Option<Round>, StoreError> {
        self.shelf().take_up(slot)
    }

    pub fn handle(&self, request: &SaveRequest) -> Result<Receipt, StoreError> {
        self.handle_unless(request, || false)
    }

    /// Leaves out a save that `is_overtaken`, even if that happens while it waits for the lock.
    pub(super) fn handle_unless(
        &self,
        request: &SaveRequest,
        is_overtaken: impl Fn() -> bool,
    ) -> Result<Receipt, StoreError> {
        match request {
            SaveRequest::Save(round) => {
                self.shelf().hold(round);
                let folder = self.lock()?;
                if is_overtaken() {
                    return Ok(Receipt::Overtaken);
                }
                self.shelf().write(&folder)?;
            }
            SaveRequest::Forget(round) => {
                self.shelf().let_go(round.id);
                let folder = self.lock()?;
                self.shelf().forget(&folder, round)?;
            }
            SaveRequest::Discard(slot, shown) => {
                if !self.shelf().discard(*slot, shown)? {
                    return Ok(Receipt::Overtaken);
                }
            }
            SaveRequest::Finish(round) => return self.finish(round),
        }
        Ok(Receipt::Saved)
    }

    pub fn progress(&self) -> Result<Progress, StoreError> {
        let Some(folder) = &self.folder else { return Ok(Progress::default()) };
        let progress = self.past_damage(progress::load(folder))?;
        if self.lost_progress(folder).is_some() {
            return self.write_progress(None);
        }
        self.remember_progress(folder, progress.clone());
        Ok(progress)
    }

    pub fn add_progress(&self, change: &Change) -> Result<(), StoreError> {
        self.write_progress(Some(change))?;
        Ok(())
    }

    /// Reads the menu's choices, without changing the file.
    pub fn choices(&self, config: &ConfigFile) -> Result<Remembered, StoreError> {
        let Some(folder) = &self.folder else { return Ok(Remembered::new()) };
        Ok(choices::load(folder, config)?.0)
    }

    /// Saves choices of version 1 in the current format, while `config` is as they last saw it.
    pub fn migrate_choices(&self, config: &ConfigFile) -> Result<(), StoreError> {
        match self.folder.as_deref().map(|folder| choices::load(folder, config)).transpose()? {
            Some((migrated, true)) => choices::save(&self.lock()?, migrated),
            _ => Ok(()),
        }
    }

    /// Edits the file as it stands, so that another window's choices stay.
    pub fn edit_choices(&self, edits: &[ChoiceEdit]) -> Result<(), StoreError> {
        let folder = self.lock()?;
        let (mut all, _) =
            self.past_damage(choices::load(folder.path(), &ConfigFile::default()))?;
        for edit in edits {
            edit.apply_to(&mut all);
        }
        choices::save(&folder, all)
    }

    /// Writes again what this copy knows of any file that has been damaged since it last looked.
    pub fn repair(&self) {
        // This is a last try, and what it finds is in `take_damage`.
        self.shelf().inspect();
        self.shelf().repair();
        if self.known().progress.is_some() {
            let _ = self.progress();
        }
    }

    /// What to tell the player, once, of the damaged files that did not stop any work.
    pub fn take_damage(&self) -> Option<String> {
        let mut faults = mem::take(&mut self.known().damage);
        faults.append(&mut self.shelf().faults);
        let sentences: Vec<_> = faults.iter().map(StoreError::sentence).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// The last few dozen games, the newest first.
    pub fn latest_games(&self) -> Vec<Round> {
        self.folder.as_deref().map(finished::latest).unwrap_or_default()
    }

    fn lock(&self) -> Result<LockedFolder, StoreError> {
        LockedFolder::open(self.folder.as_deref().ok_or(StoreError::NoHome)?)
    }

    /// Reads the whole record, unless it `is_cancelled` on the way.
    pub fn stats(&self, is_cancelled: impl Fn() -> bool) -> Result<Stats, StoreError> {
        let mut stats = Stats { now: now(), ..Stats::default() };
        if let Some(folder) = &self.folder {
            let damaged =
                finished::read(folder, is_cancelled, |ended, round| stats.add(ended, &round))?;
            stats.warning = finished::report_damage(folder, damaged);
        }
        Ok(stats)
    }

    /// Goes through the record from its oldest game, and returns any news of damage.
    pub fn each_game(&self, mut each: impl FnMut(Round)) -> Result<Option<String>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let damaged = finished::read(folder, || false, |_, round| each(round))?;
        Ok(finished::report_damage(folder, damaged))
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A file that has been set aside is noted, and then counts as missing.
    fn past_damage<T: Default>(&self, loaded: Result<T, StoreError>) -> Result<T, StoreError> {
        match loaded {
            Err(fault @ StoreError::Damaged(_)) => {
                self.known().damage.push(fault);
                Ok(T::default())
            }
            loaded => loaded,
        }
    }

    fn remember_progress(&self, folder: &Path, contents: Progress) {
        let times_damaged = progress::times_damaged(folder);
        self.known().progress = Some(LastSeen { contents, times_damaged });
    }

    /// The progress that this copy last saw, if any copy has set the file aside since.
    fn lost_progress(&self, folder: &Path) -> Option<Progress> {
        let seen = self.known().progress.clone()?;
        (progress::times_damaged(folder) > seen.times_damaged).then_some(seen.contents)
    }

    /// Adds to the file, as it stands, whatever damage has lost from it, and then `change`.
    fn write_progress(&self, change: Option<&Change>) -> Result<Progress, StoreError> {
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

    /// The record comes first: after a kill in between, the game's id keeps it from counting twice.
    fn finish(&self, round: &Round) -> Result<Receipt, StoreError> {
        self.shelf().let_go(round.id);
        let recorded =
            self.lock().and_then(|folder| Ok((finished::append(&folder, round, now())?, folder)));
        // The copy that recorded it first has saved the rest of its match.
        if !matches!(recorded, Ok((false, _)))
            && let Some(next) = round.next_in_match()
        {
            self.shelf().hold(&next);
        }
        let (is_new, folder) = recorded?;
        let mut saves = self.shelf();
        // The game is on record whatever happens here, and the next save reports any fault.
        let _ = saves.write(&folder).and_then(|()| saves.forget(&folder, round));
        drop(saves);
        if !is_new {
            return Ok(Receipt::AlreadyRecorded);
        }
        let setting = |game: &Round| (game.game.variant(), game.seats.computer().map(Bot::kind));
        let counts = |past: &Round| stats::is_clean_win(past) && setting(past) == setting(round);
        // The whole record is read only for a win with none like it of late, and only up to one.
        let wins = Cell::new(0);
        if counts(round) && !finished::latest(folder.path()).iter().skip(1).any(counts) {
            let _ = finished::read(
                folder.path(),
                || wins.get() > 1,
                |_, past| wins.set(wins.get() + usize::from(counts(&past))),
            );
        }
        Ok(Receipt::Recorded { is_first_win: wins.get() == 1 })
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
