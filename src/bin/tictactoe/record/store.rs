//! What the rest of the program asks of the disk.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use tictactoe::variant::Game;

use crate::learn::{Change, Progress};
use crate::play::{GameId, Session};

use super::disk::LockedFolder;
use super::{Fault, Stats, games, progress, stats, unfinished};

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
    /// With the unassisted wins in a row on its board and level, this game among them.
    Recorded {
        run_of_wins: usize,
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

pub struct Store {
    folder: Option<PathBuf>,
    /// The unfinished game as this copy last read or wrote it.
    last_seen: Option<Game>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, last_seen: None }
    }

    pub fn unfinished(&mut self) -> Result<Option<Session>, Fault> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let session = unfinished::load(folder)?;
        self.last_seen = session.as_ref().map(|session| session.game.clone());
        Ok(session)
    }

    pub fn handle(&mut self, request: &SaveRequest) -> Result<Receipt, Fault> {
        let folder = self.lock()?;
        match request {
            SaveRequest::Save(session) => self.save(&folder, session)?,
            SaveRequest::Forget(id) => unfinished::remove(&folder, *id)?,
            SaveRequest::Finish(session) => return self.finish(&folder, session),
        }
        Ok(Receipt::Saved)
    }

    pub fn progress(&self) -> Result<Progress, Fault> {
        self.folder.as_deref().map_or(Ok(Progress::default()), progress::load)
    }

    pub fn add_progress(&self, change: &Change) -> Result<(), Fault> {
        progress::apply(&self.lock()?, change)
    }

    /// The last few dozen games, the newest first.
    pub fn latest_games(&self) -> Vec<Session> {
        self.folder.as_deref().map(games::latest).unwrap_or_default()
    }

    fn lock(&self) -> Result<LockedFolder, Fault> {
        LockedFolder::open(self.folder.as_deref().ok_or(Fault::NoHome)?)
    }

    /// Reads the whole record, unless it `is_cancelled` on the way.
    pub fn stats(&self, is_cancelled: impl Fn() -> bool) -> Result<Stats, Fault> {
        let mut stats = Stats { now: now(), ..Stats::default() };
        if let Some(folder) = &self.folder {
            let damaged =
                games::read(folder, is_cancelled, |ended, session| stats.add(ended, session))?;
            stats.warning = games::report_damage(folder, damaged);
        }
        match self.progress() {
            Ok(progress) => stats.progress = progress,
            Err(fault) => {
                let earlier = stats.warning.map(|warning| warning + " ").unwrap_or_default();
                stats.warning = Some(earlier + &fault.sentence());
            }
        }
        Ok(stats)
    }

    fn save(&mut self, folder: &LockedFolder, session: &Session) -> Result<(), Fault> {
        let another_copy_is_ahead = unfinished::current(folder)?.is_some_and(|saved| {
            saved.id == session.id
                && saved.game != session.game
                && saved.game.moves().starts_with(session.game.moves())
                && self.last_seen.as_ref() != Some(&saved.game)
        });
        if !another_copy_is_ahead {
            unfinished::save(folder, session)?;
            self.last_seen = Some(session.game.clone());
        }
        Ok(())
    }

    /// The record comes first: after a kill in between, the game's id keeps it from counting twice.
    fn finish(&mut self, folder: &LockedFolder, session: &Session) -> Result<Receipt, Fault> {
        let is_new = games::append(folder, session, now())?;
        // The game is on record whatever happens here, and the next save reports any fault.
        let _ = match session.next_in_match() {
            Some(next) => self.save(folder, &next),
            None => unfinished::remove(folder, session.id),
        };
        let setting = |game: &Session| (game.game.variant(), game.seats.computer());
        let counts =
            |past: &Session| stats::is_clean_win(past) && setting(past) == setting(session);
        Ok(if is_new {
            Receipt::Recorded {
                run_of_wins: games::latest(folder.path()).into_iter().take_while(counts).count(),
            }
        } else {
            Receipt::AlreadyRecorded
        })
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
