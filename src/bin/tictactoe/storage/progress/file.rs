//! Reading and writing `progress.json`, the player's progress in lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::storage::Player;
use crate::storage::error::StorageError;
use crate::storage::files::{self, LockedFolder};

const FILE_NAME: &str = "progress.json";
const VERSION: u64 = 3;

/// The JSON form of [`Progress`].
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    lessons: BTreeSet<String>,
    puzzle_levels: BTreeMap<String, u8>,
    puzzles_solved: u64,
    /// The longest streak of solved puzzles. The field is absent in version 1.
    #[serde(default)]
    best_run: u32,
    own_puzzles: Vec<String>,
    /// The number of games won or drawn so far in the exam in progress. The field is absent in
    /// format versions 1 and 2.
    #[serde(default)]
    exam_games: u8,
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join(FILE_NAME)
}

pub fn load(folder: &Path) -> Result<Progress, StorageError> {
    Ok(files::load(&path(folder), VERSION, parse)?.unwrap_or_default())
}

/// Reads the player's progress without taking the write lock. The progress is empty if there is no
/// file or no home folder.
pub fn read_progress(player: &Player) -> Result<Progress, StorageError> {
    player.folder.as_deref().map_or(Ok(Progress::default()), load)
}

/// Parses the contents of the progress file. Returns `None` if they are damaged.
fn parse(bytes: &[u8]) -> Option<Progress> {
    let Stored {
        lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles, exam_games, ..
    } = serde_json::from_slice(bytes).ok()?;
    if !puzzle_levels.values().all(|level| (1..=9).contains(level)) {
        return None;
    }
    Some(Progress { lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles, exam_games })
}

pub fn save(folder: &LockedFolder, progress: Progress) -> Result<(), StorageError> {
    let Progress { lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles, exam_games } =
        progress;
    let stored = Stored {
        version: VERSION,
        lessons,
        puzzle_levels,
        puzzles_solved,
        best_run,
        own_puzzles,
        exam_games,
    };
    folder.replace_json(&path(folder.path()), &stored)
}
