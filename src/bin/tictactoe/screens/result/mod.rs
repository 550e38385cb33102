//! The Result screen: the finished board, with the result just below it.

mod view;

use std::time::Duration;

use tictactoe::Outcome;

use tictactoe::coach::ReviewedMove;

use super::{Component, Go, Subject};
use crate::round::Review;
use crate::session::learn::Lesson;
use crate::session::{Command, NextStep, learn};
use crate::shared::{Reply, STRIKE_TIME, Shared, Ticket};
use crate::widgets::keymap;
use crate::widgets::keymap::{Binding, Intent};

const ENTER_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct ResultScreen {
    outcome: Outcome,
    /// It starts when the game ends.
    pub review: Review,
    reviewing: Ticket<ReviewedMove>,
    /// The one that would have saved a lost game.
    lesson: Option<&'static Lesson>,
    /// When the game ended, if the player saw that happen.
    ended_at: Option<Duration>,
    /// Why the last key did nothing.
    refusal: Option<String>,
    /// Where the player wants to go, though a friend may not have seen the last move.
    leaving: Option<Go>,
}

impl ResultScreen {
    pub fn new(outcome: Outcome, ended_at: Option<Duration>, shared: &mut Shared) -> Self {
        Self {
            outcome,
            review: Review::new(shared.round()),
            reviewing: shared.start_review(shared.round().game.clone()),
            lesson: learn::lesson_for_loss(shared.round()),
            ended_at,
            refusal: None,
            leaving: None,
        }
    }

    fn go_or_ask(&mut self, go: Go, shared: &mut Shared) -> Go {
        self.leaving = Some(go);
        self.on_tick(shared)
    }
}

fn has_moves(shared: &Shared) -> bool {
    !shared.round().game.moves().is_empty()
}

impl Component for ResultScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.leaving.is_some() {
            return vec![keymap::YES, keymap::NO, keymap::QUIT];
        }
        let can_undo = shared.round().allows_take_backs(shared.settings());
        let step = shared.session.step_after_game(&shared.progress);
        let again = match (shared.size.width < 40, shared.round().score.is_mid_match()) {
            _ if !shared.session.is_link_sound() => shared.reconnect_label().unwrap_or_default(),
            (true, _) => "again",
            (false, true) => "next game",
            (false, false) if shared.round().score.is_decided() => "new match",
            (false, false) => "play again",
        };
        vec![
            keymap::SUBMIT.says(again, 0),
            keymap::RESTART.shown_if(false),
            keymap::HELP.shown_if(false),
            keymap::REVIEW.shown_if(has_moves(shared)),
            keymap::LESSON
                .shown_if(self.lesson.is_some() && step != self.lesson.map(NextStep::Lesson)),
            keymap::NEXT.shown_if(step.is_some()),
            keymap::COPY,
            keymap::UNDO.shown_if(can_undo),
            keymap::BACK,
            keymap::QUIT,
        ]
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        self.refusal = None;
        if let Some(go) = self.leaving.take().filter(|_| intent != Intent::Quit) {
            return if intent == Intent::Yes { go } else { Go::Stay };
        }
        // An Enter that comes sooner was meant to place a mark.
        let is_settled = self.ended_at.is_none_or(|ended_at| shared.now >= ended_at + ENTER_DELAY);
        match intent {
            Intent::Confirm if !is_settled => {}
            Intent::Confirm | Intent::Restart if shared.reconnect_label().is_some() => {
                return Go::Reconnect;
            }
            Intent::Confirm | Intent::Restart => return Go::NewGame(Vec::new()),
            Intent::Review if has_moves(shared) => {
                return Go::ReviewResult(self.review.clone().into(), self.reviewing.clone());
            }
            Intent::Copy => shared.copy(&shared.round().game.clone()),
            Intent::Undo => self.refusal = shared.attempt(Command::Undo).err(),
            Intent::Learn => return self.lesson.map_or(Go::Stay, Go::Lesson),
            // Where the game calls for nothing, it is the step that the menu shows.
            Intent::Next
                if shared.session.friend().is_none() && !shared.round().score.is_mid_match() =>
            {
                return shared.next_step().map_or(Go::Stay, Go::Next);
            }
            Intent::Help => return Go::Help(Subject::Board(shared.round().game.variant())),
            Intent::Back => return self.go_or_ask(Go::Menu, shared),
            Intent::Quit => return self.go_or_ask(Go::Quit, shared),
            _ => {}
        }
        Go::Stay
    }

    fn guards_quit(&self, shared: &Shared) -> bool {
        shared.session.is_end_unseen()
    }

    fn shows_settings(&self) -> bool {
        true
    }

    fn on_paste(&mut self, text: &str, _: &mut Shared) -> Go {
        Go::Open(Some(text.into()))
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Shared) -> Go {
        if let Some(played) = self.reviewing.claim(reply) {
            self.review.add_earlier(played);
        }
        Go::Stay
    }

    /// Nothing needs asking once the friend has the last move.
    fn on_tick(&mut self, shared: &mut Shared) -> Go {
        self.leaving.take_if(|_| !shared.session.is_end_unseen()).unwrap_or(Go::Stay)
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        shared.next_frame(self.ended_at, STRIKE_TIME)
    }
}
