//! What the coach has been asked in the game on screen, and what it has said.

use tictactoe::coach::{Analysis, ReviewedMove, Tip};
use tictactoe::variant::Game;

use super::{Answer, Asked, Shared, SharedCoach, Task};
use crate::round::Round;

#[derive(Clone, Default)]
pub struct Coaching {
    pub tip: Asked<Tip>,
    pub spots: Asked<Analysis>,
    /// On the player's last move, in practice.
    pub feedback: Asked<Box<ReviewedMove>>,
    coach: SharedCoach,
}

impl Coaching {
    pub(super) fn ask_for_tip(&mut self, round: &Round, shared: &mut Shared) {
        if !self.tip.is_wanted() {
            self.tip = self.ask(Task::Tip, round, shared);
        }
    }

    pub(super) fn toggle_spots(&mut self, round: &Round, shared: &mut Shared) {
        self.spots =
            if self.spots.is_wanted() { Asked::No } else { self.ask(Task::Spots, round, shared) };
    }

    pub(super) fn ask_for_feedback(&mut self, game: &Game, shared: &mut Shared) {
        self.feedback = Asked::start(Task::Judge(self.coach.clone(), game.clone()), shared);
    }

    /// Asks again, for a new position, whatever is still wanted.
    pub(super) fn refresh(&mut self, round: &Round, shared: &mut Shared) {
        if self.spots.is_wanted() {
            self.spots = self.ask(Task::Spots, round, shared);
        }
        self.tip = match self.tip {
            Asked::Waiting { .. } => self.ask(Task::Tip, round, shared),
            Asked::No | Asked::Got(_) => Asked::No,
        };
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Tip(tip) => self.tip = Asked::Got(tip),
            Answer::Spots(spots) => self.spots = Asked::Got(spots),
            Answer::Reviewed(_, judged) => self.feedback = Asked::Got(judged),
            _ => {}
        }
    }

    /// A question asked on the computer's turn waits for the player's.
    fn ask<T>(
        &self,
        task: fn(SharedCoach, Game) -> Task,
        round: &Round,
        shared: &mut Shared,
    ) -> Asked<T> {
        if round.is_turn_here() || round.seats.is_watched() {
            Asked::Waiting {
                _job: Some(shared.start_for(round, task(self.coach.clone(), round.game.clone()))),
            }
        } else {
            Asked::Waiting { _job: None }
        }
    }
}
