//! Lessons and puzzles in plain mode.

use std::time::Duration;

use tictactoe::Limits;
use tictactoe::variant::Variant;

use crate::config::{Seed, Settings};
use crate::games;
use crate::learn::{Attempt, Exercise, Help, Lesson, Progress, Topic, Trainer};
use crate::play::{self, Voice};
use crate::util::failure::Failure;

use super::console::Console;
use super::keeper::Keeper;
use super::request::{self, Request};
use super::{coaching, picture};

const COMMANDS: &str = "hint: a hint, and then the answer\nskip: go on to the next lesson or puzzle\nboard, row N, column N, threats, quit";

struct Class<'a> {
    settings: &'a Settings,
    progress: Progress,
    console: Console,
    keeper: Keeper,
}

#[derive(PartialEq)]
enum Ending {
    Done,
    Skipped,
    Quit,
}

/// From the first lesson that is not done, to the end of the course.
pub fn lessons(settings: &Settings) -> Result<(), Failure> {
    let variant = games::of(settings.variant()).course();
    let mut class = Class::new(settings, variant)?;
    let mut next = class.progress.next_lesson(variant).or(Lesson::first(variant));
    while let Some(lesson) = next {
        class.console.say(format!("\n{}. {}", lesson.title, lesson.rule))?;
        let mut trainer = class.trainer(Topic::Lesson(lesson));
        while !trainer.is_lesson_over() {
            match class.exercise(&mut trainer)? {
                Ending::Done => {}
                Ending::Skipped => break,
                Ending::Quit => return Ok(class.console.flush()?),
            }
        }
        next = lesson.next();
    }
    Ok(class.console.flush()?)
}

pub fn puzzles(settings: &Settings, moves: Option<u8>) -> Result<(), Failure> {
    let mut class = Class::new(settings, settings.variant())?;
    let mut trainer = class.trainer(Topic::Puzzles(settings.variant(), moves));
    loop {
        let goes_on = match class.exercise(&mut trainer)? {
            Ending::Done => class.console.confirm("Another? (y/n)")?,
            Ending::Skipped => true,
            Ending::Quit => false,
        };
        if !goes_on {
            return Ok(class.console.flush()?);
        }
    }
}

impl<'a> Class<'a> {
    fn new(settings: &'a Settings, variant: Variant) -> Result<Self, Failure> {
        let mut console = Console::new();
        let mut keeper = Keeper::new();
        console.say(request::how_to_move(variant, settings.words))?;
        Ok(Self {
            settings,
            progress: keeper.ask(|store| store.progress()).unwrap_or_default(),
            console,
            keeper,
        })
    }

    fn trainer(&self, topic: Topic) -> Trainer {
        Trainer::new(topic, self.settings.seed.or(play::entropy()))
    }

    fn exercise(&mut self, trainer: &mut Trainer) -> Result<Ending, Failure> {
        self.console.flush()?;
        let recent = (self.settings.seed == Seed::NONE)
            .then(|| self.keeper.ask(|store| Ok(store.latest_games())))
            .flatten();
        let mut exercise = trainer
            .next(&self.progress, &recent.unwrap_or_default(), &Limits::new(Duration::MAX))
            .map_err(Failure::BadInput)?;
        self.console.say(trainer.heading().join(": "))?;
        self.set(&exercise)?;
        let ending = loop {
            if let Some(ending) = self.ask(&mut exercise)? {
                break ending;
            }
        };
        if ending == Ending::Done
            || ending == Ending::Skipped && matches!(trainer.topic, Topic::Puzzles(..))
        {
            let (words, change) = trainer.finish(&exercise);
            if let Some(change) = change {
                self.progress.apply(&change);
                self.keeper.ask(move |store| store.add_progress(&change));
            }
            self.console.say_all(words)?;
        }
        Ok(ending)
    }

    fn set(&mut self, exercise: &Exercise) -> Result<(), Failure> {
        let game = &exercise.game;
        Ok(self.console.say_all([
            format!("Position: {game}"),
            exercise.task(),
            picture(game, self.settings.words),
        ])?)
    }

    /// One line from the player. Returns how the exercise ends, if it does.
    fn ask(&mut self, exercise: &mut Exercise) -> Result<Option<Ending>, Failure> {
        let board = Voice::plain(exercise.game.variant()).in_target_board(&exercise.game);
        let line = self
            .console
            .ask(&format!("Your move{board}:"))?
            .ok_or(Failure::Other("the input ended in mid-game".into()))?;
        let game = &exercise.game;
        let in_words = self.settings.words;
        let voice = Voice::plain(game.variant());
        match Request::read(&line, game) {
            _ if line.eq_ignore_ascii_case("skip") => return Ok(Some(Ending::Skipped)),
            Ok(Request::Quit) => return Ok(Some(Ending::Quit)),
            Ok(Request::Move(cell)) => {
                let attempt = exercise.answer(cell, voice);
                self.report(attempt, exercise)?;
            }
            Ok(Request::Tip) => {
                exercise.ask_for_help(voice);
                match &exercise.help {
                    Help::None => {}
                    Help::Hint(words) => self.console.say(words)?,
                    Help::Solution(words, moves) => self.console.say_all(
                        [words.clone()].into_iter().chain(voice.moves(moves, exercise.mark)),
                    )?,
                }
            }
            Ok(Request::Look(part)) => self.console.say(picture::part(game, part, in_words))?,
            Ok(Request::Threats) => self.console.say_all(coaching::threats(game))?,
            Ok(_) => self
                .console
                .say(format!("{}\n{COMMANDS}", request::how_to_move(game.variant(), in_words)))?,
            Err(complaint) => self.console.say(complaint)?,
        }
        Ok(exercise.is_done.then_some(Ending::Done))
    }

    fn report(&mut self, attempt: Attempt, exercise: &Exercise) -> Result<(), Failure> {
        let voice = Voice::plain(exercise.game.variant());
        let them = !exercise.mark;
        match attempt {
            Attempt::Refused(why) => self.console.say(format!("{why}."))?,
            Attempt::Wrong { words, punishment, .. } => {
                self.console.say_all([words].into_iter().chain(voice.moves(&punishment, them)))?;
                self.set(exercise)?;
            }
            Attempt::Right { words, reply } => {
                self.console.say_all(
                    [words]
                        .into_iter()
                        .chain(reply.map(|reply| format!("{them} plays {}", voice.name(reply)))),
                )?;
                // Each turn of the exam is an exercise, and a puzzle is one from start to end.
                if !exercise.is_done && !exercise.is_puzzle() {
                    self.set(exercise)?;
                } else if !self.settings.words && exercise.is_puzzle() {
                    self.console.say(picture(&exercise.game, false))?;
                }
            }
        }
        Ok(())
    }
}
