//! A training run's files: the weights of the best network so far (the champion), and of any later
//! one that has not yet beaten it (the challenger).

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Files, Generation, Schedule, Trainer, generations};
use crate::lab::Fallible;

/// A resumable training run, which holds a lock on its files.
pub struct Run {
    trainer: Trainer,
    champion: PathBuf,
    challenger: PathBuf,
    /// The lock file, held to stop another process from training the same weights.
    _lock: File,
}

/// The contents of a weights file, with the number of generations in its header.
struct Stored {
    generations: u32,
    bytes: Vec<u8>,
}

impl Run {
    /// Opens a run that resumes from the weights at `path`, or starts from scratch if there is no
    /// such file. Fails if another run holds the lock.
    pub fn open(trainer: Trainer, path: &Path) -> Fallible<Self> {
        let lock =
            File::create(with_suffix(path, ".lock")).map_err(|error| path_error(path, error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => path_error(path, "another run is training it"),
            TryLockError::Error(error) => path_error(path, error),
        })?;
        let challenger = with_suffix(path, ".challenger");
        Ok(Self { trainer, champion: path.into(), challenger, _lock: lock })
    }

    /// Returns the number of generations trained so far.
    pub fn generations(&self) -> Fallible<u32> {
        let (champion, challenger) = self.read_both()?;
        Ok(challenger.or(champion).map_or(0, |latest| latest.generations))
    }

    /// Trains one more generation of the network, and saves it as the champion (the best so far) if
    /// it qualifies, or else as the challenger, to be trained further. The file is replaced
    /// atomically, so an interruption never leaves a partial one.
    pub fn advance(&self, schedule: Schedule) -> Fallible<Generation> {
        let (champion, challenger) = self.read_both()?;
        let challenger = challenger.as_ref().map(|challenger| &challenger.bytes[..]);
        let files =
            champion.as_ref().map(|champion| Files { champion: &champion.bytes, challenger });
        let next = (self.trainer.next_generation)(files, schedule)?;

        let draft_path = with_suffix(&self.champion, ".draft");
        let mut draft = File::create(&draft_path)?;
        draft.write_all(&next.file)?;
        draft.sync_all()?;
        if next.is_champion() {
            fs::rename(&draft_path, &self.champion)?;
            if self.challenger.exists() {
                fs::remove_file(&self.challenger)?;
            }
        } else {
            fs::rename(&draft_path, &self.challenger)?;
        }
        Ok(next)
    }

    /// Reads the weights of the champion (the best network) and the challenger (a later one that
    /// has not beaten it), each `None` if absent. A challenger that is no newer than the champion
    /// is ignored, and one with no champion is an error.
    fn read_both(&self) -> Fallible<(Option<Stored>, Option<Stored>)> {
        match (self.read(&self.champion)?, self.read(&self.challenger)?) {
            (None, Some(_)) => {
                Err(path_error(&self.champion, "it is missing, but its challenger is not").into())
            }
            (Some(champion), Some(challenger)) if challenger.generations > champion.generations => {
                Ok((Some(champion), Some(challenger)))
            }
            (champion, _) => Ok((champion, None)),
        }
    }

    fn read(&self, path: &Path) -> Fallible<Option<Stored>> {
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(path_error(path, error).into()),
        };
        let generations = generations(&bytes).map_err(|error| path_error(path, error))?;
        (self.trainer.check_size)(&bytes).map_err(|error| path_error(path, error))?;
        Ok(Some(Stored { generations, bytes }))
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn path_error(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::engine::{row, ultimate};
    use crate::lab::train::ULTIMATE;
    use crate::lab::train::tests::{TINY, numbers};

    const STRONG: &[u8] = ultimate::network::FILE;
    /// A training schedule with no self-play games, which leaves the weights unchanged.
    const IDLE: Schedule = Schedule { games: 0, ..TINY };

    fn open(folder: &TempDir) -> Run {
        Run::open(ULTIMATE, &folder.path().join("net")).unwrap()
    }

    #[test]
    fn a_run_resumes_from_another_only_once_that_has_released_the_lock() {
        let folder = tempdir().unwrap();
        let first = open(&folder);
        assert_eq!(first.generations().unwrap(), 0);
        first.advance(TINY).unwrap();
        let refusal = Run::open(ULTIMATE, &first.champion).err().unwrap();
        assert!(refusal.to_string().ends_with("net: another run is training it"));
        drop(first);

        let second = open(&folder);
        assert_eq!(second.generations().unwrap(), 1);
        second.advance(TINY).unwrap();
        assert_eq!(second.generations().unwrap(), 2);
    }

    #[test]
    fn a_challenger_becomes_the_champion_only_once_it_wins() {
        let folder = tempdir().unwrap();
        let run = open(&folder);
        let weak = run.advance(TINY).unwrap().file;
        fs::write(&run.challenger, STRONG).unwrap();
        assert!(run.advance(IDLE).unwrap().is_champion());
        let champion = fs::read(&run.champion).unwrap();
        assert!(numbers(&champion) == numbers(STRONG) && !run.challenger.exists());
        assert_eq!(run.generations().unwrap(), generations(STRONG).unwrap() + 1);

        let later = format!("{}99", crate::lab::train::HEADER);
        fs::write(&run.challenger, [later.as_bytes(), numbers(&weak)].concat()).unwrap();
        assert!(!run.advance(IDLE).unwrap().is_champion());
        assert!(fs::read(&run.champion).unwrap() == champion);
        assert!(numbers(&fs::read(&run.challenger).unwrap()) == numbers(&weak));
        assert_eq!(run.generations().unwrap(), 100);
    }

    #[test]
    fn a_stale_challenger_is_ignored_and_one_with_no_champion_is_an_error() {
        let folder = tempdir().unwrap();
        let run = open(&folder);
        run.advance(TINY).unwrap();
        fs::rename(&run.champion, &run.challenger).unwrap();
        assert!(run.generations().unwrap_err().to_string().contains("net: it is missing"));
        fs::write(&run.champion, STRONG).unwrap();
        assert_eq!(run.generations().unwrap(), generations(STRONG).unwrap());
    }

    #[test]
    fn the_file_with_weights_of_the_wrong_size_is_named() {
        let folder = tempdir().unwrap();
        let run = open(&folder);
        fs::write(&run.champion, &STRONG[..STRONG.len() - 2]).unwrap();
        assert!(run.generations().unwrap_err().to_string().contains("net: the weights are"));
        fs::write(&run.champion, STRONG).unwrap();
        fs::write(&run.challenger, row::network::FILE).unwrap();
        assert!(run.generations().unwrap_err().to_string().contains("net.challenger: the weights"));
    }
}
