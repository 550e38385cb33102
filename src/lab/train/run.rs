//! A run of training on disk: the champion's file, and the challenger's beside it.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Files, Generation, Schedule, Trainer, generations};
use crate::lab::Fallible;

pub struct Run {
    trainer: Trainer,
    champion: PathBuf,
    challenger: PathBuf,
    /// Keeps other runs off these files.
    _lock: File,
}

/// A weights file.
struct Stored {
    generations: u32,
    bytes: Vec<u8>,
}

impl Run {
    /// Goes on from the weights at `path`, or if there are none starts from nothing.
    pub fn open(trainer: Trainer, path: &Path) -> Fallible<Self> {
        let lock = File::create(beside(path, ".lock")).map_err(|why| at_fault(path, why))?;
        lock.try_lock().map_err(|why| match why {
            TryLockError::WouldBlock => at_fault(path, "another run is training it"),
            TryLockError::Error(why) => at_fault(path, why),
        })?;
        let challenger = beside(path, ".challenger");
        Ok(Self { trainer, champion: path.into(), challenger, _lock: lock })
    }

    /// How many have been made.
    pub fn generations(&self) -> Fallible<u32> {
        let (champion, challenger) = self.read_both()?;
        Ok(challenger.or(champion).map_or(0, |latest| latest.generations))
    }

    /// Makes one more generation, and stores it. Stopped at any moment, it leaves whole files.
    pub fn advance(&self, schedule: Schedule) -> Fallible<Generation> {
        let (champion, challenger) = self.read_both()?;
        let challenger = challenger.as_ref().map(|challenger| &challenger.bytes[..]);
        let files =
            champion.as_ref().map(|champion| Files { champion: &champion.bytes, challenger });
        let next = (self.trainer.next_generation)(files, schedule)?;

        let draft_path = beside(&self.champion, ".draft");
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

    /// The champion and its challenger. One that is no newer than the champion has been overtaken.
    fn read_both(&self) -> Fallible<(Option<Stored>, Option<Stored>)> {
        match (self.read(&self.champion)?, self.read(&self.challenger)?) {
            (None, Some(_)) => {
                Err(at_fault(&self.champion, "it is missing, but its challenger is not").into())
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
            Err(why) if why.kind() == ErrorKind::NotFound => return Ok(None),
            Err(why) => return Err(at_fault(path, why).into()),
        };
        let generations = generations(&bytes).map_err(|why| at_fault(path, why))?;
        (self.trainer.check_size)(&bytes).map_err(|why| at_fault(path, why))?;
        Ok(Some(Stored { generations, bytes }))
    }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn at_fault(path: &Path, why: impl Display) -> String {
    format!("{}: {why}", path.display())
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::engine::{row, ultimate};
    use crate::lab::train::ULTIMATE;
    use crate::lab::train::tests::{TINY, numbers};

    const STRONG: &[u8] = ultimate::network::FILE;
    /// With no games it learns nothing.
    const IDLE: Schedule = Schedule { games: 0, ..TINY };

    fn open(folder: &TempDir) -> Run {
        Run::open(ULTIMATE, &folder.path().join("net")).unwrap()
    }

    #[test]
    fn a_run_goes_on_where_another_stopped_and_not_before() {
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
    fn a_challenger_learns_on_and_is_the_champion_only_once_it_wins() {
        let folder = tempdir().unwrap();
        let run = open(&folder);
        let weak = run.advance(TINY).unwrap().file;
        fs::write(&run.challenger, STRONG).unwrap();
        assert!(run.advance(IDLE).unwrap().is_champion());
        let champion = fs::read(&run.champion).unwrap();
        assert!(numbers(&champion) == numbers(STRONG) && !run.challenger.exists());
        assert_eq!(run.generations().unwrap(), generations(STRONG).unwrap() + 1);

        let later = format!("{}99", crate::lab::train::HEADING);
        fs::write(&run.challenger, [later.as_bytes(), numbers(&weak)].concat()).unwrap();
        assert!(!run.advance(IDLE).unwrap().is_champion());
        assert!(fs::read(&run.champion).unwrap() == champion);
        assert!(numbers(&fs::read(&run.challenger).unwrap()) == numbers(&weak));
        assert_eq!(run.generations().unwrap(), 100);
    }

    #[test]
    fn a_challenger_that_was_overtaken_is_passed_over_but_not_one_that_is_alone() {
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
