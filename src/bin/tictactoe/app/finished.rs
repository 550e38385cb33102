//! The Result screen.

use std::time::Duration;

use tictactoe::Outcome;
use tictactoe::coach::ReviewedMove;

use crate::play::Session;

use super::bindings::{self, Binding, Command};
use super::{Answer, Effect, Intent, Playing, Reviewing, Screen, Shared, Task};

#[derive(Clone, Debug)]
pub struct Finished {
    pub session: Session,
    pub outcome: Outcome,
    /// The last moves of the game, as far back as the coach has come. It starts when the game ends.
    pub reviewed: Vec<ReviewedMove>,
    /// When the game ended, if the player saw that happen.
    pub ended_at: Option<Duration>,
    /// Wins in a row on this board and level, this game among them.
    pub run_of_wins: usize,
    /// Why the last key did nothing.
    pub refusal: Option<&'static str>,
}

impl Finished {
    pub(super) fn open(
        session: Session,
        outcome: Outcome,
        ended_at: Option<Duration>,
        shared: &mut Shared,
    ) -> Screen {
        Screen::Result(Self { ended_at, ..Self::new(session, outcome, shared) })
    }

    pub(super) fn new(session: Session, outcome: Outcome, shared: &mut Shared) -> Self {
        shared.cancel_jobs();
        shared.start(Task::Review(session.game.clone()));
        Self {
            session,
            outcome,
            reviewed: Vec::new(),
            ended_at: None,
            run_of_wins: 0,
            refusal: None,
        }
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let can_undo = shared.settings().takebacks && !self.session.seats.is_watched();
        let again = match (shared.size.width < 40, self.session.score.is_mid_match()) {
            (true, _) => "again",
            (false, true) => "next game",
            (false, false) => "play again",
        };
        vec![
            bindings::RESTART.says(again, 0),
            bindings::REVIEW.shown_if(self.has_moves()),
            bindings::UNDO.shown_if(can_undo),
            bindings::BACK,
        ]
    }

    pub(super) fn obey(mut self, command: Command, shared: &mut Shared) -> Screen {
        self.refusal = None;
        match command {
            Command::Restart => shared.ask_for(Effect::Reload(Intent::NewGame(None))),
            Command::Review if self.has_moves() => return Reviewing::open(self, None),
            Command::Undo => match self.session.take_back(shared.settings()) {
                Ok(()) => return Playing::open(self.session, shared),
                Err(why) => self.refusal = Some(why),
            },
            Command::Back => {
                shared.leave(self.session);
                return Screen::default();
            }
            _ => {}
        }
        Screen::Result(self)
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        if let Answer::Reviewed(earlier) = answer {
            self.reviewed.insert(0, earlier);
        }
    }

    /// How many moves the coach has yet to review.
    pub fn unreviewed(&self) -> usize {
        self.session.game.moves().len() - self.reviewed.len()
    }

    fn has_moves(&self) -> bool {
        !self.session.game.moves().is_empty()
    }
}
