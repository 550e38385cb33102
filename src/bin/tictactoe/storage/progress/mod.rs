//! The player's progress in lessons, exams and puzzles.
//!
//! Start with [`Progress`], which is updated by applying a [`Change`]. `file` stores it on disk.

mod file;

use std::collections::{BTreeMap, BTreeSet};

pub use file::read_progress;
pub(super) use file::{load, path, save};
use tictactoe::Options;
use tictactoe::variant::Variant;

use crate::boards;

/// The initial puzzle level on every board, as the number of moves needed to win.
const FIRST_LEVEL: u8 = 2;
/// The maximum length of [`Progress::own_puzzles`]. Far fewer positions are ever candidates for a
/// puzzle at one time.
const MAX_OWN_PUZZLES: usize = 200;

/// A player's progress in lessons, exams and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The ids of the completed lessons and exams.
    pub lessons: BTreeSet<String>,
    /// The puzzle level for each board, keyed by [`puzzle_key`]. A level is the number of moves in
    /// which the next puzzle is to be won.
    pub puzzle_levels: BTreeMap<String, u8>,
    pub puzzles_solved: u64,
    /// The longest streak of solved puzzles.
    pub best_run: u32,
    /// The positions from the player's own games that have already been set as puzzles, oldest
    /// first. They are kept so that none is set twice.
    pub own_puzzles: Vec<String>,
    /// The number of games that the player has won or drawn so far in the exam in progress, a
    /// series of games against the computer that ends a course of lessons.
    pub exam_games: u8,
}

/// An incremental update to [`Progress`]. It is applied to the file's current contents, so that
/// concurrent processes do not overwrite each other's updates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    LessonDone(String),
    ExamPassed(String),
    /// The number of games that the player has won or drawn so far in an unfinished exam.
    ExamGames(u8),
    /// The outcome of one puzzle.
    Puzzle {
        variant: Variant,
        /// The number of puzzles solved in a row, including this one, or 0 if it was not solved.
        run: u32,
        /// The change to the board's puzzle level, which is the number of moves in which a puzzle
        /// is to be won. It may be negative.
        steps: i8,
        /// The puzzle's position if it came from one of the player's own games, so that it is not
        /// set again.
        own: Option<String>,
    },
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::LessonDone(id) => _ = self.lessons.insert(id.clone()),
            Change::ExamPassed(id) => {
                self.lessons.insert(id.clone());
                self.exam_games = 0;
            }
            Change::ExamGames(passed) => self.exam_games = self.exam_games.max(*passed),
            Change::Puzzle { variant, run, steps, own } => {
                let longest = boards::longest_puzzle(*variant);
                let level =
                    self.puzzle_level(*variant).saturating_add_signed(*steps).clamp(1, longest);
                self.puzzle_levels.insert(puzzle_key(*variant), level);
                self.puzzles_solved = self.puzzles_solved.saturating_add((*run > 0).into());
                self.best_run = self.best_run.max(*run);
                self.own_puzzles.extend(own.clone());
                self.own_puzzles.drain(..self.own_puzzles.len().saturating_sub(MAX_OWN_PUZZLES));
            }
        }
    }

    pub fn puzzle_level(&self, variant: Variant) -> u8 {
        self.reached_puzzle_level(variant).unwrap_or(FIRST_LEVEL)
    }

    /// Returns the stored puzzle level for `variant`, or `None` if no puzzle has been tried on it.
    pub fn reached_puzzle_level(&self, variant: Variant) -> Option<u8> {
        self.puzzle_levels.get(&puzzle_key(variant)).copied()
    }
}

/// Returns the key under which the puzzle level for `variant` is stored, such as `7x6 (5) misère`.
/// The format is on disk, so it must never change.
fn puzzle_key(variant: Variant) -> String {
    let Options { win_length, misere } = variant.options();
    let length = win_length.map(|length| format!(" ({length})")).unwrap_or_default();
    match variant {
        Variant::Row(_) => {
            format!("{}{length}{}", variant.spelling(), if misere { " misère" } else { "" })
        }
        Variant::Ultimate => "Ultimate".into(),
    }
}

/// Parses a key of [`Progress::puzzle_levels`] into its variant. Returns `None` if it is invalid.
pub fn puzzle_board(key: &str) -> Option<Variant> {
    let without_misere = key.strip_suffix(" misère");
    let rest = without_misere.unwrap_or(key);
    let (board, win_length) = match rest.split_once(" (") {
        Some((board, length)) => (board, Some(length.strip_suffix(')')?.parse().ok()?)),
        None => (rest, None),
    };
    board
        .parse::<Variant>()
        .ok()?
        .with_options(Options { win_length, misere: without_misere.is_some() })
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzle_levels_keep_the_keys_that_releases_stored() {
        for key in ["3x3", "15x15", "7x6 (5)", "3x3 misère", "9x9 (3) misère", "Ultimate"] {
            assert_eq!(puzzle_key(puzzle_board(key).unwrap()), key);
        }
        assert_eq!(puzzle_board("3x3 (9)"), None);
    }
}
