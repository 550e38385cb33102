//! The screen for a lesson or a puzzle.

use tictactoe::variant::Game;

use super::{
    Answer, Cursor, Effect, Finished, Menu, MenuPage, Playback, Row, Screen, Shared, Task, Ticket,
};
use crate::config::Keypad;
use crate::keymap::{
    Binding, Command, {self},
};
use crate::layout::GameLayout;
use crate::session::learn::{Attempt, Earned, Exercise, Help, Shortage, Topic, Trainer};
use crate::words::playback;
use crate::words::playback::Frame;

#[derive(Clone)]
pub struct Learning {
    pub trainer: Trainer,
    /// The trainer's heading when the exercise was set.
    pub heading: [String; 2],
    pub stage: Stage,
    /// What became of the last answer.
    pub attempt: Option<Attempt>,
    /// What finishing the exercise has earned.
    pub earned: Earned,
    pub playback: Playback,
    /// The result that this lesson was opened from.
    pub(super) origin: Option<Box<Finished>>,
    job: Option<Ticket>,
}

#[derive(Clone)]
pub enum Stage {
    /// The next exercise is on its way.
    Making,
    Unavailable(Shortage),
    Set(Box<Exercise>, Cursor),
}

impl Learning {
    pub(super) fn open(topic: Topic, shared: &mut Shared) -> Screen {
        Self::open_from(None, topic, shared)
    }

    pub(super) fn open_from(
        origin: Option<Box<Finished>>,
        topic: Topic,
        shared: &mut Shared,
    ) -> Screen {
        let mut trainer =
            Trainer::new(topic, shared.settings().seed, shared.new_games.fresh_entropy());
        trainer.seen = shared.seen_puzzles.clone();
        Self::next(trainer, origin, shared)
    }

    fn next(trainer: Trainer, origin: Option<Box<Finished>>, shared: &mut Shared) -> Screen {
        let task = Task::NextExercise(trainer.clone().into(), shared.progress.clone());
        let heading = trainer.heading();
        let job = Some(shared.start(task));
        Screen::Learning(Box::new(Self {
            trainer,
            heading,
            stage: Stage::Making,
            attempt: None,
            earned: Earned::default(),
            playback: Playback::default(),
            origin,
            job,
        }))
    }

    pub fn is_done(&self) -> bool {
        matches!(&self.stage, Stage::Set(exercise, _) if exercise.is_done)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let back = keymap::BACK.says("back", 4);
        let (exercise, cursor) = match &self.stage {
            Stage::Set(exercise, cursor) => (exercise, cursor),
            Stage::Unavailable(Shortage::UsedUp { .. }) => {
                return vec![keymap::PLACE.says("go on", 1), back];
            }
            Stage::Unavailable(Shortage::Other(_)) | Stage::Making => return vec![back],
        };
        if exercise.is_done {
            return vec![keymap::PLACE.says("next", 1), back];
        }
        let mut bindings = cursor.bindings(&exercise.game, shared.size.width);
        if cursor.typed.is_none() {
            bindings.push(keymap::TIP.says(
                match &exercise.help {
                    Help::None => "hint",
                    Help::Solution(_, moves) if moves.len() > 1 => "show me",
                    Help::Hint(_) => "answer",
                    Help::Solution(..) => "",
                },
                2,
            ));
            if matches!(self.trainer.topic, Topic::Puzzles(..)) {
                bindings.push(keymap::NEXT.says("skip", 5));
            }
            bindings.extend([keymap::HELP.shown_if(false), back]);
        }
        bindings
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        let Stage::Set(exercise, cursor) = &mut self.stage else {
            return match (command, &self.stage) {
                (Command::Back, _) => self.leave(),
                (Command::Confirm, &Stage::Unavailable(Shortage::UsedUp { next, .. })) => {
                    self.trainer.move_to(next);
                    self.go_on(shared)
                }
                _ => Screen::Learning(self),
            };
        };
        let narrator = shared.narrator(&exercise.game);
        match command {
            Command::Back if cursor.typed.is_none() => return self.leave(),
            Command::Confirm | Command::Place(_) if exercise.is_done => return self.go_on(shared),
            _ if exercise.is_done => {}
            Command::Other(typed) if typed.is_ascii_alphabetic() && cursor.typed.is_none() => {
                self.attempt = Some(Attempt::Refused("That key does nothing here".into()));
            }
            Command::Next => {
                self.finish(shared);
                return self.go_on(shared);
            }
            Command::Tip if self.job.is_none() => match &exercise.help {
                Help::Solution(_, moves) if moves.len() > 1 => {
                    self.playback = Playback::new(
                        playback::frames(&exercise.game, moves, narrator.keypad),
                        shared,
                    );
                }
                _ => self.job = Some(shared.start(Task::Help(exercise.clone(), narrator))),
            },
            _ => match cursor.handle(command, &exercise.game, narrator.keypad) {
                Ok(Some(cell))
                    if self.job.is_none()
                        && GameLayout::new(shared.size, narrator.variant).is_ok() =>
                {
                    cursor.rest_on(cell, &exercise.game);
                    self.job = Some(shared.start(Task::Attempt(exercise.clone(), cell, narrator)));
                }
                Ok(_) => {}
                Err(why) => self.attempt = Some(Attempt::Refused(why)),
            },
        }
        Screen::Learning(self)
    }

    pub(super) fn on_answer(&mut self, answer: Answer, shared: &mut Shared) {
        if let (Answer::Reviewed(..), Some(origin)) = (&answer, &mut self.origin) {
            return origin.on_answer(answer);
        }
        self.job = None;
        match (answer, &mut self.stage) {
            (Answer::NextExercise(trainer, made), stage) => {
                self.heading = trainer.heading();
                shared.seen_puzzles = trainer.seen.clone();
                self.trainer = *trainer;
                *stage = match made {
                    Ok(exercise) => {
                        let cursor = Cursor::new(&exercise.game);
                        Stage::Set(exercise, cursor)
                    }
                    Err(shortage) => Stage::Unavailable(shortage),
                };
            }
            (Answer::Attempt(answered, attempt), Stage::Set(exercise, cursor)) => {
                *exercise = answered;
                self.attempt = attempt;
                cursor.follow(&exercise.game);
                if let Some(attempt) = &self.attempt {
                    let frames = frames_of(attempt, &exercise.game, shared.settings().keypad);
                    self.playback = Playback::new(frames, shared);
                }
                if exercise.is_done {
                    self.finish(shared);
                }
            }
            _ => {}
        }
    }

    fn finish(&mut self, shared: &mut Shared) {
        let Stage::Set(exercise, _) = &self.stage else { return };
        self.earned = self.trainer.finish(exercise, &shared.progress);
        if let Some(change) = self.earned.change.clone() {
            shared.progress.apply(&change);
            shared.outbox.push(Effect::SaveProgress(change));
        }
    }

    fn go_on(self, shared: &mut Shared) -> Screen {
        match self.trainer.topic {
            Topic::Lesson(lesson) if self.trainer.is_lesson_over() => match lesson.next() {
                Some(next) if self.origin.is_none() => Self::open(Topic::Lesson(next), shared),
                _ => self.leave(),
            },
            _ => Self::next(self.trainer, self.origin, shared),
        }
    }

    /// Goes back to where this was opened from.
    fn leave(self) -> Screen {
        match (self.origin, self.trainer.topic) {
            (Some(finished), _) => Screen::Result(finished),
            (None, Topic::Lesson(lesson)) => Menu::open_on(MenuPage::Learn, Row::Lesson(lesson)),
            (None, Topic::Puzzles(..)) => Menu::open_on(MenuPage::Main, Row::Puzzles),
        }
    }
}

/// The answer, and then what it leads to, where there is anything to show. `game` is the exercise's.
fn frames_of(attempt: &Attempt, game: &Game, keypad: Keypad) -> Vec<Frame> {
    let (words, after, moves) = match attempt {
        Attempt::Wrong { words, after, punishment } if !punishment.is_empty() => {
            (words, after, punishment)
        }
        Attempt::Shown { words, sequel } => (words, game, sequel),
        Attempt::Right { .. } | Attempt::Wrong { .. } | Attempt::Refused(_) => return Vec::new(),
    };
    let mut frames = vec![Frame { game: after.clone(), caption: words.clone() }];
    frames.extend(playback::frames(after, moves, keypad));
    frames
}
