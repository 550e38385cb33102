//! The work that is done away from the event loop, and its answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tictactoe::coach::{self, Analysis, ReviewedMove, Tip};
use tictactoe::{Cell, Game, Limits};

use crate::play::Turn;
use crate::record::Stats;

/// Work for another thread.
#[derive(Clone)]
pub struct Job {
    task: Task,
    limits: Limits,
}

/// A screen's claim on a job. Dropping it stops the job, and voids any answer on its way.
#[derive(Clone)]
pub struct Ticket {
    _stop: Arc<StopOnDrop>,
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Clone)]
pub enum Task {
    Move(Turn),
    Tip(Game),
    Spots(Game),
    Review(Game),
    Stats,
}

#[derive(Clone)]
pub enum Answer {
    Move(Result<Cell, String>),
    Tip(Tip),
    Spots(Analysis),
    /// One move of a review. They come last move first.
    Reviewed(ReviewedMove),
    Stats(Result<Stats, String>),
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

impl Job {
    pub(super) fn new(task: Task, think_time: Duration) -> (Self, Ticket) {
        let stop = Arc::default();
        let limits = Limits::new(think_time).with_stop(Arc::clone(&stop));
        (Self { task, limits }, Ticket { _stop: Arc::new(StopOnDrop(stop)) })
    }

    /// Gives each answer to `reply`. `stats` reads the record.
    pub fn run(
        self,
        stats: impl FnOnce(&Limits) -> Result<Stats, String>,
        mut reply: impl FnMut(Reply),
    ) {
        let limits = &self.limits;
        let mut reply = |answer| reply(Reply { answer, limits: limits.clone() });
        match self.task {
            Task::Move(turn) => reply(Answer::Move(turn.take(limits.clone()))),
            Task::Tip(game) => {
                coach::tip(&game, limits).map(Answer::Tip).into_iter().for_each(reply);
            }
            Task::Spots(game) => reply(Answer::Spots(coach::analyze(&game, limits))),
            Task::Review(game) => {
                coach::review(&game, limits, |done| reply(Answer::Reviewed(done.clone())));
            }
            Task::Stats => reply(Answer::Stats(stats(limits))),
        }
    }
}
