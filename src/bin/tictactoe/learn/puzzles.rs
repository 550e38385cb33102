//! Finding a puzzle that the player has not seen.

use std::time::Duration;

use tictactoe::coach::Puzzle;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

use super::Seen;
use crate::{boards, words};

/// Search budget, in nodes, for finding a puzzle at the player's level before trying an easier one.
/// It takes about a second. Counting nodes makes a seed find the same puzzle on every machine.
const PUZZLE_NODES: u64 = 2_000_000;
/// Search budget, in nodes, for finding a puzzle when the player has specified its number of moves.
const ASKED_PUZZLE_NODES: u64 = 10 * PUZZLE_NODES;

/// The reason that no exercise is available.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseError {
    /// The search finds only already-seen puzzles on `board`. The player may continue on `next`.
    UsedUp {
        board: Variant,
        next: Variant,
    },
    Other(String),
}

impl ExerciseError {
    pub fn words(&self) -> String {
        match self {
            Self::UsedUp { board, next } => format!(
                "There are no more new puzzles on {}. The next ones are on {}!",
                words::game_name(*board),
                words::game_name(*next)
            ),
            Self::Other(words) => words.clone(),
        }
    }
}

pub(super) struct PuzzleFinder<'a> {
    pub variant: Variant,
    pub mark: Mark,
    pub seed: u64,
    pub seen: &'a mut Seen,
    pub stop: &'a Limits,
}

/// The result of searching for a puzzle of one length.
enum SearchResult {
    New(Puzzle),
    OnlyRepeats,
    Nothing,
}

impl PuzzleFinder<'_> {
    pub fn of_length(&mut self, moves: u8) -> Result<Puzzle, ExerciseError> {
        match self.find(moves, ASKED_PUZZLE_NODES) {
            SearchResult::New(puzzle) => Ok(puzzle),
            SearchResult::OnlyRepeats => Err(self.used_up()),
            SearchResult::Nothing => Err(self.not_found(&format!(" with a win in {moves}"))),
        }
    }

    /// Finds an unseen puzzle with a win in `level` moves, falling back to shorter wins. Tries
    /// longer wins only if one of those searches found nothing but puzzles already seen.
    pub fn at_level(&mut self, level: u8) -> Result<Puzzle, ExerciseError> {
        let longest = boards::longest_puzzle(self.variant);
        let mut is_running_out = false;
        for moves in (1..=level).rev().chain(level + 1..=longest) {
            // Skip wins in 1 once the player has seen all the longer ones: suggesting a larger
            // board is more useful than posing a trivial puzzle.
            let is_too_easy = moves == 1 && is_running_out;
            let is_too_hard = moves > level && !is_running_out;
            if is_too_easy || is_too_hard {
                continue;
            }
            // The longest wins are rare in positions with few marks, so they get a larger budget.
            let nodes = if moves == longest { 4 * PUZZLE_NODES } else { PUZZLE_NODES };
            match self.find(moves, nodes) {
                SearchResult::New(puzzle) => return Ok(puzzle),
                SearchResult::OnlyRepeats => is_running_out = true,
                SearchResult::Nothing => {}
            }
        }
        Err(if is_running_out { self.used_up() } else { self.not_found("") })
    }

    fn find(&mut self, moves: u8, nodes: u64) -> SearchResult {
        if self.seen.used_up.contains(&(self.variant, moves)) {
            return SearchResult::OnlyRepeats;
        }
        let limits = self.stop.clone().with_time(Duration::MAX).with_nodes(nodes);
        let mut found_any = false;
        let is_new = |game: &Game| {
            found_any = true;
            !self.seen.has(game)
        };
        match Puzzle::find_for(self.mark, self.variant, moves, self.seed, &limits, is_new) {
            Some(puzzle) => SearchResult::New(puzzle),
            None if found_any => {
                self.seen.used_up.insert((self.variant, moves));
                SearchResult::OnlyRepeats
            }
            None => SearchResult::Nothing,
        }
    }

    /// Returns the error for a board with no unseen puzzles. It suggests the first larger board on
    /// the menu that has puzzles, if there is one.
    fn used_up(&self) -> ExerciseError {
        let size = |board: Variant| boards::order(board);
        let is_next = |&board: &Variant| size(board) > size(self.variant) && !board.is_misere();
        match boards::menu().into_iter().find(is_next) {
            Some(next) => ExerciseError::UsedUp { board: self.variant, next },
            None => self.not_found(" that you have not seen"),
        }
    }

    fn not_found(&self, wanted: &str) -> ExerciseError {
        let board = words::game_name(self.variant);
        ExerciseError::Other(format!("No puzzle{wanted} could be found on {board}."))
    }
}
