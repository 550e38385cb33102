//! What the player has learnt so far.

use std::collections::{BTreeMap, BTreeSet};

use tictactoe::variant::Variant;

use crate::games;

use super::Lesson;
use super::course::EXAM;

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

/// It is applied to what is on disk, so that two copies of the program lose none of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    LessonDone(String),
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
            Change::LessonDone(id) => {
                self.lessons.insert(id.clone());
                if id == EXAM {
                    self.exam_games = 0;
                }
            }
            Change::ExamGames(passed) => self.exam_games = self.exam_games.max(*passed),
            Change::Puzzle { variant, run, steps, own } => {
                let longest = games::of(*variant).longest_puzzle();
                let level =
                    self.puzzle_level(*variant).saturating_add_signed(*steps).clamp(1, longest);
                self.puzzle_levels.insert(games::of(*variant).puzzle_spelling(), level);
                self.puzzles_solved = self.puzzles_solved.saturating_add((*run > 0).into());
                self.best_run = self.best_run.max(*run);
                self.own_puzzles.extend(own.clone());
                self.own_puzzles.drain(..self.own_puzzles.len().saturating_sub(OWN_PUZZLES));
            }
        }
    }

    /// Takes in what only `other` knows. Of a level that both know, this one's stands.
    pub fn merge(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        for (board, &level) in &other.puzzle_levels {
            self.puzzle_levels.entry(board.clone()).or_insert(level);
        }
        self.puzzles_solved = self.puzzles_solved.max(other.puzzles_solved);
        self.best_run = self.best_run.max(other.best_run);
        self.exam_games = self.exam_games.max(other.exam_games);
        for position in other.own_puzzles.iter().rev() {
            if self.own_puzzles.len() < OWN_PUZZLES && !self.own_puzzles.contains(position) {
                self.own_puzzles.insert(0, position.clone());
            }
        }
    }

    pub fn puzzle_level(&self, variant: Variant) -> u8 {
        let board = games::of(variant).puzzle_spelling();
        self.puzzle_levels.get(&board).copied().unwrap_or(FIRST_LEVEL)
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    /// The first that is not done, in the course for a player of `variant`.
    pub fn next_lesson(&self, variant: Variant) -> Option<&'static Lesson> {
        std::iter::successors(Lesson::first(variant), |lesson| lesson.next())
            .find(|lesson| !self.has_done(lesson))
    }
}
