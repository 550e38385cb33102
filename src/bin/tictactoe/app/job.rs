//! The work that is done away from the drawing, and its answers.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tictactoe::coach::{self, Analysis, ReviewedMove, Tip};
use tictactoe::{Cell, Game, Limits};

use crate::play::Bot;
use crate::record::Stats;

/// Work for another thread.
#[derive(Clone, Debug)]
pub struct Job {
    pub ticket: u64,
    pub think_time: Duration,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub enum Task {
    /// With the seed for the move.
    Move(Game, Bot, u64),
    Tip(Game),
    Spots(Game),
    Review(Game),
    Stats,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Move(Cell),
    Tip(Tip),
    Spots(Analysis),
    /// One move of a review. They come last move first.
    Reviewed(ReviewedMove),
    Stats(Result<Stats, String>),
}

impl Job {
    /// Gives each answer to `reply`. Setting `stop` ends the work at once. `stats` reads the record.
    pub fn run(
        self,
        stop: Arc<AtomicBool>,
        stats: impl FnOnce() -> Result<Stats, String>,
        mut reply: impl FnMut(Answer),
    ) {
        let limits = Limits::new(self.think_time).with_stop(stop);
        let answer = match self.task {
            Task::Move(game, bot, seed) => bot.choose(&game, seed, limits).map(Answer::Move),
            Task::Tip(game) => coach::tip(&game, &limits).map(Answer::Tip),
            Task::Spots(game) => Some(Answer::Spots(coach::analyze(&game, &limits))),
            Task::Review(game) => {
                coach::review(&game, &limits, |done| reply(Answer::Reviewed(done.clone())));
                None
            }
            Task::Stats => Some(Answer::Stats(stats())),
        };
        answer.into_iter().for_each(reply);
    }
}
