//! Progress in lessons and puzzles: one small file, replaced whole.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::record::disk::LockedFolder;
use crate::record::{StoreError, disk};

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

pub fn load(folder: &Path) -> Result<Progress, StoreError> {
    let progress = disk::load(&folder.join(NAME), VERSION, parse)?;
    Ok(progress.unwrap_or_default())
}

pub fn times_damaged(folder: &Path) -> u64 {
    disk::times_damaged(&folder.join(NAME))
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

pub fn save(folder: &LockedFolder, progress: Progress) -> Result<(), StoreError> {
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
    folder.replace_json(&folder.path().join(NAME), &stored)
}
