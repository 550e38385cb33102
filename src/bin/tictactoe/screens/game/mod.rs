//! The Game screen. The game itself is the session's.

mod coaching;
mod view;

use std::time::Duration;

use coaching::Coaching;
use ratatui::layout::Position;
use tictactoe::Cell;

use super::{Component, Go, Subject};
use crate::net::Presence;
use crate::round::RoundKind;
use crate::session::{Command, ComputerError, Event};
use crate::shared::{Asked, Lane, MARK_TIME, Playback, Reply, Shared, Task};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Cursor, GameLayout, keymap};
use crate::words::playback::{self, Frame};

/// What the player must confirm, since a game would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Restart,
    Leave,
    Quit,
}

#[derive(Clone)]
pub struct GameScreen {
    pub cursor: Cursor,
    pub coaching: Coaching,
    /// The computer's move, until its time comes, or else why the game has stopped.
    pub computer_move: Asked<Result<Cell, ComputerError>>,
    pub question: Option<Question>,
    /// Why the last key did nothing.
    pub refusal: Option<String>,
    playback: Playback,
    /// When the last mark was placed, if the player saw that happen.
    placed_at: Option<Duration>,
    move_from: Duration,
}

impl GameScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            cursor: Cursor::new(&shared.round().game),
            coaching: Coaching::default(),
            computer_move: Asked::No,
            question: None,
            refusal: None,
            playback: Playback::default(),
            placed_at: None,
            move_from: shared.now,
        }
    }

    /// Drops the work for the position that was.
    fn refresh(&mut self, shared: &mut Shared) {
        self.computer_move = Asked::No;
        self.cursor.follow(&shared.round().game);
        self.coaching.refresh(shared);
    }

    fn consult_coach(&mut self, intent: Intent, shared: &mut Shared) {
        if let Some(frames) = self.tip_frames(shared).filter(|_| intent == Intent::Tip) {
            self.playback = Playback::new(frames, shared);
        } else if let Err(refusal) = shared.attempt(Command::ConsultCoach) {
            self.refusal = Some(refusal);
        } else if intent == Intent::Tip {
            self.coaching.ask_for_tip(shared);
        } else {
            self.coaching.toggle_spots(shared);
        }
    }

    fn steer(&mut self, intent: Intent, shared: &mut Shared) {
        let game = &shared.round().game;
        match self.cursor.handle(intent, game, shared.settings().keypad) {
            Ok(Some(cell)) if shared.session.is_turn_here() && is_visible(shared) => {
                self.cursor.rest_on(cell, game);
                self.refusal = shared.attempt(Command::Place(cell)).err();
            }
            Ok(_) => {}
            Err(why) => self.refusal = Some(why),
        }
    }

    /// The tip on the screen, played out, if it has more to show than its one move.
    fn tip_frames(&self, shared: &Shared) -> Option<Vec<Frame>> {
        let Asked::Got(tip) = &self.coaching.tip else { return None };
        let frames = playback::of_tip(&shared.round().game, tip, shared.settings().keypad);
        (!frames.is_empty()).then_some(frames)
    }

    /// Whether the computer has failed, so that the game cannot go on.
    fn has_stopped(&self) -> bool {
        matches!(self.computer_move, Asked::Got(Err(_)))
    }

    /// When the computer's move is to show. It waits for a board that the player can see.
    fn move_due(&self, shared: &Shared) -> Option<Duration> {
        let is_ready = matches!(self.computer_move, Asked::Got(Ok(_)));
        let is_held = self.question.is_some() || self.playback.frame().is_some();
        (is_ready && !is_held && is_visible(shared)).then_some(self.move_from)
    }

    /// Practice and a game that has stopped are no loss.
    fn is_lost_by_leaving(&self, shared: &Shared) -> bool {
        let round = shared.round();
        match shared.session.friend() {
            Some(friend) => !matches!(friend.presence, Presence::Gone(_)),
            None if round.is_kept() => shared.saves.health.is_failing,
            None => round.begun && round.kind != RoundKind::Practice && !self.has_stopped(),
        }
    }

    fn go_or_ask(&mut self, question: Question, shared: &mut Shared) -> Go {
        let round = shared.round();
        let would_be_lost = match question {
            Question::Restart => round.begun && !round.game.moves().is_empty(),
            Question::Leave | Question::Quit => self.is_lost_by_leaving(shared),
        };
        self.question = would_be_lost.then_some(question);
        if would_be_lost { Go::Stay } else { go(question, shared) }
    }
}

fn go(question: Question, shared: &mut Shared) -> Go {
    let go = match question {
        Question::Restart => return Go::Restart,
        Question::Leave => Go::Menu,
        Question::Quit => Go::Quit,
    };
    shared.perform(Command::Pause);
    go
}

fn is_visible(shared: &Shared) -> bool {
    GameLayout::new(shared.size, shared.round().game.variant()).is_ok()
}

impl Component for GameScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.question.is_some() {
            return vec![keymap::YES, keymap::NO, keymap::QUIT];
        }
        if self.has_stopped() {
            return vec![keymap::RESTART, keymap::HELP, keymap::BACK, keymap::QUIT, keymap::OTHER];
        }
        let seated = !shared.round().seats.is_watched()
            && is_visible(shared)
            && shared.session.is_link_sound();
        let mut bindings = self.cursor.bindings(&shared.round().game, shared.size.width);
        if self.cursor.typed.is_some() {
            bindings.extend([keymap::QUIT, keymap::OTHER]);
            return bindings;
        }
        let is_local = shared.round().check_is_local().is_ok();
        let can_undo = seated && shared.round().allows_take_backs(shared.settings());
        // With take-backs on, 80 columns are one entry short, and the arrows need no telling.
        if can_undo {
            bindings[0].rank = 8;
        }
        bindings = bindings.into_iter().map(|binding| binding.shown_if(seated)).collect();
        bindings.extend([
            if self.tip_frames(shared).is_some() {
                keymap::TIP.says("show me", 1)
            } else {
                keymap::TIP.shown_if(is_local)
            },
            keymap::SPOTS.shown_if(is_local),
            keymap::UNDO.shown_if(can_undo),
            match shared.reconnect_label() {
                Some(word) => keymap::RESTART.says(word, 1),
                None => keymap::RESTART.shown_if(is_local),
            },
            keymap::HELP,
            keymap::BACK,
            keymap::QUIT,
            keymap::OTHER,
        ]);
        bindings
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        match (self.question.take(), intent) {
            (_, Intent::Quit) => return self.go_or_ask(Question::Quit, shared),
            (Some(question), Intent::Yes) => return go(question, shared),
            (Some(_), _) => return Go::Stay,
            (None, Intent::Point(_)) => {}
            (None, _) => self.refusal = None,
        }
        match intent {
            Intent::Tip | Intent::Spots => self.consult_coach(intent, shared),
            Intent::Undo => self.refusal = shared.attempt(Command::Undo).err(),
            Intent::Help => return Go::Help(Subject::Board(shared.round().game.variant())),
            Intent::Restart if shared.reconnect_label().is_some() => return Go::Reconnect,
            Intent::Restart => match shared.round().check_is_local() {
                Ok(()) => return self.go_or_ask(Question::Restart, shared),
                Err(why) => self.refusal = Some(shared.narrator(&shared.round().game).refusal(why)),
            },
            Intent::Back if self.cursor.typed.is_none() => {
                return self.go_or_ask(Question::Leave, shared);
            }
            _ => self.steer(intent, shared),
        }
        Go::Stay
    }

    fn guards_quit(&self, _: &Shared) -> bool {
        true
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let layout = GameLayout::new(shared.size, shared.round().game.variant()).ok()?;
        layout.board.cell_at(at).filter(|_| self.question.is_none()).map(Intent::Point)
    }

    fn scrolled(&self, _: Direction) -> Option<Intent> {
        None
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        self.computer_move.take_in(reply);
        self.coaching.take_in(reply, shared);
        Go::Stay
    }

    fn on_event(&mut self, event: &Event, shared: &mut Shared) {
        match event {
            Event::Moved { mark, .. } => {
                if shared.round().seats.is_here(*mark) {
                    self.coaching.after_own_move(shared);
                }
                self.placed_at = Some(shared.now);
                self.refresh(shared);
            }
            Event::TakenBack { .. } => {
                self.coaching.feedback = Asked::No;
                self.placed_at = None;
                self.refresh(shared);
            }
            Event::Think(turn) => {
                let turn = turn.clone();
                let think =
                    move |task: &Task<_>| task.reply(turn.clone().take(task.limits.clone()));
                self.computer_move =
                    shared.start_within(shared.move_time(), Lane::Computer, think).into();
                self.move_from = shared.now + shared.settings().move_delay.duration();
            }
            _ => {}
        }
    }

    fn on_tick(&mut self, shared: &mut Shared) -> Go {
        if let Asked::Got(Ok(cell)) = self.computer_move
            && self.move_due(shared).is_some_and(|due| due <= shared.now)
        {
            shared.perform(Command::ComputerMove(cell));
        }
        Go::Stay
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        shared.next_frame(self.placed_at, MARK_TIME).into_iter().chain(self.move_due(shared)).min()
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
