//! The work that is done away from the event loop, and its answers.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tictactoe::coach::{Analysis, Coach, ReviewedMove, Tip};
use tictactoe::notation::Reader;
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits};

use super::Found;
use crate::record::{Progress, Stats};
use crate::round::Round;
use crate::session::Turn;
use crate::session::learn::{Attempt, Exercise, Shortage, Trainer};
use crate::words::Narrator;

/// The record, for the jobs that read it.
pub trait Archive {
    /// It gives up once `limits` are stopped.
    fn stats(&self, limits: &Limits) -> Result<Stats, String>;
    fn latest_games(&self) -> Vec<Round>;
}

/// Work for another thread.
#[derive(Clone)]
pub struct Job {
    id: JobId,
    task: Task,
    limits: Limits,
}

/// A screen's claim on a job. Dropping it stops the job, and voids any answer on its way.
#[derive(Clone)]
pub struct Ticket {
    pub(super) id: JobId,
    _stop: Arc<StopOnDrop>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct JobId(pub(super) u64);

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// One game's coach, which its jobs take turns to use.
#[derive(Clone, Default)]
pub struct SharedCoach(Arc<Mutex<Coach>>);

impl SharedCoach {
    fn lock(&self) -> MutexGuard<'_, Coach> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub enum Task {
    Move(Turn),
    Tip(SharedCoach, Game),
    Spots(SharedCoach, Game),
    /// Of the last move.
    Judge(SharedCoach, Game),
    Review(Game),
    Stats,
    /// A game, a position or a path, as it was typed.
    Open(String, Reader),
    NextExercise(Box<Trainer>, Progress),
    Attempt(Box<Exercise>, Cell, Narrator),
    Help(Box<Exercise>, Narrator),
}

#[derive(Clone)]
pub enum Answer {
    Move(Result<Cell, String>),
    Tip(Tip),
    Spots(Analysis),
    /// One move of a review. They come last move first.
    Reviewed(JobId, Box<ReviewedMove>),
    Opened(Result<Box<Found>, String>),
    Stats(Result<Box<Stats>, String>),
    NextExercise(Box<Trainer>, Result<Box<Exercise>, Shortage>),
    Attempt(Box<Exercise>, Option<Attempt>),
}

/// An answer on its way back.
#[derive(Clone)]
pub struct Reply {
    answer: Answer,
    limits: Limits,
}

impl Reply {
    pub(super) fn if_wanted(self) -> Option<Answer> {
        (!self.limits.is_stopped()).then_some(self.answer)
    }
}

/// The jobs of one lane take turns on one thread. No lane waits for another.
enum Lane {
    Computer,
    /// These would take turns anyway, for the game's one coach.
    Coach,
    Review,
    /// Each is for a screen of its own, so one at most is wanted.
    Screen,
}

impl Job {
    pub const LANES: usize = Lane::Screen as usize + 1;

    /// Which of the [`LANES`](Self::LANES) it belongs in.
    pub fn lane(&self) -> usize {
        let lane = match self.task {
            Task::Move(_) => Lane::Computer,
            Task::Tip(..) | Task::Spots(..) | Task::Judge(..) => Lane::Coach,
            Task::Review(_) => Lane::Review,
            Task::Stats
            | Task::Open(..)
            | Task::NextExercise(..)
            | Task::Attempt(..)
            | Task::Help(..) => Lane::Screen,
        };
        lane as usize
    }

    pub(super) fn new(id: JobId, task: Task, think_time: Duration) -> (Self, Ticket) {
        let stop = Arc::default();
        let limits = Limits::new(think_time).with_stop(Arc::clone(&stop));
        (Self { id, task, limits }, Ticket { id, _stop: Arc::new(StopOnDrop(stop)) })
    }

    /// Gives each answer to `reply`. A job that was cancelled while it waited does not start.
    pub fn run(self, archive: &impl Archive, mut reply: impl FnMut(Reply)) {
        let limits = &self.limits;
        if limits.is_stopped() {
            return;
        }
        let mut reply = |answer| reply(Reply { answer, limits: limits.clone() });
        match self.task {
            Task::Move(turn) => reply(Answer::Move(turn.take(limits.clone()))),
            Task::Tip(coach, game) => {
                if let Some(tip) = coach.lock().tip(&game, limits) {
                    reply(Answer::Tip(tip));
                }
            }
            Task::Spots(coach, game) => reply(Answer::Spots(coach.lock().analyze(&game, limits))),
            Task::Judge(coach, game) => {
                if let Some(judged) = coach.lock().judge_last_move(&game, limits) {
                    reply(Answer::Reviewed(self.id, judged.into()));
                }
            }
            Task::Review(game) => {
                Coach::default().review(&game, limits, |done| {
                    reply(Answer::Reviewed(self.id, done.clone().into()));
                });
            }
            Task::Open(typed, reader) => {
                reply(Answer::Opened(Found::look_for(&typed, &reader).map(Box::new)));
            }
            Task::Stats => reply(Answer::Stats(archive.stats(limits).map(Box::new))),
            Task::NextExercise(mut trainer, progress) => {
                let recent =
                    if trainer.uses_own_games { archive.latest_games() } else { Vec::new() };
                let exercise = trainer.next(&progress, &recent, limits);
                reply(Answer::NextExercise(trainer, exercise.map(Box::new)));
            }
            Task::Attempt(mut exercise, cell, narrator) => {
                let attempt = exercise.answer(cell, narrator);
                reply(Answer::Attempt(exercise, Some(attempt)));
            }
            Task::Help(mut exercise, narrator) => {
                exercise.ask_for_help(narrator);
                reply(Answer::Attempt(exercise, None));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Untouched;

    impl Archive for Untouched {
        fn stats(&self, _: &Limits) -> Result<Stats, String> {
            unreachable!("the job started")
        }

        fn latest_games(&self) -> Vec<Round> {
            unreachable!("the job started")
        }
    }

    #[test]
    fn a_cancelled_job_never_starts() {
        let (job, ticket) = Job::new(JobId(0), Task::Stats, Duration::MAX);
        drop(ticket);
        job.run(&Untouched, |_| unreachable!("the job answered"));
    }
}
