//! The Result screen.

use std::time::Duration;

use tictactoe::Outcome;
use tictactoe::ai::Difficulty;
use tictactoe::coach::ReviewedMove;

use crate::learn::{self, Lesson, Topic};
use crate::play::{self, Refusal, Session};
use crate::record::Recording;

use super::{Answer, Intent, Learning, Playing, Reviewing, Screen, Shared, Task, Ticket};
use crate::keymap::{self, Binding, Command};

const ENTER_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Finished {
    pub session: Session,
    pub outcome: Outcome,
    /// The last moves of the game, as far back as the coach has come. It starts when the game ends.
    pub reviewed: Vec<ReviewedMove>,
    /// When the game ended, if the player saw that happen.
    pub ended_at: Option<Duration>,
    pub recording: Recording,
    /// Why the last key did nothing.
    pub refusal: Option<Refusal>,
    _review: Ticket,
}

impl Finished {
    pub(super) fn open(
        session: Session,
        outcome: Outcome,
        ended_at: Option<Duration>,
        shared: &mut Shared,
    ) -> Screen {
        let recording = if session.is_kept() { Recording::Pending } else { Recording::NotNeeded };
        Screen::Result(Self { ended_at, recording, ..Self::new(session, outcome, shared) })
    }

    pub(super) fn new(session: Session, outcome: Outcome, shared: &mut Shared) -> Self {
        Self {
            _review: shared.start(Task::Review(session.game.clone())),
            session,
            outcome,
            reviewed: Vec::new(),
            ended_at: None,
            recording: Recording::NotNeeded,
            refusal: None,
        }
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let can_undo = self.session.allows_take_backs(shared.settings());
        let again = match (shared.size.width < 40, self.session.score.is_mid_match()) {
            _ if !shared.is_link_sound() => shared.link_mend().unwrap_or_default(),
            (true, _) => "again",
            (false, true) => "next game",
            (false, false) => "play again",
        };
        vec![
            keymap::SUBMIT.says(again, 0),
            keymap::RESTART.shown_if(false),
            keymap::HELP.shown_if(false),
            keymap::REVIEW.shown_if(self.has_moves()),
            keymap::LESSON.shown_if(self.lesson().is_some()),
            keymap::NEXT.shown_if(play::board_after_mastery(&self.session).is_some()),
            keymap::UNDO.shown_if(can_undo),
            keymap::BACK,
        ]
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        self.refusal = None;
        // An Enter that comes sooner was meant to place a mark.
        let is_settled = self.ended_at.is_none_or(|ended_at| shared.now >= ended_at + ENTER_DELAY);
        let command =
            if command == Command::Confirm && is_settled { Command::Restart } else { command };
        match command {
            Command::Restart if shared.link_mend().is_some() => {
                return shared.mend_link().unwrap_or(Screen::Result(self));
            }
            Command::Restart => shared.outbox.wait_for(Intent::NewGame(None)),
            Command::Review if self.has_moves() => return Reviewing::open(self, None, shared),
            Command::Undo => match self.session.take_back(shared.settings()) {
                Ok(()) => return Playing::open(self.session, shared),
                Err(why) => self.refusal = Some(why),
            },
            Command::Learn => {
                if let Some(lesson) = self.lesson() {
                    return Learning::open_from(Some(self), Topic::Lesson(lesson), shared);
                }
            }
            Command::Next => {
                if let Some(variant) = play::board_after_mastery(&self.session) {
                    shared.config.settings.set_variant(variant);
                    shared.config.settings.difficulty = Difficulty::MEDIUM;
                    shared.outbox.wait_for(Intent::NewGame(None));
                }
            }
            Command::Back => {
                shared.new_games.leave(self.session);
                return Screen::default();
            }
            _ => {}
        }
        Screen::Result(self)
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        if let Answer::Reviewed(earlier) = answer {
            self.reviewed.insert(0, *earlier);
        }
    }

    /// How many moves the coach has yet to review.
    pub fn unreviewed(&self) -> usize {
        self.session.game.moves().len() - self.reviewed.len()
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        learn::lesson_for_loss(&self.session, &self.reviewed)
    }

    fn has_moves(&self) -> bool {
        !self.session.game.moves().is_empty()
    }
}
