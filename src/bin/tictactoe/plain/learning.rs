//! Lessons and puzzles in plain mode.

use std::time::Duration;

use tictactoe::Limits;
use tictactoe::variant::Variant;

use super::console::{Next, ask, confirm, ended_in_mid_game, say, say_all};
use super::request::{self, Request};
use super::{coaching, picture, saving};
use crate::config::{Keypad, Settings};
use crate::failure::Failure;
use crate::learn::{Attempt, Exercise, ExerciseError, Help, LESSONS, Lesson, Topic, Trainer};
use crate::round::entropy;
use crate::storage::{History, Player, Progress, Storage, Write};
use crate::words::{Narrator, playback};
use crate::{boards, words};

const ANOTHER: &str = "Another? (y/n)";
const COMMANDS: &str = "tip: a tip, and then the answer\n\
                        skip: go on to the next one\n\
    back: leave these\n\
                        lessons: list the lessons\n\
                        lesson N: go to that lesson\n\
                        quit: stop";

struct PlainLessons<'a> {
    settings: &'a Settings,
    storage: Storage,
}

#[derive(PartialEq)]
enum Ending {
    Done,
    Skipped,
    Chose(&'static Lesson),
    Back,
    Quit,
}

/// Lists the lessons, then runs the course from its first unfinished lesson without prompting. A
/// completed course starts again from the beginning.
pub fn lessons(settings: &Settings, player: &Player) -> Result<(), Failure> {
    let variant = boards::course(settings.variant());
    let mut lessons = PlainLessons::new(settings, variant, saving::open(player, History::default))?;
    lessons.list()?;
    let first = Lesson::next_for(variant, lessons.progress()).or(Lesson::first(variant));
    let result = lessons.run_course_from(first, variant);
    saving::finish(&mut lessons.storage, ask)?;
    result
}

pub fn puzzles(settings: &Settings, player: &Player, moves: Option<u8>) -> Result<(), Failure> {
    let mut lessons =
        PlainLessons::new(settings, settings.variant(), saving::open(player, History::default))?;
    let result = lessons.solve_puzzles(moves);
    saving::finish(&mut lessons.storage, ask)?;
    result
}

/// Lets the player retry each mistake of a reviewed game that `trainer` holds, until none is left
/// or the player goes back or quits.
pub(super) fn mistakes(settings: &Settings, mut trainer: Trainer) -> Result<Next, Failure> {
    // Retrying a game's mistakes earns no learning progress, so nothing is read or saved.
    let storage = Storage::in_memory(History::default());
    let mut lessons = PlainLessons::new(settings, trainer.topic.variant(), storage)?;
    while !trainer.is_over() {
        match lessons.exercise(&mut trainer)? {
            Ending::Done | Ending::Skipped => {}
            Ending::Back | Ending::Chose(_) => break,
            Ending::Quit => return Ok(Next::Quit),
        }
    }
    Ok(Next::Continue)
}

impl<'a> PlainLessons<'a> {
    fn new(settings: &'a Settings, variant: Variant, storage: Storage) -> Result<Self, Failure> {
        say(request::how_to_move(variant, settings.words))?;
        Ok(Self { settings, storage })
    }

    fn progress(&self) -> &Progress {
        &self.storage.data().progress
    }

    fn list(&self) -> Result<(), Failure> {
        let mut course = None;
        for (number, lesson) in (1..).zip(LESSONS.iter()) {
            if course.replace(lesson.board) != Some(lesson.board) {
                say(format!("{}:", words::course_name(lesson.board)))?;
            }
            let done = if lesson.is_done(self.progress()) { ", done" } else { "" };
            say(format!("  {number}. {}{done}", lesson.title))?;
        }
        Ok(say("To choose one, type lesson and its number, such as: lesson 3")?)
    }

    fn solve_puzzles(&mut self, moves: Option<u8>) -> Result<(), Failure> {
        let variant = self.settings.variant();
        let mut trainer = self.trainer(Topic::Puzzles(variant, moves));
        loop {
            let continues = match self.exercise(&mut trainer)? {
                Ending::Done => confirm(ANOTHER)?,
                Ending::Skipped => true,
                Ending::Chose(lesson) => return self.run_course_from(Some(lesson), variant),
                Ending::Back | Ending::Quit => false,
            };
            if !continues {
                return Ok(());
            }
        }
    }

    /// Runs the lessons from `next` to the end of its course. `board` is the variant whose move
    /// syntax was last explained to the player.
    fn run_course_from(
        &mut self,
        mut next: Option<&'static Lesson>,
        mut board: Variant,
    ) -> Result<(), Failure> {
        while let Some(lesson) = next {
            if lesson.board != board {
                board = lesson.board;
                say(request::how_to_move(board, self.settings.words))?;
            }
            say(format!("\n{}. {}", lesson.title, lesson.rule))?;
            let mut trainer = self.trainer(Topic::Lesson(lesson));
            next = loop {
                match self.exercise(&mut trainer)? {
                    Ending::Done if !trainer.is_over() => {}
                    Ending::Done | Ending::Skipped => break lesson.next(),
                    Ending::Chose(chosen) => break Some(chosen),
                    Ending::Back | Ending::Quit => break None,
                }
            };
        }
        Ok(())
    }

    fn trainer(&self, topic: Topic) -> Trainer {
        Trainer::new(topic, self.settings.seed, entropy())
    }

    fn exercise(&mut self, trainer: &mut Trainer) -> Result<Ending, Failure> {
        saving::sync_storage(&mut self.storage);
        let history = &self.storage.data().history;
        let recent = if trainer.uses_own_games { history.latest() } else { Vec::new() };
        let mut exercise = match trainer.next(self.progress(), &recent, &Limits::new(Duration::MAX))
        {
            Ok(exercise) => exercise,
            Err(error @ ExerciseError::UsedUp { next, .. }) => {
                say(error.words())?;
                if !confirm(ANOTHER)? {
                    return Ok(Ending::Quit);
                }
                trainer.move_to(next);
                say(request::how_to_move(next, self.settings.words))?;
                return self.exercise(trainer);
            }
            Err(ExerciseError::Other(words)) => return Err(Failure::BadInput(words)),
        };
        say(trainer.heading().join(": "))?;
        self.pose(&exercise)?;
        let ending = loop {
            if let Some(ending) = self.ask(&mut exercise)? {
                break ending;
            }
        };
        if ending == Ending::Done
            || ending == Ending::Skipped && !matches!(trainer.topic, Topic::Lesson(_))
        {
            let completion = trainer.finish(&exercise, self.progress(), Keypad::Phone);
            if let Some(change) = completion.change.clone() {
                saving::write(&mut self.storage, vec![Write::Progress(change)]);
            }
            say_all(completion.in_words())?;
        }
        Ok(ending)
    }

    fn pose(&self, exercise: &Exercise) -> Result<(), Failure> {
        let game = &exercise.game;
        Ok(say_all([
            format!("Position: {game}"),
            exercise.task(),
            picture(game, self.settings.words),
        ])?)
    }

    /// Prompts for a move or command in `exercise`, and handles it. Returns how the exercise ended,
    /// or `None` if it continues.
    fn ask(&self, exercise: &mut Exercise) -> Result<Option<Ending>, Failure> {
        let board = Narrator::plain(&exercise.game).in_target_board(&exercise.game);
        let line = ask(&format!("Your move{board}:"))?.ok_or_else(ended_in_mid_game)?;
        if let Some(number) = line.to_lowercase().strip_prefix("lesson") {
            let index =
                number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let chosen = index.and_then(|index| LESSONS.get(index));
            match (index, chosen) {
                (None, _) => self.list()?,
                (Some(_), None) => say(format!("The lessons are 1 to {}.", LESSONS.len()))?,
                (Some(_), Some(_)) => {}
            }
            return Ok(chosen.map(Ending::Chose));
        }
        let game = &exercise.game;
        let in_words = self.settings.words;
        let narrator = Narrator::plain(game);
        match Request::read(&line, game) {
            _ if line.eq_ignore_ascii_case("skip") => return Ok(Some(Ending::Skipped)),
            _ if line.eq_ignore_ascii_case("back") => return Ok(Some(Ending::Back)),
            Ok(Request::Quit) => return Ok(Some(Ending::Quit)),
            Ok(Request::Move(cell)) => {
                let attempt = exercise.answer(cell, narrator, &Limits::new(Duration::MAX));
                self.report(attempt, exercise)?;
            }
            Ok(Request::Tip) => {
                exercise.ask_for_help(narrator);
                match &exercise.help {
                    Help::None => {}
                    Help::Warning(words) | Help::Hint(words) => say(words)?,
                    Help::Solution(words, moves) => {
                        say(words)?;
                        say_all(playback::in_words(&exercise.game, moves))?;
                    }
                }
            }
            Ok(Request::Look(part)) => say(picture::part(game, part, in_words))?,
            Ok(Request::Threats) => say_all(coaching::threats(game))?,
            Ok(_) => {
                say(request::how_to_move(game.variant(), in_words))?;
                say(request::board_commands_help(game.variant()))?;
                say(COMMANDS)?;
            }
            Err(message) => say(message)?,
        }
        Ok(exercise.is_done.then_some(Ending::Done))
    }

    fn report(&self, attempt: Attempt, exercise: &Exercise) -> Result<(), Failure> {
        let narrator = Narrator::plain(&exercise.game);
        let them = !exercise.mark;
        match attempt {
            Attempt::Refused(why) => say(format!("{why}."))?,
            Attempt::Wrong { words, after, punishment } => {
                say(words)?;
                say_all(playback::in_words(&after, &punishment))?;
                self.pose(exercise)?;
            }
            Attempt::Shown { words, continuation } => {
                say(words)?;
                say_all(playback::in_words(&exercise.game, &continuation))?;
            }
            Attempt::Right { words, reply } => {
                say(words)?;
                if let Some(reply) = reply {
                    say(format!("{them} plays {}", narrator.short_name(reply)))?;
                }
                // Print the task and position again on each turn of an exam game. A puzzle's task
                // is printed only once.
                if !exercise.is_done && !exercise.is_puzzle() {
                    self.pose(exercise)?;
                } else if !self.settings.words && exercise.is_puzzle() {
                    say(picture(&exercise.game, false))?;
                } else if !exercise.is_done {
                    say_all(picture::turn_note(&exercise.game))?;
                }
            }
        }
        Ok(())
    }
}
