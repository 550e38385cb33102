//! Finished games and the unfinished one, on disk. `docs/record.md` describes the files.

mod format;
mod games;
mod report;
mod stats;
#[cfg(test)]
mod tests;
mod unfinished;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::play::Session;
use crate::util::text;

pub use report::report;
pub use stats::Stats;

/// What a change to a game asks of the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chore {
    Save(Session),
    /// Records the game, and leaves the next game of its match, or else nothing, to continue.
    Finish(Session),
    Forget,
}

impl Chore {
    pub fn after_change(session: &Session) -> Option<Self> {
        let chore = if session.game.outcome().is_some() { Self::Finish } else { Self::Save };
        session.is_kept().then(|| chore(session.clone()))
    }

    /// What there is to continue once the chore is done.
    pub fn unfinished(&self) -> Option<Session> {
        match self {
            Self::Save(session) => Some(session.clone()),
            Self::Finish(session) => session.next_in_match(),
            Self::Forget => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there is no home folder")]
    NoHome,
    #[error("{}: {}", text::show_path(.0), .1)]
    Io(PathBuf, io::Error),
    #[error("{} is from a newer version of tictactoe, and is left untouched", text::show_path(.0))]
    Newer(PathBuf),
    #[error("the saved game is damaged, and is kept as {}", text::show_path(.0))]
    Damaged(PathBuf),
}

impl Fault {
    fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.into(), error)
    }

    /// What to tell the player, once, when a chore fails.
    pub fn not_saving(&self) -> String {
        format!("The game is not saving: {self}.")
    }
}

#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    /// The unfinished game as this copy last read or wrote it. Any other is another copy's.
    own_save: Option<Vec<u8>>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, own_save: None }
    }

    pub fn unfinished(&mut self) -> Result<Option<Session>, Fault> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let (session, bytes) = unfinished::load(folder)?.unzip();
        self.own_save = bytes;
        Ok(session)
    }

    /// Tries every part of the chore, and returns the first fault.
    pub fn carry_out(&mut self, chore: &Chore) -> Result<(), Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::NoHome)?;
        let recorded = match chore {
            Chore::Finish(session) => games::append(folder, session, now()),
            Chore::Save(_) | Chore::Forget => Ok(()),
        };
        let saved = match chore.unfinished() {
            Some(session) => {
                unfinished::save(folder, &session).map(|bytes| self.own_save = Some(bytes))
            }
            None => self.own_save.take().map_or(Ok(()), |bytes| unfinished::remove(folder, &bytes)),
        };
        recorded.and(saved)
    }

    pub fn stats(&self) -> Result<Stats, Fault> {
        let mut stats = Stats::new(now());
        if let Some(folder) = &self.folder {
            let damaged = games::read(folder, |ended, session| stats.add(ended, session))?;
            stats.warning = games::report_damage(folder, damaged);
        }
        Ok(stats)
    }

    /// How many of the latest games were unassisted wins on the board and level of `session`.
    pub fn run_of_wins(&self, session: &Session) -> usize {
        let setting = |s: &Session| (s.game.rules(), s.seats.computer());
        let counts =
            |past: &Session| stats::is_clean_win(past) && setting(past) == setting(session);
        self.folder.as_deref().map_or(0, |folder| games::latest_run(folder, counts))
    }
}

/// Whether a file could not be opened only because it, or its folder, is not there.
fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
