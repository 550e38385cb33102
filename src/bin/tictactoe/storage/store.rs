//! [`Storage`], which keeps the player's data in memory in sync with the files.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::data::{Backlog, ListEdit, PlayerData, SavedGame};
use super::error::StorageError;
use super::files::{LOCK_TIMEOUT, LockedFolder, Stamp};
use super::history::History;
use super::roster::{self, Player, PlayerName};
use super::unfinished::{self, SaveFile};
use super::write::Write;
use super::{choices, finished, progress};

/// The player's data, and the queue of writes that have yet to reach the disk.
#[derive(Clone)]
pub struct Storage {
    location: Location,
    /// The name of the player whose files these are, if one was given. It is kept to recreate
    /// `player.json` if another process erases the player.
    owner: Option<PlayerName>,
    /// The contents of the player's files when they were last read or written, without the queued
    /// changes.
    on_disk: PlayerData,
    stamps: Stamps,
    /// The pending writes, each with the time of its submission in seconds since 1970.
    queue: Vec<(Write, u64)>,
    /// Whether changes have been queued since the last attempt to write them to disk. `flush` does
    /// nothing while it is false.
    has_untried: bool,
    /// The reason that the last attempt to write the queue failed, or `None` if it succeeded.
    failure: Option<WriteFailure>,
    /// The data that callers see: `on_disk` with the queued writes applied.
    current: Arc<PlayerData>,
    /// Every message reported to the player so far, kept so that none is repeated.
    messages: Vec<String>,
    /// The number of `messages` that [`Self::take_message`] has already returned.
    messages_taken: usize,
}

/// The place where changes to the player's data are stored.
#[derive(Clone)]
enum Location {
    Folder(PathBuf),
    /// There is no home folder, so every write fails.
    NoHome,
    /// Writes are kept in memory only. They always succeed, and last until the process exits.
    Memory,
}

/// The reason that queued changes could not be written to the player's files.
#[derive(Clone)]
struct WriteFailure {
    /// Whether saving failed only because another process holds the lock on the player's folder.
    is_lock: bool,
    /// The error message for the player.
    sentence: String,
}

/// The sizes and modification times of the player's files, used to detect changes made by another
/// process.
#[derive(Clone, Default)]
struct Stamps {
    record: Option<Stamp>,
    progress: Option<Stamp>,
    unfinished: Vec<(SaveFile, Option<Stamp>)>,
}

impl Stamps {
    fn of(folder: &Path) -> Self {
        let saves = unfinished::list(folder).unwrap_or_default().into_iter();
        Self {
            record: Stamp::of(&finished::path(folder)),
            progress: Stamp::of(&progress::path(folder)),
            unfinished: saves.map(|file| (file, Stamp::of(&file.path(folder)))).collect(),
        }
    }
}

/// Returns the current time, in seconds since 1970.
pub fn unix_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

impl Storage {
    /// Loads the files of `player`.
    pub fn of(player: &Player) -> Self {
        Self { owner: player.given_name().cloned(), ..Self::open(player.folder.clone()) }
    }

    /// Loads the games and progress in a player's `folder`. `None` means that there is no home
    /// folder, so nothing can be saved.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let Some(folder) = folder else { return Self::new(Location::NoHome, History::default()) };
        let mut storage = Self::new(Location::Folder(folder.clone()), History::default());
        storage.reload();
        storage.migrate_legacy_save(&folder);
        storage.flush();
        storage
    }

    /// Returns a storage that starts with `history` and never touches the disk.
    pub fn in_memory(history: History) -> Self {
        Self::new(Location::Memory, history)
    }

    fn new(location: Location, history: History) -> Self {
        let mut on_disk = PlayerData::default();
        on_disk.history = history.into();
        Self {
            location,
            owner: None,
            current: on_disk.clone().into(),
            on_disk,
            stamps: Stamps::default(),
            queue: Vec::new(),
            has_untried: false,
            failure: None,
            messages: Vec::new(),
            messages_taken: 0,
        }
    }

    /// Returns the data with every submitted write applied. The `Arc` is replaced whenever the data
    /// changes, so comparing pointers detects a change.
    pub fn data(&self) -> &Arc<PlayerData> {
        &self.current
    }

    pub fn is_in_memory(&self) -> bool {
        matches!(self.location, Location::Memory)
    }

    /// Returns whether writes have failed that a [`retry`](Self::retry) might complete.
    pub fn is_worth_retrying(&self) -> bool {
        self.failure.is_some() && matches!(self.location, Location::Folder(_))
    }

    pub fn has_message(&self) -> bool {
        self.messages_taken < self.messages.len()
    }

    /// Returns the new messages about damaged files and failed writes, joined into one, and marks
    /// them as shown. Returns `None` if there are none.
    pub fn take_message(&mut self) -> Option<String> {
        let taken = mem::replace(&mut self.messages_taken, self.messages.len());
        (taken < self.messages.len()).then(|| self.messages[taken..].join(" "))
    }

    /// Queues `message` for the player, unless it has been given before.
    pub fn report(&mut self, message: String) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    /// Queues `writes`. They show in [`data`](Self::data) at once, and reach the disk at the next
    /// [`flush`](Self::flush).
    pub fn submit(&mut self, writes: Vec<Write>) {
        if !writes.is_empty() {
            self.enqueue(writes);
            self.update_current();
        }
    }

    fn enqueue(&mut self, writes: Vec<Write>) {
        self.queue.extend(writes.into_iter().map(|write| (write, unix_time())));
        self.has_untried = true;
    }

    fn update_current(&mut self) {
        let mut data = self.on_disk.clone();
        for (write, time) in &self.queue {
            data.apply(write, *time);
        }
        data.backlog = self.failure.as_ref().map(|failure| Backlog {
            is_locked_out: failure.is_lock,
            writes: self.queue.iter().map(|(write, _)| write.clone()).collect(),
        });
        self.current = data.into();
    }

    /// Rereads any files that another process has changed.
    pub fn reload(&mut self) {
        if let Location::Folder(folder) = self.location.clone()
            && self.read_changes(&folder)
        {
            self.update_current();
        }
    }

    /// Rereads into `on_disk` the player's files whose size or modification time has changed, and
    /// returns whether there were any.
    fn read_changes(&mut self, folder: &Path) -> bool {
        // Take the stamps before reading, so that a change made meanwhile is noticed next time.
        let old = mem::replace(&mut self.stamps, Stamps::of(folder));
        let has_new_record = old.record != self.stamps.record;
        let has_new_progress = old.progress != self.stamps.progress;
        let has_new_saves = has_new_record || old.unfinished != self.stamps.unfinished;
        if has_new_record {
            let unreadable = |error: StorageError| History::unreadable(error.sentence());
            self.on_disk.history = finished::read(folder).unwrap_or_else(unreadable).into();
        }
        if has_new_progress {
            self.on_disk.progress = self.or_report(progress::load(folder));
        }
        if has_new_saves {
            self.read_saves(folder);
        }
        has_new_progress || has_new_saves
    }

    fn read_saves(&mut self, folder: &Path) {
        self.on_disk.unfinished.clear();
        let record_length = finished::length(folder);
        for file in self.or_report(unfinished::list(folder)) {
            let Some((round, record_length_then)) = self.or_report(file.load(folder)) else {
                continue;
            };
            // If the game is recorded as finished but its save remains, as when a process is killed
            // between the two writes, save the match's next game, if any, and delete this save.
            if let Some(ended) = self.on_disk.history.ending_of(&round) {
                self.enqueue(Write::after_recording(&ended));
            }
            let is_latest = record_length_then == record_length;
            let saved_at = Stamp::of(&file.path(folder)).map_or(0, Stamp::unix_time);
            self.on_disk.unfinished.push(SavedGame {
                round,
                is_latest,
                saved_at,
                file: Some(file),
            });
        }
    }

    /// Returns the loaded value. On an error, reports it to the player and returns the default.
    fn or_report<T: Default>(&mut self, loaded: Result<T, StorageError>) -> T {
        loaded.inspect_err(|error| self.report(error.sentence())).unwrap_or_default()
    }

    /// Moves the single unfinished game of format versions 1 and 2, if there is one, into the
    /// `unfinished` folder.
    fn migrate_legacy_save(&mut self, folder: &Path) {
        let Some(round) = self.or_report(unfinished::load_legacy(folder)) else { return };
        self.submit(vec![Write::SaveGame { before: round.game.clone(), round }]);
        self.flush();
        if self.queue.is_empty() {
            // If the removal fails, the migration runs again at the next start, where `SaveGame`
            // adds no duplicate.
            let _ = unfinished::remove_legacy(folder);
        }
    }

    /// Writes the queued changes to disk, if anything has been submitted since the last attempt.
    /// After a failure it does not wait for the folder's lock, so that play stays responsive while
    /// another process holds it.
    pub fn flush(&mut self) {
        if self.has_untried {
            let is_first_attempt = self.failure.is_none();
            self.write_queue(if is_first_attempt {
                LOCK_TIMEOUT.duration()
            } else {
                Duration::ZERO
            });
        }
    }

    /// Retries the writes that failed to reach the disk, without waiting for the folder's lock.
    /// Does nothing if none has failed or there is no folder to write to.
    pub fn retry(&mut self) {
        if self.is_worth_retrying() {
            self.write_queue(Duration::ZERO);
        }
    }

    /// Makes a final attempt to write the queued changes to disk before the program exits. The
    /// error is a message for the player that says why some remain unsaved.
    pub fn finish(&mut self) -> Result<(), String> {
        if !self.queue.is_empty() {
            self.write_queue(LOCK_TIMEOUT.duration());
        }
        self.failure.as_ref().map_or(Ok(()), |failure| Err(failure.sentence.clone()))
    }

    fn write_queue(&mut self, lock_timeout: Duration) {
        let result = match self.location.clone() {
            Location::Folder(path) => LockedFolder::open(&path, lock_timeout)
                .and_then(|folder| self.write_queue_to(&folder)),
            Location::NoHome => Err(StorageError::NoHome),
            Location::Memory => {
                for (write, time) in self.queue.drain(..) {
                    self.on_disk.apply(&write, time);
                }
                Ok(())
            }
        };
        let failure = result.err().map(|error| WriteFailure {
            is_lock: matches!(error, StorageError::Locked),
            sentence: format!("The game is not saving: {error}."),
        });
        // Brief lock contention is normal, so it is reported only if the next attempt fails too.
        // Any other error is reported when it first blocks the queue.
        let was_lock = self.failure.as_ref().map(|previous| previous.is_lock);
        if let Some(failure) = &failure
            && was_lock.unwrap_or(!failure.is_lock)
        {
            self.report(failure.sentence.clone());
        }
        self.failure = failure;
        self.has_untried = false;
        self.update_current();
    }

    /// Performs the queued writes in order, and returns the first error. Writes that fail stay in
    /// the queue, along with the writes that depend on them.
    fn write_queue_to(&mut self, folder: &LockedFolder) -> Result<(), StorageError> {
        if let Some(name) = &self.owner {
            roster::restore_name(folder, name)?;
        }
        self.read_changes(folder.path());
        let mut result = Ok(());
        for (write, time) in mem::take(&mut self.queue) {
            if !self.queue.iter().any(|(failed, _)| write.waits_for(failed)) {
                match self.write_one(folder, &write, time) {
                    Ok(()) => continue,
                    Err(error) => result = result.and(Err(error)),
                }
            }
            self.queue.push((write, time));
        }
        // Remember the files' new sizes and times only on success. A failed write may have partly
        // changed a file, and keeping the old ones forces a reread.
        if result.is_ok() {
            self.stamps = Stamps::of(folder.path());
        }
        result
    }

    fn write_one(
        &mut self,
        folder: &LockedFolder,
        write: &Write,
        time: u64,
    ) -> Result<(), StorageError> {
        let file_at = |index: usize| self.on_disk.unfinished[index].file;
        let mut new_file = None;
        match (write, self.on_disk.list_edit(write)) {
            (_, Some(ListEdit::Put(round, replaced))) => {
                new_file = Some(unfinished::save(folder, round, replaced.and_then(file_at))?);
            }
            (_, Some(ListEdit::Remove(index))) => {
                file_at(index).map_or(Ok(()), |file| file.remove(folder))?;
            }
            (Write::RecordGame(round), _) if !self.on_disk.history.contains(round.id) => {
                finished::append(folder, round, time)?;
            }
            (Write::Progress(change), _) => {
                let mut progress = self.default_if_damaged(progress::load(folder.path()))?;
                progress.apply(change);
                progress::save(folder, progress)?;
            }
            (Write::Choice(edit), _) => {
                let mut remembered =
                    self.default_if_damaged(choices::load_current(folder.path()))?;
                edit.apply_to(&mut remembered);
                choices::save(folder, remembered)?;
            }
            _ => {}
        }
        self.on_disk.apply(write, time);
        // If a game was saved, `apply` has put it at index 0 of `unfinished`. Note its file there.
        if new_file.is_some() {
            self.on_disk.unfinished[0].file = new_file;
        }
        Ok(())
    }

    /// If `loaded` failed because its file is damaged, tells the player and returns the default
    /// value: the file has been renamed, so it is safe to write a new one. Any other result is
    /// passed through.
    fn default_if_damaged<T: Default>(
        &mut self,
        loaded: Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        match loaded {
            Err(StorageError::Damaged(_)) => Ok(self.or_report(loaded)),
            loaded => loaded,
        }
    }
}
