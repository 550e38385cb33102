//! Progress in lessons and puzzles: one small file, replaced whole.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::storage::Player;
use crate::storage::error::StorageError;
use crate::storage::files::{self, LockedFolder};

const NAME: &str = "progress.json";
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    lessons: BTreeSet<String>,
    puzzle_levels: BTreeMap<String, u8>,
    puzzles_solved: u64,
    /// Version 1 has none.
    #[serde(default)]
    best_run: u32,
    own_puzzles: Vec<String>,
    /// Versions 1 and 2 have none.
    #[serde(default)]
    exam_games: u8,
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join(NAME)
}

pub fn load(folder: &Path) -> Result<Progress, StorageError> {
    Ok(files::load(&path(folder), VERSION, parse)?.unwrap_or_default())
}

/// Reads the player's progress, for a command that only prints.
pub fn read_progress(player: &Player) -> Result<Progress, StorageError> {
    player.folder.as_deref().map_or(Ok(Progress::default()), load)
}

/// `None` if the file is damaged.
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
