//! Progress in lessons and puzzles: one small file, replaced whole.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::learn::Progress;

use super::Fault;
use super::disk::{self, LockedFolder};

const NAME: &str = "progress.json";
const VERSION: u64 = 2;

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
}

pub(super) fn load(folder: &Path) -> Result<Progress, Fault> {
    let progress = disk::load(&folder.join(NAME), VERSION, parse)?;
    Ok(progress.unwrap_or_default())
}

pub(super) fn times_damaged(folder: &Path) -> u64 {
    disk::times_damaged(&folder.join(NAME))
}

/// `None` if the file is damaged.
fn parse(bytes: &[u8]) -> Option<Progress> {
    let Stored { lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles, .. } =
        serde_json::from_slice(bytes).ok()?;
    if !puzzle_levels.values().all(|level| (1..=9).contains(level)) {
        return None;
    }
    Some(Progress { lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles })
}

pub(super) fn save(folder: &LockedFolder, progress: Progress) -> Result<(), Fault> {
    let Progress { lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles } = progress;
    let stored =
        Stored { version: VERSION, lessons, puzzle_levels, puzzles_solved, best_run, own_puzzles };
    folder.replace_json(NAME, &stored)
}
