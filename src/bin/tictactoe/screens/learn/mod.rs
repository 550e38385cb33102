//! The Learn screen, which runs lessons, puzzles and retries of a game's mistakes.
//!
//! Exercises are generated and judged in background jobs. Start with [`Stage`] and `on_reply`.

mod view;

use std::sync::Arc;

use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::variant::Game;

use super::{Component, Message};
use crate::config::Keypad;
use crate::context::{Context, PassThrough, Request, Subject, Transition};
use crate::jobs::{JobHandle, Reply};
use crate::learn::{Attempt, Completion, Exercise, ExerciseError, Help, Topic, Trainer};
use crate::player::NextStep;
use crate::storage::Progress;
use crate::widgets::keymap::{Binding, Intent};
use crate::widgets::{Cursor, GameLayout, keymap};
use crate::words::playback;
use crate::words::playback::Frame;

/// The screen that runs exercises: lessons, puzzles and retries of a game's mistakes.
#[derive(Clone)]
pub struct LearnScreen {
    pub trainer: Trainer,
    /// The exercise's title and subtitle, copied from the trainer so that they do not change when
    /// it moves on to the next exercise.
    pub heading: [String; 2],
    pub stage: Stage,
    /// The outcome of the player's last answer.
    pub attempt: Option<Attempt>,
    /// The messages and progress earned by finishing the exercise.
    pub completion: Completion,
    /// Whether the player is working through a course, so that finishing this lesson starts the
    /// next one.
    is_course: bool,
    /// The running job that judges an answer or fetches help. It replies with the updated exercise
    /// and, for an answer, its outcome.
    judging: Option<JobHandle<(Exercise, Option<Attempt>)>>,
}

/// The state of the current lesson exercise or puzzle: being generated, unavailable, or on the
/// board.
#[derive(Clone)]
pub enum Stage {
    /// A background job is generating the exercise.
    Generating(JobHandle<(Trainer, Result<Exercise, ExerciseError>)>),
    Unavailable(ExerciseError),
    Set(Box<Exercise>, Cursor),
}

impl LearnScreen {
    /// Creates the screen and starts generating the trainer's first exercise. If `is_course` is
    /// true, finishing the lesson starts the next one.
    pub fn new(trainer: Trainer, is_course: bool, context: Context) -> Self {
        Self::next_exercise(trainer, is_course, context.progress().clone(), context)
    }

    fn next_exercise(
        trainer: Trainer,
        is_course: bool,
        progress: Progress,
        context: Context,
    ) -> Self {
        let history = Arc::clone(&context.data().history);
        let before = trainer.clone();
        let generating = context.spawn(move |limits, reply| {
            let mut trainer = before.clone();
            let recent = if trainer.uses_own_games { history.latest() } else { Vec::new() };
            let exercise = trainer.next(&progress, &recent, limits);
            reply((trainer, exercise));
        });
        Self {
            heading: trainer.heading(),
            trainer,
            stage: Stage::Generating(generating),
            attempt: None,
            completion: Completion::default(),
            is_course,
            judging: None,
        }
    }

    /// Starts the next exercise or, if there is none, leaves for the next lesson, the suggested
    /// next step or the previous screen. `progress` must include the exercise just finished.
    fn advance(&mut self, progress: Progress, context: Context) -> Vec<Request> {
        match (self.next_step(context), self.trainer.topic) {
            (Some(step), _) => {
                vec![Request::Go(Transition::Back), Request::Go(Transition::NextStep(step))]
            }
            _ if !self.trainer.is_over() => {
                *self =
                    Self::next_exercise(self.trainer.clone(), self.is_course, progress, context);
                Vec::new()
            }
            (_, Topic::Lesson(lesson)) if self.is_course => {
                lesson.next().map_or(Transition::Back, Transition::Course).into()
            }
            _ => Transition::Back.into(),
        }
    }

    /// Finishes the current exercise without an answer, and advances to the next.
    fn skip(&mut self, context: Context) -> Vec<Request> {
        let mut requests = self.finish(context);
        let mut progress = context.progress().clone();
        if let Some(change) = &self.completion.change {
            progress.apply(change);
        }
        requests.extend(self.advance(progress, context));
        requests
    }

    /// Returns the suggested next activity, such as a new board, once the last lesson of a course
    /// is complete. Returns `None` before that.
    fn next_step(&self, context: Context) -> Option<NextStep> {
        let is_last =
            matches!(self.trainer.topic, Topic::Lesson(lesson) if lesson.next().is_none());
        context.next_step().filter(|_| is_last && self.trainer.is_over())
    }

    /// Spawns a job that judges the move `answer` or, if it is `None`, fetches the next hint or the
    /// solution. Does nothing unless an exercise is on the board.
    fn judge(&mut self, answer: Option<Cell>, context: Context) {
        let Stage::Set(exercise, _) = &self.stage else { return };
        let narrator = context.narrator(&exercise.game);
        let before = Exercise::clone(exercise);
        self.judging = Some(context.spawn(move |limits, reply| {
            let mut exercise = before.clone();
            let attempt = answer.map(|cell| exercise.answer(cell, narrator, limits));
            if answer.is_none() {
                exercise.ask_for_help(narrator);
            }
            reply((exercise, attempt));
        }));
    }

    pub fn is_done(&self) -> bool {
        matches!(&self.stage, Stage::Set(exercise, _) if exercise.is_done)
    }

    fn finish(&mut self, context: Context) -> Vec<Request> {
        let Stage::Set(exercise, _) = &self.stage else { return Vec::new() };
        self.completion =
            self.trainer.finish(exercise, context.progress(), context.settings().keypad);
        if matches!(self.trainer.topic, Topic::Lesson(lesson) if lesson.is_exam()) {
            // The exam's heading counts the games passed, which may include this one.
            self.heading = self.trainer.heading();
        }
        Vec::from_iter(self.completion.change.clone().map(Request::SaveProgress))
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let (exercise, cursor) = match (&mut self.stage, intent) {
            (Stage::Set(exercise, cursor), _) => (exercise, cursor),
            (&mut Stage::Unavailable(ExerciseError::UsedUp { next, .. }), Intent::Confirm) => {
                self.trainer.move_to(next);
                return self.advance(context.progress().clone(), context);
            }
            (_, Intent::Back) => return Transition::Back.into(),
            _ => return Vec::new(),
        };
        let keypad = context.settings().keypad;
        let is_idle = self.judging.is_none();
        match intent {
            Intent::Back if cursor.typed.is_none() => {
                return Transition::Back.into();
            }
            Intent::Help => {
                return Transition::Instructions(Subject::Exercise(self.trainer.topic)).into();
            }
            Intent::Confirm | Intent::Next | Intent::Place(_) if exercise.is_done => {
                return self.advance(context.progress().clone(), context);
            }
            Intent::Analyse if matches!(self.trainer.topic, Topic::Mistakes(_)) => {
                return Transition::Analysis(exercise.game.clone()).into();
            }
            _ if exercise.is_done => {}
            Intent::Other(typed) if typed.is_ascii_alphabetic() && cursor.typed.is_none() => {
                self.attempt = Some(Attempt::Refused("That key does nothing here".into()));
            }
            Intent::Next => return self.skip(context),
            Intent::Tip if is_idle => match &exercise.help {
                Help::Solution(_, moves) if moves.len() > 1 => {
                    let frames = playback::frames(&exercise.game, moves, keypad);
                    return context.play(frames, PassThrough::Moves);
                }
                _ => self.judge(None, context),
            },
            _ => match cursor.handle(intent, &exercise.game, keypad) {
                Ok(Some(cell))
                    if is_idle
                        && GameLayout::new(context.size(), exercise.game.variant()).is_ok() =>
                {
                    cursor.rest_on(cell, &exercise.game);
                    self.judge(Some(cell), context);
                }
                Ok(_) => {}
                Err(why) => self.attempt = Some(Attempt::Refused(why)),
            },
        }
        Vec::new()
    }

    fn cell_at(&self, at: Position, context: Context) -> Option<Cell> {
        let Stage::Set(exercise, _) = &self.stage else { return None };
        GameLayout::new(context.size(), exercise.game.variant()).ok()?.board.cell_at(at)
    }

    fn on_reply(&mut self, reply: &Reply, context: Context) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Stage::Generating(generating) = &self.stage
            && let Some((trainer, made)) = generating.claim(reply)
        {
            self.heading = trainer.heading();
            if matches!(trainer.topic, Topic::Puzzles(..)) {
                requests.push(Request::RememberPuzzles(trainer.seen.clone()));
            }
            self.trainer = trainer;
            self.stage = made.map_or_else(Stage::Unavailable, |exercise| {
                let cursor = Cursor::on_free_spot(&exercise.game);
                Stage::Set(exercise.into(), cursor)
            });
        }
        if let Stage::Set(exercise, cursor) = &mut self.stage
            && let Some((judged, attempt)) = self.judging.as_ref().and_then(|job| job.claim(reply))
        {
            **exercise = judged;
            cursor.follow(&exercise.game);
            if let Some(attempt) = &attempt {
                let frames = frames_of(attempt, &exercise.game, context.settings().keypad);
                requests.extend(context.play(frames, PassThrough::Moves));
            }
            self.judging = None;
            self.attempt = attempt;
            if exercise.is_done {
                // Discard a cell name that the player began typing while the answer was being
                // judged.
                cursor.typed = None;
                requests.extend(self.finish(context));
            }
        }
        requests
    }
}

/// Returns the playback frames for `attempt`: the answer, and then its refutation or continuation.
/// Empty if there is no line to show. `game` is the exercise's current position.
fn frames_of(attempt: &Attempt, game: &Game, keypad: Keypad) -> Vec<Frame> {
    let (words, after, moves) = match attempt {
        Attempt::Wrong { words, after, punishment } if !punishment.is_empty() => {
            (words, after, punishment)
        }
        Attempt::Shown { words, continuation } => (words, game, continuation),
        Attempt::Right { .. } | Attempt::Wrong { .. } | Attempt::Refused(_) => return Vec::new(),
    };
    let mut frames = vec![Frame { game: after.clone(), caption: words.clone() }];
    frames.extend(playback::frames(after, moves, keypad));
    frames
}

impl Component for LearnScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        let back = keymap::BACK.with_footer("back", 4);
        let (exercise, cursor) = match &self.stage {
            Stage::Set(exercise, cursor) => (exercise, cursor),
            Stage::Unavailable(ExerciseError::UsedUp { .. }) => {
                return vec![keymap::PLACE.with_footer("go on", 1), back, keymap::QUIT];
            }
            Stage::Unavailable(ExerciseError::Other(_)) | Stage::Generating(_) => {
                return vec![back, keymap::QUIT];
            }
        };
        let analyse = keymap::ANALYSE.shown_if(matches!(self.trainer.topic, Topic::Mistakes(_)));
        if exercise.is_done {
            let word = match self.next_step(context) {
                Some(_) => "next step",
                None if self.trainer.is_over() && !self.is_course => "done",
                None => "next",
            };
            return vec![
                keymap::PLACE.with_footer(word, 1),
                keymap::NEXT.shown_if(false),
                analyse,
                back,
                keymap::QUIT,
            ];
        }
        let mut bindings = cursor.bindings(&exercise.game, context.size().width);
        if cursor.typed.is_none() {
            bindings.push(keymap::TIP.with_footer(
                match &exercise.help {
                    Help::None | Help::Warning(_) => "tip",
                    Help::Solution(_, moves) if moves.len() > 1 => "show me",
                    Help::Hint(_) => "answer",
                    Help::Solution(..) => "",
                },
                2,
            ));
            if !matches!(self.trainer.topic, Topic::Lesson(_)) {
                bindings.push(keymap::NEXT.with_footer("skip", 5));
            }
            bindings.extend([keymap::HELP.with_footer("help", 6), back]);
        }
        bindings.extend([keymap::QUIT, keymap::OTHER]);
        bindings
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Intent(intent) => return self.on_intent(intent, context),
            Message::Reply(reply) => return self.on_reply(reply, context),
            Message::Click(at) => {
                if let Some(cell) = self.cell_at(at, context) {
                    return self.on_intent(Intent::Place(cell), context);
                }
            }
            Message::Hover(at) => {
                let cell = self.cell_at(at, context);
                if let Stage::Set(exercise, cursor) = &mut self.stage {
                    cursor.hover(cell, &exercise.game);
                }
            }
            _ => {}
        }
        Vec::new()
    }
}
