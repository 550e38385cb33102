//! The Game screen.

use std::time::Duration;

use tictactoe::Cell;

use super::{
    Answer, Asked, Coaching, Cursor, Effect, Finished, Instructions, Intent, Playback, Screen,
    Shared, Task,
};
use crate::keymap::{
    Binding, Command, {self},
};
use crate::layout::GameLayout;
use crate::net::Presence;
use crate::record::SaveRequest;
use crate::round::{Round, RoundKind};
use crate::session::Computers;
use crate::words::playback;

/// What the player must confirm, since a game would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Restart,
    Leave,
    Quit,
}

#[derive(Clone)]
pub struct Playing {
    pub round: Round,
    pub cursor: Cursor,
    pub coaching: Coaching,
    /// The computer's move, until its time comes, or else why the game has stopped.
    pub reply: Asked<Result<Cell, String>>,
    pub playback: Playback,
    pub question: Option<Question>,
    /// Why the last key did nothing.
    pub refusal: Option<String>,
    /// When the last mark was placed, if the player saw that happen.
    pub placed_at: Option<Duration>,
    computers: Computers,
    reply_from: Duration,
}

impl Playing {
    /// The Game screen, or Result if the game is already over.
    pub(super) fn open(round: Round, shared: &mut Shared) -> Screen {
        if let Some(outcome) = round.game.outcome() {
            return Finished::open(round, outcome, None, shared);
        }
        let playing = Self {
            computers: Computers::new(&round, shared.settings()),
            cursor: Cursor::new(&round.game),
            round,
            coaching: Coaching::default(),
            reply: Asked::No,
            playback: Playback::default(),
            question: None,
            refusal: None,
            placed_at: None,
            reply_from: shared.now,
        };
        Screen::Game(Box::new(playing).refreshed(shared))
    }

    /// Drops the work for the position that was, and starts what this one needs.
    fn refreshed(mut self: Box<Self>, shared: &mut Shared) -> Box<Self> {
        self.reply_from = shared.now + shared.settings().move_delay.duration();
        self.reply = self.computers.turn(&self.round).map_or(Asked::No, |turn| Asked::Waiting {
            _job: Some(shared.start_for(&self.round, Task::Move(turn))),
        });
        self.cursor.follow(&self.round.game);
        self.coaching.refresh(&self.round, shared);
        self
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.question.is_some() {
            return vec![keymap::YES, keymap::NO];
        }
        if self.has_stopped() {
            return vec![keymap::RESTART, keymap::HELP, keymap::BACK];
        }
        let seated =
            !self.round.seats.is_watched() && self.is_visible(shared) && shared.is_link_sound();
        let mut bindings = self.cursor.bindings(&self.round.game, shared.size.width);
        if self.cursor.typed.is_some() {
            return bindings;
        }
        let is_local = self.round.check_is_local().is_ok();
        let can_undo = seated && self.round.allows_take_backs(shared.settings());
        // With take-backs on, 80 columns are one entry short, and the arrows need no telling.
        if can_undo {
            bindings[0].rank = 8;
        }
        bindings = bindings.into_iter().map(|binding| binding.shown_if(seated)).collect();
        bindings.extend([
            if self.tip_line().is_some() {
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
        ]);
        bindings
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        if let Some(question) = self.question.take() {
            return match command {
                Command::Yes => self.go(question, shared),
                Command::Quit => self.go_or_ask(Question::Quit, shared),
                _ => Screen::Game(self),
            };
        }
        if !matches!(command, Command::Point(_)) {
            self.refusal = None;
        }
        if command == Command::Tip
            && let Some(line) = self.tip_line()
        {
            self.playback = Playback::new(
                playback::frames(&self.round.game, &line, shared.settings().keypad),
                shared,
            );
            return Screen::Game(self);
        }
        match command {
            Command::Tip | Command::Spots => match self.round.consult_coach() {
                Ok(()) => {
                    shared.keep(&self.round);
                    if command == Command::Tip {
                        self.coaching.ask_for_tip(&self.round, shared);
                    } else {
                        self.coaching.toggle_spots(&self.round, shared);
                    }
                }
                Err(why) => self.refusal = Some(why.to_string()),
            },
            Command::Undo => match self.round.take_back(shared.settings()) {
                Ok(()) => {
                    shared.keep(&self.round);
                    self.placed_at = None;
                    self.coaching.feedback = Asked::No;
                    self = self.refreshed(shared);
                }
                Err(why) => self.refusal = Some(why.to_string()),
            },
            Command::Help => return Instructions::over(Screen::Game(self)),
            Command::Restart if shared.reconnect_label().is_some() => {
                return shared.reconnect().unwrap_or(Screen::Game(self));
            }
            Command::Restart => match self.round.check_is_local() {
                Ok(()) => return self.go_or_ask(Question::Restart, shared),
                Err(why) => self.refusal = Some(why.to_string()),
            },
            Command::Back if self.cursor.typed.is_none() => {
                return self.go_or_ask(Question::Leave, shared);
            }
            Command::Quit => return self.go_or_ask(Question::Quit, shared),
            _ => match self.cursor.handle(command, &self.round.game, shared.settings().keypad) {
                Ok(Some(cell))
                    if self.round.is_turn_here()
                        && self.is_visible(shared)
                        && shared.is_link_sound() =>
                {
                    self.cursor.rest_on(cell, &self.round.game);
                    return self.play(cell, shared);
                }
                Ok(_) => {}
                Err(why) => self.refusal = Some(why),
            },
        }
        Screen::Game(self)
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Move(cell) => self.reply = Asked::Got(cell),
            other => self.coaching.on_answer(other),
        }
    }

    /// When the computer's move is to show. It waits for a board that the player can see.
    pub(super) fn reply_due(&self, shared: &Shared) -> Option<Duration> {
        let is_ready = matches!(self.reply, Asked::Got(Ok(_)));
        let is_held = self.question.is_some() || self.playback.frame().is_some();
        (is_ready && !is_held && self.is_visible(shared)).then_some(self.reply_from)
    }

    pub(super) fn play_due_move(self: Box<Self>, shared: &mut Shared) -> Screen {
        match self.reply {
            Asked::Got(Ok(cell)) if self.reply_due(shared).is_some_and(|due| due <= shared.now) => {
                self.play(cell, shared)
            }
            _ => Screen::Game(self),
        }
    }

    /// Gives the game up for a new one. A match keeps its score.
    pub(super) fn discard(self, shared: &mut Shared) -> Round {
        if self.round.is_kept() {
            let afresh =
                Round { game: self.round.game.rewound(0), assisted: false, ..self.round.clone() };
            shared.save(if afresh.score.is_mid_match() {
                SaveRequest::Save(afresh)
            } else {
                SaveRequest::Forget(self.round.clone())
            });
        }
        self.round
    }

    /// The forced line of the tip on the screen, if it has more to show than its one move.
    fn tip_line(&self) -> Option<Vec<Cell>> {
        let Asked::Got(tip) = &self.coaching.tip else { return None };
        let line = playback::forced_line(tip);
        (line.len() > 1).then_some(line)
    }

    /// Whether an outside engine has failed, so that the game cannot go on.
    pub fn has_stopped(&self) -> bool {
        matches!(self.reply, Asked::Got(Err(_)))
    }

    fn is_visible(&self, shared: &Shared) -> bool {
        GameLayout::new(shared.size, self.round.game.variant()).is_ok()
    }

    pub(super) fn play(mut self: Box<Self>, cell: Cell, shared: &mut Shared) -> Screen {
        let by_hand = self.round.is_turn_here();
        if let Err(error) = self.round.play(cell) {
            self.refusal = Some(shared.narrator(&self.round.game).refusal(error, cell));
            return Screen::Game(self);
        }
        if let Some(remote) = &mut shared.remote {
            remote.after_move(&self.round);
        }
        shared.keep(&self.round);
        if let Some(outcome) = self.round.game.outcome() {
            return Finished::open(self.round, outcome, Some(shared.now), shared);
        }
        if by_hand {
            self.coaching.tip = Asked::No;
            if self.round.kind == RoundKind::Practice {
                self.coaching.ask_for_feedback(&self.round.game, shared);
            }
        }
        self.placed_at = Some(shared.now);
        Screen::Game(self.refreshed(shared))
    }

    /// Practice and a game that has stopped are no loss.
    fn is_lost_by_leaving(&self, shared: &Shared) -> bool {
        let round = &self.round;
        match &shared.remote {
            Some(remote) => !matches!(remote.presence, Presence::Gone(_)),
            None if round.is_kept() => shared.saves.health.is_failing,
            None => round.begun && round.kind != RoundKind::Practice && !self.has_stopped(),
        }
    }

    fn go_or_ask(mut self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        let would_be_lost = match question {
            Question::Restart => self.round.begun && !self.round.game.moves().is_empty(),
            Question::Leave | Question::Quit => self.is_lost_by_leaving(shared),
        };
        self.question = would_be_lost.then_some(question);
        if would_be_lost { Screen::Game(self) } else { self.go(question, shared) }
    }

    fn go(self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        // Another window may have discarded it.
        if question != Question::Restart {
            shared.keep(&self.round);
        }
        match question {
            Question::Restart => shared.outbox.wait_for(Intent::NewGame(None)),
            Question::Quit => shared.outbox.push(Effect::Quit),
            Question::Leave => {
                shared.new_games.leave(self.round);
                return Screen::default();
            }
        }
        Screen::Game(self)
    }
}
