//! Choosing the next exercise, and computing the progress earned by finishing one.

use std::collections::VecDeque;
use std::time::Duration;

use tictactoe::ai::Context;
use tictactoe::coach::Puzzle;
use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

use super::exercise::{Goal, Revealed, perfect_move};
use super::puzzles::PuzzleFinder;
use super::retry::Retry;
use super::{Exercise, ExerciseError, Lesson, Seen};
use crate::config::{Keypad, Seed, Settings};
use crate::round::{Review, Round, Streak};
use crate::storage::{Change, Progress};
use crate::words::{self, Narrator};

/// What the player is practising: a lesson, puzzles, or the mistakes of one game.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Lesson(&'static Lesson),
    /// Puzzles on this variant, with the length of the win in moves if the player specified one.
    Puzzles(Variant, Option<u8>),
    /// Retries of the mistakes in a reviewed game of this variant.
    Mistakes(Variant),
}

impl Topic {
    pub fn variant(self) -> Variant {
        match self {
            Self::Lesson(lesson) => lesson.board,
            Self::Puzzles(variant, _) | Self::Mistakes(variant) => variant,
        }
    }
}

/// The messages to show and the progress to store after an exercise.
#[derive(Clone, Default)]
pub struct Completion {
    /// A banner for an achievement, such as "Solved!".
    pub headline: Option<&'static str>,
    /// A sentence that names the tactic that won the puzzle.
    pub idea: Option<String>,
    pub words: Option<String>,
    pub change: Option<Change>,
}

impl Completion {
    pub fn in_words(&self) -> Option<String> {
        let parts: Vec<_> = self
            .headline
            .into_iter()
            .chain(self.words.as_deref())
            .chain(self.idea.as_deref())
            .collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

/// The source of exercises on one topic, which also computes the progress that each one earns.
#[derive(Clone, Debug)]
pub struct Trainer {
    pub topic: Topic,
    /// Whether puzzles may come from the player's own games. False when a seed is set, because a
    /// seed must reproduce the same puzzles.
    pub uses_own_games: bool,
    pub seen: Seen,
    /// The side to move in the next generated puzzle. X and O alternate.
    mark: Mark,
    /// The current streak of solved puzzles, not counting the one in progress.
    run: u32,
    /// The lesson's remaining positions, starting with the current one.
    queue: VecDeque<Game>,
    /// The remaining retries of a game's mistakes, starting with the current one.
    retries: VecDeque<Retry>,
    total: usize,
    /// The current puzzle's position as text, if it comes from one of the player's own games. It is
    /// saved with the progress, so that the puzzle is not posed again.
    own: Option<String>,
    /// The current puzzle's level, which is the number of moves in which the player must win.
    /// `None` if no puzzle has been posed.
    pub level: Option<u8>,
    random: Context,
}

impl Trainer {
    /// Creates a trainer for `topic`. `entropy` is the random seed if `seed` is not set.
    pub fn new(topic: Topic, seed: Seed, entropy: u64) -> Self {
        let uses_own_games = seed == Seed::NONE;
        let seed = seed.or(entropy);
        let mut random = Context::new(seed, Limits::new(Duration::ZERO));
        let mut queue = VecDeque::new();
        if let Topic::Lesson(lesson) = topic {
            let mut pick_symmetry = || random.pick(&[0, 1, 2, 3, 4, 5, 6, 7]).unwrap_or(0);
            queue.extend(lesson.games(&mut pick_symmetry));
            // The exam lesson's positions have one move played, so the player moves second. Add
            // each again after a perfect reply, so that the player also takes the side that moved
            // first.
            if lesson.is_exam() {
                for mut game in lesson.games(pick_symmetry) {
                    if perfect_move(&game, seed).is_some_and(|reply| game.play(reply).is_ok()) {
                        queue.push_back(game);
                    }
                }
            }
        }
        Self {
            topic,
            uses_own_games,
            seen: Seen::default(),
            mark: Mark::X,
            run: 0,
            total: queue.len(),
            queue,
            retries: VecDeque::new(),
            own: None,
            level: None,
            random,
        }
    }

    /// Creates a trainer that has the player retry the move at `index` in the moves of `round`, and
    /// then their other mistakes.
    pub fn of_mistakes(round: &Round, review: &Review, index: usize, settings: &Settings) -> Self {
        let retries = Retry::all(round, review, index, settings);
        let trainer = Self::new(Topic::Mistakes(round.game.variant()), settings.seed, 0);
        Self { uses_own_games: false, total: retries.len(), retries: retries.into(), ..trainer }
    }

    /// Returns the current exercise's title and subtitle, such as `Block` and `2 of 3`, or
    /// `Puzzle, level 3` and the goal of the game.
    pub fn heading(&self) -> [String; 2] {
        let puzzle = self.level.map_or("Puzzle".into(), |level| format!("Puzzle, level {level}"));
        match self.topic {
            Topic::Lesson(lesson) if lesson.is_exam() && self.queue.len() < self.total => [
                lesson.title.clone(),
                format!("{} of {} passed", self.total - self.queue.len(), self.total),
            ],
            Topic::Lesson(lesson) => [
                lesson.title.clone(),
                format!("{} of {}", self.total.min(self.total + 1 - self.queue.len()), self.total),
            ],
            Topic::Mistakes(_) => [
                self.retries.front().map_or(String::new(), |retry| {
                    format!("Move {}", retry.game.moves().len() + 1)
                }),
                format!("({} of {})", self.total + 1 - self.retries.len(), self.total),
            ],
            Topic::Puzzles(..) if self.own.is_some() => [puzzle, "from your game".into()],
            Topic::Puzzles(variant, _) => [puzzle, words::goal(variant)],
        }
    }

    /// Returns the streak of solved puzzles, which drops to zero as soon as `exercise` is missed.
    /// Returns `None` if `exercise` is not a puzzle.
    pub fn run(&self, exercise: &Exercise, progress: &Progress) -> Option<Streak> {
        let now = if exercise.is_missed { 0 } else { self.run };
        exercise.is_puzzle().then_some(Streak { now, best: progress.best_run })
    }

    /// Switches a puzzle trainer to `board`. Has no effect on other topics.
    pub fn move_to(&mut self, board: Variant) {
        if let Topic::Puzzles(variant, _) = &mut self.topic {
            *variant = board;
        }
    }

    /// Returns whether no exercises remain. Always false for puzzles.
    pub fn is_over(&self) -> bool {
        !matches!(self.topic, Topic::Puzzles(..))
            && self.queue.is_empty()
            && self.retries.is_empty()
    }

    /// Returns the next exercise, or why there is none. Finding a puzzle can be slow, and `stop`
    /// cancels the search. Wins missed in the player's `recent` games are posed before generated
    /// puzzles.
    pub fn next(
        &mut self,
        progress: &Progress,
        recent: &[Round],
        stop: &Limits,
    ) -> Result<Exercise, ExerciseError> {
        let seed = self.random.random_u64();
        let (variant, asked) = match self.topic {
            Topic::Lesson(lesson) => {
                if lesson.is_exam() && self.queue.len() == self.total {
                    self.queue.drain(..usize::from(progress.exam_games).min(self.total - 1));
                }
                let over = || ExerciseError::Other("The lesson is over.".into());
                let game = self.queue.front().cloned().ok_or_else(over)?;
                return Ok(Exercise::new(game, lesson.goal(seed)));
            }
            Topic::Mistakes(_) => {
                let retry = self
                    .retries
                    .front()
                    .cloned()
                    .ok_or(ExerciseError::Other("There is no move to try.".into()))?;
                return Ok(Exercise::new(retry.game.clone(), Goal::Retry(retry.into())));
            }
            Topic::Puzzles(variant, _) if variant.is_misere() => {
                return Err(ExerciseError::Other(
                    "Misère has no puzzles. Choose another board.".into(),
                ));
            }
            Topic::Puzzles(variant, asked) => (variant, asked),
        };
        let key = |puzzle: &Puzzle| puzzle.game().to_string();
        let own_games =
            recent.iter().filter(|round| asked.is_none() && round.game.variant() == variant);
        let mut missed = own_games
            .filter_map(|round| Some(Puzzle::missed_in(&round.game, round.seats.player()?)))
            .flatten();
        let own = missed.find(|puzzle| {
            !progress.own_puzzles.contains(&key(puzzle)) && !self.seen.has(puzzle.game())
        });
        self.own = own.as_ref().map(key);
        let mut finder =
            PuzzleFinder { variant, mark: self.mark, seed, seen: &mut self.seen, stop };
        let puzzle = match (own, asked) {
            (Some(puzzle), _) => puzzle,
            (None, Some(moves)) => finder.of_length(moves)?,
            (None, None) => finder.at_level(progress.puzzle_level(variant))?,
        };
        self.level = Some(puzzle.moves());
        self.seen.add(puzzle.game());
        self.mark = !puzzle.game().to_move();
        Ok(Exercise::new(puzzle.game().clone(), Goal::Win(puzzle)))
    }

    /// Ends `exercise`, whether solved or skipped, and returns what to show and store. `keypad` is
    /// the digit layout by which the messages name cells.
    pub fn finish(
        &mut self,
        exercise: &Exercise,
        progress: &Progress,
        keypad: Keypad,
    ) -> Completion {
        match self.topic {
            Topic::Lesson(lesson) => self.finish_in_lesson(lesson, exercise),
            Topic::Mistakes(_) => {
                self.retries.pop_front();
                let is_last = self.retries.is_empty() && exercise.is_done;
                Completion {
                    headline: is_last.then_some("No mistakes are left!"),
                    ..Completion::default()
                }
            }
            Topic::Puzzles(variant, asked) => {
                let is_solved = exercise.is_done && !exercise.is_missed;
                let steps = match asked {
                    Some(_) => 0,
                    None if is_solved => i8::from(exercise.revealed == Revealed::Nothing),
                    None => -1,
                };
                self.run = if is_solved { self.run + 1 } else { 0 };
                let streak = Streak { now: self.run, best: progress.best_run.max(self.run) };
                let run = words::run(streak);
                let words = match streak.now {
                    0 => format!("{run}. A run counts puzzles in a row with no wrong move."),
                    2.. if streak.now > progress.best_run => format!("{run}: a new record!"),
                    _ => format!("{run}."),
                };
                let idea = exercise.is_done.then(|| {
                    Narrator::new(&exercise.game, keypad)
                        .winning_idea(&exercise.game, exercise.first)
                });
                let own = self.own.clone();
                Completion {
                    headline: exercise.is_done.then_some("Solved!"),
                    idea,
                    words: Some(words),
                    change: Some(Change::Puzzle { variant, run: streak.now, steps, own }),
                }
            }
        }
    }

    fn finish_in_lesson(&mut self, lesson: &Lesson, exercise: &Exercise) -> Completion {
        if lesson.is_exam() && (exercise.is_missed || exercise.revealed > Revealed::Nothing) {
            let words = "That needed help or a second try, so this game comes again.";
            return Completion { words: Some(words.into()), ..Completion::default() };
        }
        let asked = self.queue.pop_front();
        if let Some(asked) = asked.filter(|_| exercise.revealed == Revealed::Answer) {
            // Requeue the position rotated or reflected, so that the player cannot pass just by
            // remembering which cell was the answer.
            let symmetry = self.random.pick(&Symmetry::ALL[1..]);
            let transformed =
                symmetry.and_then(|symmetry| lesson.game(&asked.to_string(), symmetry));
            self.queue.push_back(transformed.unwrap_or(asked));
            let words = "You needed the answer for that one, so it will come again.";
            return Completion { words: Some(words.into()), ..Completion::default() };
        }
        let change = Some(Change::LessonDone(lesson.id.clone()));
        match (self.queue.is_empty(), lesson.is_exam()) {
            (false, false) => Completion::default(),
            (false, true) => Completion {
                words: Some("You did not lose. On to the next game.".into()),
                change: Some(Change::ExamGames((self.total - self.queue.len()) as u8)),
                ..Completion::default()
            },
            (true, false) => {
                Completion { headline: Some("Lesson done!"), change, ..Completion::default() }
            }
            (true, true) => Completion {
                headline: Some("You passed the exam!"),
                idea: None,
                words: Some("Play like this, and nobody can beat you.".into()),
                change: Some(Change::ExamPassed(lesson.id.clone())),
            },
        }
    }
}
