//! What the player has learnt so far.

mod file;

use std::collections::{BTreeMap, BTreeSet};

pub use file::read_progress;
pub(super) use file::{load, path, save};
use tictactoe::Options;
use tictactoe::variant::Variant;

use crate::boards;

/// The length of win that puzzles start from.
const FIRST_LEVEL: u8 = 2;
/// How many of the player's own positions are remembered. Far fewer are ever on offer.
const OWN_PUZZLES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By id.
    pub lessons: BTreeSet<String>,
    /// By the board's stored spelling: in how many moves the next puzzle is to be won.
    pub puzzle_levels: BTreeMap<String, u8>,
    pub puzzles_solved: u64,
    /// The most puzzles that have been solved in a row.
    pub best_run: u32,
    /// The positions from the player's own games that have come back as puzzles, oldest first.
    pub own_puzzles: Vec<String>,
    /// The games that have been passed of an exam that is under way.
    pub exam_games: u8,
}

/// It is applied to what is on disk, so that two processes lose none of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    LessonDone(String),
    ExamPassed(String),
    /// So many games of the exam have been passed, and there are more.
    ExamGames(u8),
    /// With the steps up or down that it earned, and the position if it was the player's own.
    Puzzle {
        variant: Variant,
        /// The puzzles solved in a row, with this one. It is 0 if this one was not solved.
        run: u32,
        steps: i8,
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
                self.own_puzzles.drain(..self.own_puzzles.len().saturating_sub(OWN_PUZZLES));
            }
        }
    }

    pub fn puzzle_level(&self, variant: Variant) -> u8 {
        self.reached_puzzle_level(variant).unwrap_or(FIRST_LEVEL)
    }

    /// `None` until a puzzle has been tried on that board.
    pub fn reached_puzzle_level(&self, variant: Variant) -> Option<u8> {
        self.puzzle_levels.get(&puzzle_key(variant)).copied()
    }
}

/// The board and its rules, as they are stored: `7x6 (5) misère`. It never changes.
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

/// The board of one of the keys of [`Progress::puzzle_levels`].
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
