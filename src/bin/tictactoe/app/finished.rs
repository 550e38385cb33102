//! The Result screen.

use std::time::Duration;

use tictactoe::Outcome;
use tictactoe::ai::Difficulty;

use super::{
    Answer, Effect, Intent, Learning, Playing, Question, Reviewing, Screen, Shared, Task, Ticket,
};
use crate::keymap::{
    Binding, Command, {self},
};
use crate::record::Recording;
use crate::round::{Refusal, Review, Round, board_after_mastery};
use crate::session::learn::{
    Lesson, Topic, {self},
};

const ENTER_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Finished {
    pub round: Round,
    pub outcome: Outcome,
    /// It starts when the game ends.
    pub review: Box<Review>,
    /// When the game ended, if the player saw that happen.
    pub ended_at: Option<Duration>,
    pub recording: Recording,
    /// Why the last key did nothing.
    pub refusal: Option<Refusal>,
    /// Whether to leave, though a friend may not have seen the last move.
    pub question: Option<Question>,
    _job: Ticket,
}

impl Finished {
    pub(super) fn open(
        round: Round,
        outcome: Outcome,
        ended_at: Option<Duration>,
        shared: &mut Shared,
    ) -> Screen {
        let recording = if round.is_kept() { Recording::Pending } else { Recording::NotNeeded };
        Screen::Result(Box::new(Self {
            _job: shared.start(Task::Review(round.game.clone())),
            review: Box::new(Review::new(&round)),
            round,
            outcome,
            ended_at,
            recording,
            refusal: None,
            question: None,
        }))
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.question.is_some() {
            return vec![keymap::YES, keymap::NO];
        }
        let can_undo = self.round.allows_take_backs(shared.settings());
        let again = match (shared.size.width < 40, self.round.score.is_mid_match()) {
            _ if !shared.is_link_sound() => shared.reconnect_label().unwrap_or_default(),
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
            keymap::NEXT.shown_if(board_after_mastery(&self.round).is_some()),
            keymap::COPY,
            keymap::UNDO.shown_if(can_undo),
            keymap::BACK,
        ]
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        self.refusal = None;
        if let Some(question) = self.question.take() {
            return if command == Command::Yes {
                self.leave(question, shared)
            } else {
                Screen::Result(self)
            };
        }
        // An Enter that comes sooner was meant to place a mark.
        let is_settled = self.ended_at.is_none_or(|ended_at| shared.now >= ended_at + ENTER_DELAY);
        let command =
            if command == Command::Confirm && is_settled { Command::Restart } else { command };
        match command {
            Command::Restart if shared.reconnect_label().is_some() => {
                return shared.reconnect().unwrap_or(Screen::Result(self));
            }
            Command::Restart => shared.outbox.wait_for(Intent::NewGame(None)),
            Command::Review if self.has_moves() => return Reviewing::from_result(self, shared),
            Command::Copy => shared.copy(&self.round.game),
            Command::Undo => match self.round.take_back(shared.settings()) {
                Ok(()) => return Playing::open(self.round, shared),
                Err(why) => self.refusal = Some(why),
            },
            Command::Learn => {
                if let Some(lesson) = self.lesson() {
                    return Learning::open_from(Some(self), Topic::Lesson(lesson), shared);
                }
            }
            Command::Next => {
                if let Some(variant) = board_after_mastery(&self.round) {
                    shared.config.settings.set_variant(variant);
                    shared.config.settings.difficulty = Difficulty::MEDIUM;
                    shared.outbox.wait_for(Intent::NewGame(None));
                }
            }
            Command::Back => return self.leave_or_ask(Question::Leave, shared),
            Command::Quit => return self.leave_or_ask(Question::Quit, shared),
            _ => {}
        }
        Screen::Result(self)
    }

    fn leave_or_ask(mut self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        self.question = Some(question);
        self.leave_if_seen(shared)
    }

    /// Nothing needs asking once the friend has the last move.
    pub(super) fn leave_if_seen(self: Box<Self>, shared: &mut Shared) -> Screen {
        match self.question {
            Some(question) if !shared.is_end_unseen(&self.round) => self.leave(question, shared),
            _ => Screen::Result(self),
        }
    }

    fn leave(mut self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        if question == Question::Quit {
            self.question = None;
            shared.outbox.push(Effect::Quit);
            return Screen::Result(self);
        }
        shared.new_games.leave(self.round);
        Screen::default()
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        if let Answer::Reviewed(_, earlier) = answer {
            self.review.add_earlier(*earlier);
        }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        learn::lesson_for_loss(&self.round, &self.review.moves)
    }

    fn has_moves(&self) -> bool {
        !self.round.game.moves().is_empty()
    }
}
