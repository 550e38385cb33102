//! The screen for a lesson or a puzzle.

use crate::keymap::{self, Binding, Command};
use crate::layout::GameLayout;
use crate::learn::{Attempt, Exercise, Help, Topic, Trainer};

use super::{Answer, Cursor, Effect, Menu, MenuPage, Screen, Shared, Task, Ticket};

#[derive(Clone)]
pub struct Learning {
    pub trainer: Trainer,
    /// The trainer's heading when the exercise was set.
    pub heading: [String; 2],
    /// With none, the next is being made. The error says why there is none to be had.
    pub exercise: Option<Result<(Exercise, Cursor), String>>,
    /// What became of the last answer.
    pub attempt: Option<Attempt>,
    /// What finishing the exercise has earned.
    pub outcome: Option<&'static str>,
    job: Option<Ticket>,
}

impl Learning {
    pub(super) fn open(topic: Topic, shared: &mut Shared) -> Screen {
        Self::next(
            Trainer::new(topic, shared.settings().seed, shared.new_games.fresh_entropy()),
            shared,
        )
    }

    fn next(trainer: Trainer, shared: &mut Shared) -> Screen {
        let task = Task::NextExercise(trainer.clone().into(), shared.progress.clone());
        let heading = trainer.heading();
        let job = Some(shared.start(task));
        Screen::Learning(Box::new(Self {
            trainer,
            heading,
            exercise: None,
            attempt: None,
            outcome: None,
            job,
        }))
    }

    /// Whether the board shows what came of an answer, until the player goes on.
    pub fn is_paused(&self) -> bool {
        matches!(self.attempt, Some(Attempt::Wrong { .. }))
            || matches!(&self.exercise, Some(Ok((exercise, _))) if exercise.is_done)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let back = keymap::BACK.says("back", 4);
        let Some(Ok((exercise, cursor))) = &self.exercise else { return vec![back] };
        if self.is_paused() {
            return vec![
                keymap::PLACE.says(if exercise.is_done { "next" } else { "try again" }, 1),
                back,
            ];
        }
        let mut bindings = cursor.bindings(&exercise.game, shared.size.width);
        if cursor.typed.is_none() {
            bindings.push(
                keymap::TIP.says(if exercise.help == Help::None { "hint" } else { "answer" }, 2),
            );
            if matches!(self.trainer.topic, Topic::Puzzles(..)) {
                bindings.push(keymap::NEXT.says("skip", 5));
            }
            bindings.push(back);
        }
        bindings
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        let is_paused = self.is_paused();
        let Some(Ok((exercise, cursor))) = &mut self.exercise else {
            return if command == Command::Back {
                Menu::open(MenuPage::Learn, shared)
            } else {
                Screen::Learning(self)
            };
        };
        let voice = shared.voice(&exercise.game);
        match command {
            Command::Back if cursor.typed.is_none() => return Menu::open(MenuPage::Learn, shared),
            Command::Confirm | Command::Place(_) if exercise.is_done => return self.go_on(shared),
            Command::Confirm | Command::Place(_) if is_paused => self.attempt = None,
            _ if is_paused => {}
            Command::Other(typed)
                if typed.is_ascii_alphabetic() && cursor.typed.is_none() || typed == '?' =>
            {
                self.attempt = Some(Attempt::Refused(format!(
                    "That key does nothing here. {} gives a hint",
                    keymap::TIP
                )));
            }
            Command::Next => {
                self.finish(shared);
                return self.go_on(shared);
            }
            Command::Tip if self.job.is_none() => {
                self.job = Some(shared.start(Task::Help(exercise.clone().into(), voice)));
            }
            _ => match cursor.handle(command, &exercise.game, voice.keypad) {
                Ok(Some(cell))
                    if self.job.is_none()
                        && GameLayout::new(shared.size, voice.variant).is_ok() =>
                {
                    cursor.rest_on(cell, &exercise.game);
                    self.job =
                        Some(shared.start(Task::Attempt(exercise.clone().into(), cell, voice)));
                }
                Ok(_) => {}
                Err(why) => self.attempt = Some(Attempt::Refused(why)),
            },
        }
        Screen::Learning(self)
    }

    pub(super) fn on_answer(&mut self, answer: Answer, shared: &mut Shared) {
        self.job = None;
        match (answer, &mut self.exercise) {
            (Answer::NextExercise(trainer, made), exercise) => {
                self.heading = trainer.heading();
                self.trainer = *trainer;
                *exercise = Some(made.and_then(|made| {
                    Cursor::new(&made.game).map(|cursor| (*made, cursor)).ok_or_else(String::new)
                }));
            }
            (Answer::Attempt(answered, attempt), Some(Ok((exercise, cursor)))) => {
                *exercise = *answered;
                self.attempt = attempt;
                cursor.follow(&exercise.game);
                if exercise.is_done {
                    self.finish(shared);
                }
            }
            _ => {}
        }
    }

    fn finish(&mut self, shared: &mut Shared) {
        let Some(Ok((exercise, _))) = &self.exercise else { return };
        let earned = self.trainer.finish(exercise);
        self.outcome = earned.words;
        if let Some(change) = earned.change {
            shared.progress.apply(&change);
            shared.outbox.push(Effect::SaveProgress(change));
        }
    }

    fn go_on(self, shared: &mut Shared) -> Screen {
        match self.trainer.topic {
            Topic::Lesson(lesson) if self.trainer.is_lesson_over() => match lesson.next() {
                Some(next) => Self::open(Topic::Lesson(next), shared),
                None => Menu::open(MenuPage::Learn, shared),
            },
            _ => Self::next(self.trainer, shared),
        }
    }
}
