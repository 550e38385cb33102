//! The player's profile, and the logic that picks the next step to suggest.

use std::sync::Arc;

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::next_step::NextStep;
use super::stats::{BoardStats, Stats};
use crate::boards;
use crate::config::{LEVELS, Level};
use crate::learn::{LESSONS, Lesson, lesson_for_loss};
use crate::round::{Bot, PlayerResult, Round, cannot_be_beaten};
use crate::storage::{History, Progress};
use crate::strategies::Levels;

/// The number of most recent games used to judge the player's current form.
pub const RECENT_GAMES: usize = 10;
/// Consecutive wins after which a harder level is suggested. Against Easy, one is enough.
const WINS_TO_SUGGEST_HARDER: usize = 2;
const LOSSES_TO_SUGGEST_EASIER: usize = 3;
/// Total of games played and puzzles solved after which another board is suggested.
const ENOUGH_TO_MOVE_ON: u64 = 20;

/// The player's game history, with the statistics and recent mistakes derived from it.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    history: Arc<History>,
    stats: Stats,
    /// The lesson that would have prevented the loss, for each recent standard 3x3 game against the
    /// computer, newest first. `None` if the game was not lost or no lesson applies.
    loss_lessons: Vec<Option<&'static Lesson>>,
}

impl Profile {
    pub fn new(history: Arc<History>) -> Self {
        let stats = Stats::of(history.games());
        let classic =
            stats.board(Variant::default()).into_iter().flat_map(BoardStats::against_computer);
        let loss_lessons =
            classic.take(RECENT_GAMES).map(|game| lesson_for_loss(&game.round())).collect();
        Self { history, stats, loss_lessons }
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Recomputes the profile if `history` is not the one that it was built from.
    pub fn update(&mut self, history: &Arc<History>) {
        if !Arc::ptr_eq(&self.history, history) {
            *self = Self::new(Arc::clone(history));
        }
    }

    /// Returns whether `round` is the player's only unassisted win on record against that computer
    /// opponent on that board.
    pub fn is_first_win(&self, round: &Round) -> bool {
        let tally = self.stats.board(round.game.variant()).zip(round.seats.computer());
        let tally = tally.and_then(|(board, bot)| board.unassisted.get(&bot.kind()));
        round.is_recordable()
            && !round.assisted
            && PlayerResult::of(round) == Some(PlayerResult::Win)
            && tally.is_some_and(|tally| tally.count(PlayerResult::Win) == 1)
    }

    /// Returns the player's skill level before and after the finished game `round`. Returns `None`
    /// unless it was against the Auto difficulty and is the latest recorded game on its board.
    pub fn level_change(&self, round: &Round) -> Option<[Difficulty; 2]> {
        round.seats.computer().filter(|bot| bot.is_auto && round.is_recordable())?;
        let variant = round.game.variant();
        let board = self.stats.board(variant)?;
        let is_latest = board.games.last().is_some_and(|last| last.id == round.id);
        is_latest.then(|| [board.level_before_latest, self.stats.level(variant)])
    }

    /// Returns the activity to suggest after the finished game `round`, if any. Returns `None` for
    /// a game that is not recorded, in the middle of a match, and in network play.
    pub fn step_after(&self, round: &Round, progress: &Progress) -> Option<NextStep> {
        let is_due =
            round.is_recordable() && !round.score.is_mid_match() && !round.seats.has_remote();
        self.step_after_last_game(progress).filter(|_| is_due)
    }

    /// Returns the lesson for the mistake that caused the most losses in recent standard 3x3 games,
    /// or `None` if no mistake caused at least two.
    pub fn most_common_mistake(&self) -> Option<&'static Lesson> {
        let times = |lesson| self.loss_lessons.iter().filter(|&&slip| slip == Some(lesson)).count();
        let loss_lessons = self.loss_lessons.iter().rev().flatten().copied();
        loss_lessons.max_by_key(|&lesson| times(lesson)).filter(|&lesson| times(lesson) >= 2)
    }

    /// Returns the most useful activity to suggest to the player, or `None` if they have no games
    /// or progress. `level` is the difficulty selected for the next game.
    pub fn next_step(&self, progress: &Progress, level: Level) -> Option<NextStep> {
        let is_new = self.stats.games == 0 && *progress == Progress::default();
        let prompted =
            self.step_after_last_game(progress).filter(|step| !step.is_overtaken_by(level));
        prompted.or_else(|| (!is_new).then(|| self.default_step(progress)))
    }

    /// Returns the activity to suggest in view of the last recorded game's result, such as an
    /// easier level after several losses. Returns `None` if that result calls for none.
    fn step_after_last_game(&self, progress: &Progress) -> Option<NextStep> {
        let board = self.stats.board(self.stats.last_board?)?;
        let last = board.games.last()?;
        let bot = last.seats.computer()?;
        let is_like_last = |other: Option<Bot>| other.map(Bot::kind) == Some(bot.kind());
        let run = board
            .against_computer()
            .take_while(|game| {
                game.player_result == last.player_result && is_like_last(game.seats.computer())
            })
            .take_while(|game| !game.assisted || game.player_result == Some(PlayerResult::Loss))
            .take(RECENT_GAMES)
            .count();
        match last.player_result? {
            PlayerResult::Loss => {
                let easier = LEVELS.into_iter().rfind(|&level| level < bot.difficulty);
                let easier =
                    easier.filter(|_| run >= LOSSES_TO_SUGGEST_EASIER && has_fixed_level(bot));
                easier.map(|level| NextStep::Easier(board.variant, level)).or_else(|| {
                    self.lesson_after_loss(board.variant, progress).map(NextStep::Lesson)
                })
            }
            PlayerResult::Win
                if run >= WINS_TO_SUGGEST_HARDER
                    || (run > 0 && bot.difficulty <= Difficulty::EASY) =>
            {
                self.step_up(board.variant, bot, progress).filter(|_| has_fixed_level(bot))
            }
            PlayerResult::Draw if run > 0 && cannot_be_beaten(bot, board.variant) => {
                self.new_board().map(NextStep::Board)
            }
            PlayerResult::Win | PlayerResult::Draw => None,
        }
    }

    /// Returns the lesson to suggest after a loss on `variant`, if any. Never suggests a completed
    /// one.
    fn lesson_after_loss(&self, variant: Variant, progress: &Progress) -> Option<&'static Lesson> {
        if variant == Variant::default() {
            let mut lessons =
                self.most_common_mistake().into_iter().chain(*self.loss_lessons.first()?);
            return lessons.find(|lesson| !lesson.is_done(progress));
        }
        Lesson::next_for(variant, progress).filter(|lesson| lesson.board != Variant::default())
    }

    /// Returns the activity to suggest after the player beats `bot`: the next harder level that can
    /// be beaten, or else the exam that ends the lessons, or a new board.
    fn step_up(&self, variant: Variant, bot: Bot, progress: &Progress) -> Option<NextStep> {
        let harder = LEVELS.into_iter().find(|&difficulty| {
            difficulty > bot.difficulty && !cannot_be_beaten(Bot { difficulty, ..bot }, variant)
        });
        match (harder, exam_to_take(progress)) {
            (Some(level), _) => Some(NextStep::Harder(variant, level)),
            (None, Some(exam)) if variant == exam.board => Some(NextStep::Lesson(exam)),
            (None, _) => self.new_board().map(NextStep::Board),
        }
    }

    /// Returns the activity to suggest when the last game's result calls for none: continuing a
    /// course that has been started, or trying something new.
    fn default_step(&self, progress: &Progress) -> NextStep {
        let variant = self.stats.last_board.filter(|board| !board.is_misere()).unwrap_or_default();
        let is_begun = Lesson::first(variant).is_some_and(|first| first.is_done(progress));
        let exam = exam_to_take(progress);
        let is_ready =
            progress.exam_games > 0 || self.stats.level(Variant::default()) >= Difficulty::HARD;
        let has_seen_enough = self.stats.games + progress.puzzles_solved >= ENOUGH_TO_MOVE_ON;
        let is_classic = variant == Variant::default();
        if let Some(exam) = exam.filter(|_| is_classic && is_ready) {
            return NextStep::Lesson(exam);
        }
        if let Some(board) = self.new_board().filter(|_| is_classic && exam.is_none()) {
            return NextStep::Board(board);
        }
        if let Some(lesson) = Lesson::next_for(variant, progress).filter(|_| is_begun) {
            return NextStep::Lesson(lesson);
        }
        let mut opponents = self
            .stats
            .boards()
            .flat_map(|board| board.unassisted.keys().chain(board.assisted.keys()));
        match self.new_board() {
            _ if progress.puzzles_solved == 0 => NextStep::Puzzle(variant),
            _ if !opponents.any(|bot| bot.is_auto) => NextStep::Auto(variant),
            Some(board) if has_seen_enough => NextStep::Board(board),
            _ => NextStep::Puzzle(variant),
        }
    }

    fn new_board(&self) -> Option<Variant> {
        boards::advanced_variants().into_iter().find(|&board| self.stats.board(board).is_none())
    }
}

fn has_fixed_level(bot: Bot) -> bool {
    !bot.is_auto && bot.strategy.levels != Levels::Ignored
}

fn exam_to_take(progress: &Progress) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.is_exam() && !lesson.is_done(progress))
}
