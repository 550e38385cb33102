//! The unfinished games, as one copy of the program sees them among others.

use std::path::{Path, PathBuf};

use tictactoe::variant::Game;

use super::disk::LockedFolder;
use super::unfinished::{self, SaveFile, Saved, Slot};
use super::{StoreError, finished};
use crate::round::{GameId, Round, entropy};

/// The game that Continue shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub slot: Slot,
    pub round: Round,
    /// Among the unfinished games, from 0 for the newest.
    pub place: usize,
    pub count: usize,
    pub is_last_played: bool,
}

/// A game that this copy has played or taken up.
struct Held {
    slot: Slot,
    round: Round,
    /// Whether `round` has yet to reach the disk.
    is_unsaved: bool,
    seen: Option<KnownFile>,
}

/// A file as this copy last read or wrote it.
struct KnownFile {
    entry: SaveFile,
    round: Round,
    /// How often it had been set aside by then. If that has grown, it must be written again.
    times_damaged: u64,
}

pub(super) struct Shelf {
    folder: Option<PathBuf>,
    /// The one played last comes last.
    held: Vec<Held>,
    /// What went wrong without stopping any work, of which the player has yet to be told.
    pub faults: Vec<StoreError>,
    /// The files that cannot be read, and have been reported.
    passed_over: Vec<SaveFile>,
    has_looked_for_old: bool,
}

fn leads_to(earlier: &Round, later: &Round) -> bool {
    later.game.moves().starts_with(earlier.game.moves())
}

impl Shelf {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            held: Vec::new(),
            faults: Vec::new(),
            passed_over: Vec::new(),
            has_looked_for_old: false,
        }
    }

    fn lock(&self) -> Result<LockedFolder, StoreError> {
        LockedFolder::open(self.folder.as_deref().ok_or(StoreError::NoHome)?)
    }

    fn entries(&self) -> Result<Vec<SaveFile>, StoreError> {
        self.folder.as_deref().map_or(Ok(Vec::new()), unfinished::list)
    }

    /// A file that cannot be read is reported once, and then counts as missing.
    fn load(&mut self, entry: SaveFile) -> Option<Saved> {
        match entry.load(self.folder.as_deref()?) {
            Ok(saved) => saved,
            Err(fault @ StoreError::Damaged(_)) => {
                self.faults.push(fault);
                None
            }
            Err(fault) => {
                if !self.passed_over.contains(&entry) {
                    self.passed_over.push(entry);
                    self.faults.push(fault);
                }
                None
            }
        }
    }

    /// The game at `place`, or else the oldest. The game `in_play` is left out.
    pub fn offer(
        &mut self,
        place: usize,
        in_play: Option<GameId>,
    ) -> Result<Option<Offer>, StoreError> {
        self.take_in_old();
        let skipped = in_play.map(|id| self.slot_of(id));
        let mut gone = Vec::new();
        loop {
            self.repair();
            let mut unsaved: Vec<_> =
                self.held.iter().rev().filter(|held| held.is_unsaved).collect();
            let mut entries = self.entries()?;
            entries.retain(|entry| {
                let is_listed = unsaved.iter().any(|held| held.slot == entry.slot);
                let is_gone = gone.contains(entry) || self.passed_over.contains(entry);
                !is_listed && !is_gone && Some(entry.slot) != skipped
            });
            unsaved.retain(|held| Some(held.slot) != skipped);
            let count = unsaved.len() + entries.len();
            let Some(oldest) = count.checked_sub(1) else { return Ok(None) };
            let place = place.min(oldest);
            let offer = |slot, round, is_latest: bool| {
                Ok(Some(Offer {
                    slot,
                    round,
                    place,
                    count,
                    is_last_played: place == 0 && is_latest,
                }))
            };
            if let Some(held) = unsaved.get(place) {
                return offer(held.slot, held.round.clone(), true);
            }
            let entry = entries[place - unsaved.len()];
            match self.load(entry) {
                Some(saved) if self.clear_if_recorded(entry, &saved.round) => gone.push(entry),
                Some(saved) => return offer(entry.slot, saved.round, saved.is_latest),
                // It will be written again under this name.
                None if self.held.iter().any(|held| self.is_lost(held)) => {}
                None => gone.push(entry),
            }
        }
    }

    /// The game in `slot` as it stands now. `None` if it is no longer there.
    pub fn take_up(&mut self, slot: Slot) -> Result<Option<Round>, StoreError> {
        if let Some(held) = self.held.iter().find(|held| held.slot == slot && held.is_unsaved) {
            return Ok(Some(held.round.clone()));
        }
        // The first look may fall between another copy's writing a file and renaming it.
        for _ in 0..2 {
            self.repair();
            let Some(entry) = self.entries()?.into_iter().find(|entry| entry.slot == slot) else {
                continue;
            };
            let Some(Saved { round, .. }) = self.load(entry) else { continue };
            self.held.retain(|held| held.round.id != round.id);
            let seen = self.seen(entry, &round);
            self.held.push(Held { slot, round: round.clone(), is_unsaved: false, seen });
            return Ok(Some(round));
        }
        Ok(None)
    }

    /// Keeps `round` in memory, for [`write`](Self::write) to put on disk.
    pub fn hold(&mut self, round: &Round) {
        let slot = self.slot_of(round.id);
        let seen = self.release(round.id).and_then(|held| held.seen);
        self.held.push(Held { slot, round: round.clone(), is_unsaved: true, seen });
    }

    /// Saves every game that is held and not yet saved.
    pub fn write(&mut self, folder: &LockedFolder) -> Result<(), StoreError> {
        for index in 0..self.held.len() {
            if self.held[index].is_unsaved {
                self.write_one(folder, index)?;
                self.held[index].is_unsaved = false;
            }
        }
        Ok(())
    }

    fn write_one(&mut self, folder: &LockedFolder, index: usize) -> Result<(), StoreError> {
        let mut slot = self.held[index].slot;
        let mut entries = self.entries()?;
        let entry = entries.iter().copied().find(|entry| entry.slot == slot);
        let on_disk = entry.and_then(|entry| self.load(entry)).map(|saved| saved.round);
        let Held { round, seen, .. } = &self.held[index];
        let is_as_seen =
            |saved: &Round| seen.as_ref().is_some_and(|seen| seen.round.game == saved.game);
        match on_disk {
            Some(saved) if is_as_seen(&saved) || leads_to(&saved, round) => {}
            // Another window is further on in the same game.
            Some(saved) if leads_to(round, &saved) => return Ok(()),
            // Another window has played it on differently, so both are kept.
            Some(_) => slot = Slot(entropy()),
            None if entry.is_some_and(|entry| self.passed_over.contains(&entry)) => {
                slot = Slot(entropy());
            }
            None if seen.is_some() && end_on_record(folder.path(), round).is_some() => {
                return Ok(());
            }
            None => entries.retain(|entry| entry.slot != slot),
        }
        let entry = unfinished::save(folder, &entries, slot, round)?;
        self.held[index].seen = self.seen(entry, round);
        self.held[index].slot = slot;
        Ok(())
    }

    /// Removes the save of a game that has ended as `round`, or has been given up there. Another
    /// window's different moves stay.
    pub fn forget(&mut self, folder: &LockedFolder, round: &Round) -> Result<(), StoreError> {
        let slot = self.slot_of(round.id);
        let seen = self.release(round.id).and_then(|held| held.seen);
        let Some(entry) = self.entries()?.into_iter().find(|entry| entry.slot == slot) else {
            return Ok(());
        };
        let is_ours = self.load(entry).is_some_and(|saved| {
            leads_to(&saved.round, round)
                || seen.is_some_and(|seen| seen.round.game == saved.round.game)
        });
        if is_ours { entry.remove(folder) } else { Ok(()) }
    }

    /// Removes the game in `slot`. Returns false, and keeps it, if it is no longer as it was `shown`.
    pub fn discard(&mut self, slot: Slot, shown: &Game) -> Result<bool, StoreError> {
        let was_unsaved = self.held.iter().any(|held| held.slot == slot && held.is_unsaved);
        self.held.retain(|held| held.slot != slot);
        if !self.entries()?.iter().any(|entry| entry.slot == slot) {
            return Ok(true);
        }
        let folder = self.lock()?;
        for entry in self.entries()?.into_iter().filter(|entry| entry.slot == slot) {
            if !was_unsaved && self.load(entry).is_some_and(|saved| saved.round.game != *shown) {
                self.faults.push(StoreError::PlayedOn);
                return Ok(false);
            }
            entry.remove(&folder)?;
        }
        Ok(true)
    }

    /// Stops holding a game in memory.
    pub fn let_go(&mut self, id: GameId) {
        if let Some(held) = self.held.iter_mut().find(|held| held.round.id == id) {
            held.is_unsaved = false;
        }
    }

    /// Writes again what could not be saved, or has been set aside as damaged since.
    pub fn repair(&mut self) {
        for index in 0..self.held.len() {
            self.held[index].is_unsaved |= self.is_lost(&self.held[index]);
        }
        if self.held.iter().any(|held| held.is_unsaved) {
            // The save that failed has been reported.
            let _ = self.lock().and_then(|folder| self.write(&folder));
        }
    }

    /// Reads the files of the games that are held, so that damage to them is found.
    pub fn inspect(&mut self) {
        let entries: Vec<_> =
            self.held.iter().filter_map(|held| Some(held.seen.as_ref()?.entry)).collect();
        for entry in entries {
            self.load(entry);
        }
    }

    fn is_lost(&self, held: &Held) -> bool {
        let seen = held.seen.as_ref().zip(self.folder.as_deref());
        !held.is_unsaved
            && seen
                .is_some_and(|(seen, folder)| seen.entry.times_damaged(folder) > seen.times_damaged)
    }

    fn seen(&self, entry: SaveFile, round: &Round) -> Option<KnownFile> {
        let times_damaged = entry.times_damaged(self.folder.as_deref()?);
        Some(KnownFile { entry, round: round.clone(), times_damaged })
    }

    fn slot_of(&self, id: GameId) -> Slot {
        self.held.iter().find(|held| held.round.id == id).map_or(Slot(id.0), |held| held.slot)
    }

    fn release(&mut self, id: GameId) -> Option<Held> {
        let index = self.held.iter().position(|held| held.round.id == id)?;
        Some(self.held.remove(index))
    }

    /// Moves an earlier release's game among the others. Its file goes only once that is done.
    fn take_in_old(&mut self) {
        let Some(folder) = self.folder.clone().filter(|_| !self.has_looked_for_old) else { return };
        self.has_looked_for_old = true;
        match unfinished::load_old(&folder) {
            Ok(None) => {}
            Ok(Some(round)) => {
                self.hold(&round);
                let _ = self.lock().and_then(|folder| {
                    self.write(&folder)?;
                    unfinished::remove_old(&folder)
                });
            }
            Err(fault) => self.faults.push(fault),
        }
    }

    /// Does what is left of finishing a game, after a kill that came once it was on record.
    fn clear_if_recorded(&mut self, entry: SaveFile, saved: &Round) -> bool {
        let Some(ended) = self.folder.as_deref().and_then(|folder| end_on_record(folder, saved))
        else {
            return false;
        };
        if let Some(next) = ended.next_in_match().filter(|next| !self.is_begun_elsewhere(next)) {
            self.hold(&next);
        }
        let _ = self.lock().and_then(|folder| {
            self.write(&folder)?;
            entry.remove(&folder)
        });
        true
    }

    fn is_begun_elsewhere(&self, next: &Round) -> bool {
        self.folder.as_deref().is_some_and(|folder| end_on_record(folder, next).is_some())
    }
}

/// `round` played to its end, if that is among the latest games on record.
fn end_on_record(folder: &Path, round: &Round) -> Option<Round> {
    let recorded = finished::recent(folder, round.id).filter(|past| leads_to(round, past))?;
    let mut ended = round.clone();
    for &cell in &recorded.game.moves()[round.game.moves().len()..] {
        ended.play(cell).ok()?;
    }
    Some(ended)
}
