//! The Game screen.

use std::mem;
use std::time::Duration;

use tictactoe::coach::{Analysis, Tip};
use tictactoe::{Cell, Game};

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::GameLayout;
use crate::play::{Computers, Session, words};
use crate::record::SaveRequest;

use super::{Answer, Effect, Finished, Instructions, Intent, Screen, Shared, Task, Ticket};

/// Something that is worked out on request.
#[derive(Clone)]
pub enum Asked<T> {
    No,
    /// With no ticket, the work has yet to start.
    Waiting {
        _job: Option<Ticket>,
    },
    Got(T),
}

/// What the player must confirm, since a game would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Restart,
    Leave,
    Quit,
}

#[derive(Clone)]
pub struct Playing {
    pub session: Session,
    pub cursor: Cell,
    pub tip: Asked<Tip>,
    pub spots: Asked<Analysis>,
    /// The computer's move, until its time comes, or else why the game has stopped.
    pub reply: Asked<Result<Cell, String>>,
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
    pub(super) fn open(session: Session, shared: &mut Shared) -> Screen {
        let rules = session.game.rules();
        match (session.game.outcome(), rules.cell(rules.rows() / 2, rules.cols() / 2)) {
            (None, Some(cursor)) => {
                let playing = Self {
                    computers: Computers::new(session.seats),
                    session,
                    cursor,
                    tip: Asked::No,
                    spots: Asked::No,
                    reply: Asked::No,
                    question: None,
                    refusal: None,
                    placed_at: None,
                    reply_from: shared.now,
                };
                Screen::Game(Box::new(playing).refreshed(shared))
            }
            (outcome, _) => outcome
                .map(|outcome| Finished::open(session, outcome, None, shared))
                .unwrap_or_default(),
        }
    }

    /// Drops the work for the position that was, and starts what this one needs.
    pub(super) fn refreshed(mut self: Box<Self>, shared: &mut Shared) -> Box<Self> {
        self.reply_from = shared.now + shared.settings().move_delay.duration();
        self.reply = match self.computers.turn(&self.session) {
            Some(turn) => Asked::Waiting { _job: Some(shared.start(Task::Move(turn))) },
            None => Asked::No,
        };
        if !matches!(self.spots, Asked::No) {
            self.spots = self.ask_coach(Task::Spots, shared);
        }
        self.tip = match self.tip {
            Asked::Waiting { .. } => self.ask_coach(Task::Tip, shared),
            Asked::No | Asked::Got(_) => Asked::No,
        };
        self
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.question.is_some() {
            return vec![keymap::YES, keymap::NO];
        }
        let seated = !self.session.seats.is_watched() && self.is_visible(shared);
        let numbered = self.session.game.rules().has_spot_numbers();
        let can_undo = seated && shared.settings().takebacks;
        let both = numbered && shared.size.width >= 60;
        vec![
            // With take-backs on, 80 columns are one entry short, and the arrows need no telling.
            keymap::MOVE.says("move", if can_undo { 8 } else { 4 }).shown_if(seated),
            if both { keymap::PLACE_OR_DIGITS } else { keymap::PLACE }
                .shown_if(seated && (both || !numbered)),
            keymap::DIGITS.shown_if(seated && numbered && !both),
            keymap::TIP,
            keymap::SPOTS,
            keymap::UNDO.shown_if(can_undo),
            keymap::RESTART,
            keymap::HELP,
            keymap::BACK,
        ]
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        if let Some(question) = self.question.take() {
            return match command {
                Command::Yes => self.go(question, shared),
                Command::Quit if question == Question::Quit => self.go(question, shared),
                Command::Quit => self.go_or_ask(Question::Quit, shared),
                _ => Screen::Game(self),
            };
        }
        if !matches!(command, Command::Point(_)) {
            self.refusal = None;
        }
        let rules = self.session.game.rules();
        match command {
            Command::Move(direction) => self.move_cursor(direction),
            Command::Point(cell) => self.cursor = cell,
            Command::Confirm => return self.place(None, shared),
            Command::Digit(digit) if rules.has_spot_numbers() => {
                return self.place(
                    rules.cells().find(|&cell| shared.settings().keypad.digit(cell) == digit),
                    shared,
                );
            }
            Command::Digit(typed) | Command::Other(typed) => {
                self.refusal =
                    Some(keymap::hint_for(typed, self.session.game.rules().has_spot_numbers()));
            }
            Command::Tip if matches!(self.tip, Asked::No) => {
                self.tip = self.ask_coach(Task::Tip, shared);
            }
            Command::Spots if matches!(self.spots, Asked::No) => {
                self.spots = self.ask_coach(Task::Spots, shared);
            }
            Command::Spots => self.spots = Asked::No,
            Command::Undo => match self.session.take_back(shared.settings()) {
                Ok(()) => {
                    shared.keep(&self.session);
                    self.placed_at = None;
                    self = self.refreshed(shared);
                }
                Err(why) => self.refusal = Some(why.into()),
            },
            Command::Help => {
                self.reply = Asked::No;
                return Instructions::during(self);
            }
            Command::Restart => return self.go_or_ask(Question::Restart, shared),
            Command::Back => return self.go_or_ask(Question::Leave, shared),
            Command::Quit => return self.go_or_ask(Question::Quit, shared),
            _ => {}
        }
        Screen::Game(self)
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Move(cell) => self.reply = Asked::Got(cell),
            Answer::Tip(tip) => self.tip = Asked::Got(tip),
            Answer::Spots(spots) => self.spots = Asked::Got(spots),
            _ => {}
        }
    }

    /// When the computer's move is to show. It waits for a board that the player can see.
    pub(super) fn reply_due(&self, shared: &Shared) -> Option<Duration> {
        let is_ready = matches!(self.reply, Asked::Got(Ok(_)));
        (is_ready && self.question.is_none() && self.is_visible(shared)).then_some(self.reply_from)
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
    pub(super) fn discard(self, shared: &mut Shared) -> Session {
        if self.session.is_kept() {
            let afresh = Session {
                game: self.session.game.rewound(0),
                assisted: false,
                ..self.session.clone()
            };
            shared.save(if afresh.score.is_mid_match() {
                SaveRequest::Save(afresh)
            } else {
                SaveRequest::Forget(afresh.id)
            });
        }
        self.session
    }

    fn is_visible(&self, shared: &Shared) -> bool {
        GameLayout::new(shared.size, self.session.game.rules()).is_ok()
    }

    /// A question asked on the computer's turn waits for the player's.
    fn ask_coach<T>(&mut self, task: fn(Game) -> Task, shared: &mut Shared) -> Asked<T> {
        if !mem::replace(&mut self.session.assisted, true) {
            shared.keep(&self.session);
        }
        let may_work = self.session.is_turn_here() || self.session.seats.is_watched();
        Asked::Waiting { _job: may_work.then(|| shared.start(task(self.session.game.clone()))) }
    }

    fn move_cursor(&mut self, direction: Direction) {
        let (row, col) = (self.cursor.row(), self.cursor.col());
        let (row, col) = match direction {
            Direction::Left => (row, col.saturating_sub(1)),
            Direction::Up => (row.saturating_sub(1), col),
            Direction::Down => (row + 1, col),
            Direction::Right => (row, col + 1),
        };
        self.cursor = self.session.game.rules().cell(row, col).unwrap_or(self.cursor);
    }

    /// The player's move, on `cell` or else at the cursor.
    fn place(mut self: Box<Self>, cell: Option<Cell>, shared: &mut Shared) -> Screen {
        if !self.session.is_turn_here() || !self.is_visible(shared) {
            return Screen::Game(self);
        }
        let cell = cell.unwrap_or(self.cursor);
        self.cursor = cell;
        self.play(cell, shared)
    }

    fn play(mut self: Box<Self>, cell: Cell, shared: &mut Shared) -> Screen {
        let by_hand = self.session.is_turn_here();
        if let Err(error) = self.session.play(cell) {
            let spot = shared.settings().keypad.name(self.session.game.rules(), cell);
            self.refusal = Some(words::refusal(error, &spot));
            return Screen::Game(self);
        }
        shared.keep(&self.session);
        if let Some(outcome) = self.session.game.outcome() {
            return Finished::open(self.session, outcome, Some(shared.now), shared);
        }
        if by_hand {
            self.tip = Asked::No;
        }
        self.placed_at = Some(shared.now);
        Screen::Game(self.refreshed(shared))
    }

    fn go_or_ask(mut self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        let would_be_lost = match question {
            Question::Restart => self.session.begun && !self.session.game.moves().is_empty(),
            Question::Leave | Question::Quit => self.session.is_kept() && shared.saves.is_failing,
        };
        self.question = would_be_lost.then_some(question);
        if would_be_lost { Screen::Game(self) } else { self.go(question, shared) }
    }

    fn go(self: Box<Self>, question: Question, shared: &mut Shared) -> Screen {
        match question {
            Question::Restart => shared.outbox.wait_for(Intent::NewGame(None)),
            Question::Quit => shared.outbox.push(Effect::Quit),
            Question::Leave => {
                shared.new_games.leave(self.session);
                return Screen::default();
            }
        }
        Screen::Game(self)
    }
}
