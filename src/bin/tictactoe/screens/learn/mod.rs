//! The screen for a lesson, a puzzle, or a second try at a game's mistakes.

mod view;

use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::variant::Game;

use super::{Component, Go, Playback, Shared, Subject, Ticket};
use crate::config::Keypad;
use crate::session::NextStep;
use crate::session::learn::{Attempt, Earned, Exercise, Help, Lesson, Shortage, Topic, Trainer};
use crate::shared::{Effect, Lane, LetThrough, Reply};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Cursor, GameLayout, keymap};
use crate::words::playback;
use crate::words::playback::Frame;

#[derive(Clone)]
pub struct LearnScreen {
    pub trainer: Trainer,
    /// The trainer's heading when the exercise was set.
    pub heading: [String; 2],
    pub stage: Stage,
    /// What became of the last answer.
    pub attempt: Option<Attempt>,
    /// What finishing the exercise has earned.
    pub earned: Earned,
    playback: Playback,
    /// Whether the next lesson follows this one.
    is_course: bool,
    /// The exercise as it will be after an answer or a call for help.
    judging: Option<Ticket<(Exercise, Option<Attempt>)>>,
}

#[derive(Clone)]
pub enum Stage {
    /// The next exercise is on its way.
    Making(Ticket<(Trainer, Result<Exercise, Shortage>)>),
    Unavailable(Shortage),
    Set(Box<Exercise>, Cursor),
}

impl LearnScreen {
    pub fn new(topic: Topic, shared: &mut Shared) -> Self {
        let mut trainer =
            Trainer::new(topic, shared.settings().seed, shared.session.fresh_entropy());
        trainer.seen = shared.seen_puzzles.clone();
        Self::next_exercise(trainer, false, shared)
    }

    pub fn with(trainer: Trainer, shared: &mut Shared) -> Self {
        Self::next_exercise(trainer, false, shared)
    }

    pub fn course(first: &'static Lesson, shared: &mut Shared) -> Self {
        Self { is_course: true, ..Self::new(Topic::Lesson(first), shared) }
    }

    fn next_exercise(trainer: Trainer, is_course: bool, shared: &mut Shared) -> Self {
        let progress = shared.progress.clone();
        let before = trainer.clone();
        let making = shared.start(Lane::Screen, move |task| {
            let mut trainer = before.clone();
            let recent =
                if trainer.uses_own_games { task.archive.latest_games() } else { Vec::new() };
            let exercise = trainer.next(&progress, &recent, task.limits);
            task.reply((trainer, exercise));
        });
        Self {
            heading: trainer.heading(),
            trainer,
            stage: Stage::Making(making),
            attempt: None,
            earned: Earned::default(),
            playback: Playback::default(),
            is_course,
            judging: None,
        }
    }

    fn go_on(&mut self, shared: &mut Shared) -> Go {
        if let Some(step) = self.next_step(shared) {
            return Go::NextInstead(step);
        }
        match self.trainer.topic {
            _ if !self.trainer.is_over() => {}
            Topic::Lesson(lesson) if self.is_course => {
                return lesson.next().map_or(Go::Back, Go::Course);
            }
            _ => return Go::Back,
        }
        *self = Self::next_exercise(self.trainer.clone(), self.is_course, shared);
        Go::Stay
    }

    /// The way on, once a course has been finished.
    fn next_step(&self, shared: &Shared) -> Option<NextStep> {
        let is_last =
            matches!(self.trainer.topic, Topic::Lesson(lesson) if lesson.next().is_none());
        shared.next_step().filter(|_| is_last && self.trainer.is_over())
    }

    /// Has `answer` judged, or with none asks for help.
    fn judge(&mut self, answer: Option<Cell>, shared: &mut Shared) {
        let Stage::Set(exercise, _) = &self.stage else { return };
        let narrator = shared.narrator(&exercise.game);
        let before = Exercise::clone(exercise);
        self.judging = Some(shared.start(Lane::Screen, move |task| {
            let mut exercise = before.clone();
            let attempt = answer.map(|cell| exercise.answer(cell, narrator));
            if answer.is_none() {
                exercise.ask_for_help(narrator);
            }
            task.reply((exercise, attempt));
        }));
    }

    fn play_out(&mut self, frames: Vec<Frame>, shared: &Shared) {
        self.playback = Playback::new(frames, shared);
        self.playback.lets_through = LetThrough::Moves;
    }

    pub fn is_done(&self) -> bool {
        matches!(&self.stage, Stage::Set(exercise, _) if exercise.is_done)
    }

    fn finish(&mut self, shared: &mut Shared) {
        let Stage::Set(exercise, _) = &self.stage else { return };
        self.earned = self.trainer.finish(exercise, &shared.progress, shared.settings().keypad);
        if matches!(self.trainer.topic, Topic::Lesson(lesson) if lesson.is_exam()) {
            // It counts the games that are passed, and this one is.
            self.heading = self.trainer.heading();
        }
        if let Some(change) = self.earned.change.clone() {
            shared.progress.apply(&change);
            shared.effects.push(Effect::SaveProgress(change));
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

impl Component for LearnScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let back = keymap::BACK.says("back", 4);
        let (exercise, cursor) = match &self.stage {
            Stage::Set(exercise, cursor) => (exercise, cursor),
            Stage::Unavailable(Shortage::UsedUp { .. }) => {
                return vec![keymap::PLACE.says("go on", 1), back, keymap::QUIT];
            }
            Stage::Unavailable(Shortage::Other(_)) | Stage::Making(_) => {
                return vec![back, keymap::QUIT];
            }
        };
        let analyse = keymap::ANALYSE.shown_if(matches!(self.trainer.topic, Topic::Mistakes(_)));
        if exercise.is_done {
            let word = match self.next_step(shared) {
                Some(_) => "next step",
                None if self.trainer.is_over() && !self.is_course => "done",
                None => "next",
            };
            return vec![
                keymap::PLACE.says(word, 1),
                keymap::NEXT.shown_if(false),
                analyse,
                back,
                keymap::QUIT,
            ];
        }
        let mut bindings = cursor.bindings(&exercise.game, shared.size.width);
        if cursor.typed.is_none() {
            bindings.push(keymap::TIP.says(
                match &exercise.help {
                    Help::None | Help::Warning(_) => "tip",
                    Help::Solution(_, moves) if moves.len() > 1 => "show me",
                    Help::Hint(_) => "answer",
                    Help::Solution(..) => "",
                },
                2,
            ));
            if !matches!(self.trainer.topic, Topic::Lesson(_)) {
                bindings.push(keymap::NEXT.says("skip", 5));
            }
            bindings.extend([keymap::HELP.shown_if(false), back]);
        }
        bindings.extend([keymap::QUIT, keymap::OTHER]);
        bindings
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        let (exercise, cursor) = match (&mut self.stage, intent) {
            (Stage::Set(exercise, cursor), _) => (exercise, cursor),
            (&mut Stage::Unavailable(Shortage::UsedUp { next, .. }), Intent::Confirm) => {
                self.trainer.move_to(next);
                return self.go_on(shared);
            }
            (_, Intent::Back) => return Go::Back,
            _ => return Go::Stay,
        };
        let keypad = shared.settings().keypad;
        let is_idle = self.judging.is_none();
        match intent {
            Intent::Back if cursor.typed.is_none() => return Go::Back,
            Intent::Help => return Go::Help(Subject::Exercise(self.trainer.topic)),
            Intent::Confirm | Intent::Next | Intent::Place(_) if exercise.is_done => {
                return self.go_on(shared);
            }
            Intent::Analyse if matches!(self.trainer.topic, Topic::Mistakes(_)) => {
                shared.study.follow(&exercise.game);
                return Go::Analysis(None);
            }
            _ if exercise.is_done => {}
            Intent::Other(typed) if typed.is_ascii_alphabetic() && cursor.typed.is_none() => {
                self.attempt = Some(Attempt::Refused("That key does nothing here".into()));
            }
            Intent::Next => {
                self.finish(shared);
                return self.go_on(shared);
            }
            Intent::Tip if is_idle => match &exercise.help {
                Help::Solution(_, moves) if moves.len() > 1 => {
                    let frames = playback::frames(&exercise.game, moves, keypad);
                    self.play_out(frames, shared);
                }
                _ => self.judge(None, shared),
            },
            _ => match cursor.handle(intent, &exercise.game, keypad) {
                Ok(Some(cell))
                    if is_idle && GameLayout::new(shared.size, exercise.game.variant()).is_ok() =>
                {
                    cursor.rest_on(cell, &exercise.game);
                    self.judge(Some(cell), shared);
                }
                Ok(_) => {}
                Err(why) => self.attempt = Some(Attempt::Refused(why)),
            },
        }
        Go::Stay
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let Stage::Set(exercise, _) = &self.stage else { return None };
        let layout = GameLayout::new(shared.size, exercise.game.variant()).ok()?;
        layout.board.cell_at(at).map(Intent::Point)
    }

    fn scrolled(&self, _: Direction) -> Option<Intent> {
        None
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        if let Stage::Making(making) = &self.stage
            && let Some((trainer, made)) = making.claim(reply)
        {
            self.heading = trainer.heading();
            shared.seen_puzzles = trainer.seen.clone();
            self.trainer = trainer;
            self.stage = made.map_or_else(Stage::Unavailable, |exercise| {
                let cursor = Cursor::new(&exercise.game);
                Stage::Set(exercise.into(), cursor)
            });
        }
        if let Stage::Set(exercise, cursor) = &mut self.stage
            && let Some((judged, attempt)) = self.judging.as_ref().and_then(|job| job.claim(reply))
        {
            **exercise = judged;
            cursor.follow(&exercise.game);
            if let Some(attempt) = &attempt {
                let frames = frames_of(attempt, &exercise.game, shared.settings().keypad);
                self.play_out(frames, shared);
            }
            self.judging = None;
            self.attempt = attempt;
            if self.is_done() {
                self.finish(shared);
            }
        }
        Go::Stay
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
