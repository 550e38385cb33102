//! The coach's jobs and their results on the Game screen: tips, a verdict on each empty cell, and
//! feedback on a move.

use std::sync::{Arc, Mutex, PoisonError};

use tictactoe::Limits;
use tictactoe::coach::{Analysis, Coach, ReviewedMove, Tip};
use tictactoe::variant::Game;

use crate::context::Context;
use crate::jobs::{JobHandle, JobState, Reply};
use crate::round::RoundKind;
use crate::words::glossary;

/// The coach's pending and finished answers during a game: the tip, the evaluation of each spot and
/// the feedback on a move.
#[derive(Clone, Default)]
pub struct Coaching {
    pub tip: JobState<Tip>,
    pub spots: JobState<Analysis>,
    /// The coach's judgement of the player's last move. Used only in practice games.
    pub feedback: JobState<ReviewedMove>,
    /// The number of moves played when a tip first mentioned an "open three", or `None` if none
    /// has. Only that tip explains what the term means.
    pub term_defined_at: Option<usize>,
    /// The coach that computes tips and evaluations, shared by this game's background jobs, which
    /// lock it in turn.
    coach: Arc<Mutex<Coach>>,
}

type Query<T> = fn(&mut Coach, &Game, &Limits) -> Option<T>;

const SPOTS: Query<Analysis> = |coach, game, limits| Some(coach.analyze(game, limits));

impl Coaching {
    pub(super) fn ask_for_tip(&mut self, context: Context) {
        if !self.tip.is_wanted() {
            self.tip = self.ask(Coach::tip, context);
        }
    }

    pub(super) fn toggle_spots(&mut self, context: Context) {
        self.spots =
            if self.spots.is_wanted() { JobState::NotRequested } else { self.ask(SPOTS, context) };
    }

    pub(super) fn after_own_move(&mut self, context: Context) {
        self.tip = JobState::NotRequested;
        if context.round().kind == RoundKind::Practice {
            self.feedback = self.start(Coach::judge_last_move, context).into();
        }
    }

    /// Updates the coach's advice after the position has changed: restarts the analysis of every
    /// empty cell if that is on, restarts a pending tip, and clears a finished one.
    pub(super) fn refresh(&mut self, context: Context) {
        if self.spots.is_wanted() {
            self.spots = self.ask(SPOTS, context);
        }
        self.tip = match self.tip {
            JobState::Waiting(_) => self.ask(Coach::tip, context),
            JobState::NotRequested | JobState::Ready(_) => JobState::NotRequested,
        };
    }

    pub(super) fn receive(&mut self, reply: &Reply, context: Context) {
        self.tip.receive(reply);
        self.spots.receive(reply);
        self.feedback.receive(reply);
        let game = &context.round().game;
        if let JobState::Ready(tip) = &self.tip
            && glossary::is_in_tip(tip)
        {
            self.term_defined_at.get_or_insert(game.moves().len());
        }
    }

    /// Starts the coach's `query` on the current position as a background job, and returns its
    /// pending state. If a local player is waiting for the opponent to move, no job starts yet.
    fn ask<T: Send + Sync + 'static>(&self, query: Query<T>, context: Context) -> JobState<T> {
        let can_start = context.round().is_local_turn() || context.round().seats.is_watched();
        JobState::Waiting(can_start.then(|| self.start(query, context)))
    }

    fn start<T: Send + Sync + 'static>(&self, query: Query<T>, context: Context) -> JobHandle<T> {
        let coach = Arc::clone(&self.coach);
        let game = context.round().game.clone();
        context.spawn_within(context.move_time(), move |limits, reply| {
            let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(answer) = query(&mut coach, &game, limits) {
                reply(answer);
            }
        })
    }
}
