//! The Game screen.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use tictactoe::Cell;
use tictactoe::coach::{Analysis, Tip};

use crate::layout::GameLayout;
use crate::play::{Session, words};
use crate::record::Chore;

use super::bindings::{self, Binding, Command};
use super::{Answer, Direction, Effect, Finished, Instructions, Intent, Screen, Shared, Task};

/// Something that the player can ask the coach for.
#[derive(Clone, Debug)]
pub enum Asked<T> {
    No,
    Waiting,
    Got(T),
}

/// What the player must confirm, since a game would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Restart,
    Leave,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Playing {
    pub session: Session,
    pub cursor: Cell,
    pub tip: Asked<Tip>,
    pub spots: Asked<Analysis>,
    pub question: Option<Question>,
    /// Why the last key did nothing.
    pub refusal: Option<String>,
    /// When the last mark was placed, if the player saw that happen.
    pub placed_at: Option<Duration>,
    /// The computer's move, until its time comes.
    reply: Option<Cell>,
    reply_from: Duration,
}

impl Playing {
    /// The Game screen, or Result if the game is already over.
    pub(super) fn open(session: Session, shared: &mut Shared) -> Screen {
        let rules = session.game.rules();
        let centre = rules.cell(rules.rows() / 2, rules.cols() / 2);
        match (session.game.outcome(), centre) {
            (None, Some(cursor)) => {
                let (tip, spots, reply_from) = (Asked::No, Asked::No, shared.now);
                let playing = Self {
                    session,
                    cursor,
                    tip,
                    spots,
                    question: None,
                    refusal: None,
                    placed_at: None,
                    reply: None,
                    reply_from,
                };
                Screen::Game(playing.refreshed(shared))
            }
            (outcome, _) => outcome
                .map(|outcome| Finished::open(session, outcome, None, shared))
                .unwrap_or_default(),
        }
    }

    /// Whether a person is to move.
    pub fn takes_input(&self) -> bool {
        self.session.bot_to_move().is_none()
    }

    /// Drops the work for the position that was, and starts what this one needs.
    pub(super) fn refreshed(mut self, shared: &mut Shared) -> Self {
        shared.cancel_jobs();
        (self.reply, self.reply_from) = (None, shared.now + shared.settings().move_delay);
        if let Some((bot, seed)) = self.session.bot_to_move() {
            shared.start(Task::Move(self.session.game.clone(), bot, seed));
        }
        if !matches!(self.spots, Asked::No) {
            self.spots = self.ask_coach(Task::Spots, shared);
        }
        self.tip = match self.tip {
            Asked::Waiting => self.ask_coach(Task::Tip, shared),
            Asked::No | Asked::Got(_) => Asked::No,
        };
        self
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.question.is_some() {
            return vec![bindings::YES, bindings::NO];
        }
        let (seated, numbered) = (
            !self.is_watched() && self.is_visible(shared),
            self.session.game.rules().has_spot_numbers(),
        );
        let can_undo = seated && shared.settings().takebacks;
        let both = numbered && shared.size.width >= 60;
        vec![
            // With take-backs on, 80 columns are one entry short, and the arrows need no telling.
            bindings::MOVE.says("move", if can_undo { 8 } else { 4 }).shown_if(seated),
            if both { bindings::PLACE_OR_DIGITS } else { bindings::PLACE }
                .shown_if(seated && (both || !numbered)),
            bindings::DIGITS.shown_if(seated && numbered && !both),
            bindings::TIP,
            bindings::SPOTS,
            bindings::UNDO.shown_if(can_undo),
            bindings::RESTART,
            bindings::HELP,
            bindings::BACK,
        ]
    }

    pub(super) fn obey(mut self, command: Command, shared: &mut Shared) -> Screen {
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
            Command::Tip if matches!(self.tip, Asked::No) => {
                self.tip = self.ask_coach(Task::Tip, shared);
            }
            Command::Spots if matches!(self.spots, Asked::No) => {
                self.spots = self.ask_coach(Task::Spots, shared);
            }
            Command::Spots => {
                let at_work = matches!(self.spots, Asked::Waiting) && self.coach_may_work();
                self.spots = Asked::No;
                if at_work {
                    self = self.refreshed(shared);
                }
            }
            Command::Undo => match self.session.take_back(shared.settings()) {
                Ok(()) => {
                    shared.keep(&self.session);
                    self = Self { placed_at: None, ..self }.refreshed(shared);
                }
                Err(why) => self.refusal = Some(why.into()),
            },
            Command::Help => {
                shared.cancel_jobs();
                return Instructions::during(self);
            }
            Command::Restart => return self.go_or_ask(Question::Restart, shared),
            Command::Back => return self.go_or_ask(Question::Leave, shared),
            Command::Quit => return self.go_or_ask(Question::Quit, shared),
            _ => {}
        }
        Screen::Game(self)
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Move(cell) => self.reply = Some(cell),
            Answer::Tip(tip) => self.tip = Asked::Got(tip),
            Answer::Spots(spots) if !matches!(self.spots, Asked::No) => {
                self.spots = Asked::Got(spots);
            }
            _ => {}
        }
    }

    /// When the computer's move is to show. It waits for a board that the player can see.
    pub(super) fn reply_due(&self, shared: &Shared) -> Option<Duration> {
        (self.reply.is_some() && self.question.is_none() && self.is_visible(shared))
            .then_some(self.reply_from)
    }

    /// The cursor's cell, unless a message or the coordinates would also change with a move.
    pub(super) fn resting_cursor(&self, shared: &Shared) -> Option<Rect> {
        let rules = self.session.game.rules();
        let board = GameLayout::new(shared.size, rules).ok()?.board;
        (rules.has_spot_numbers() && self.refusal.is_none())
            .then(|| board.cell(self.cursor).outer(Margin::new(1, 0)))
    }

    /// Plays the computer's move if its time has come.
    pub(super) fn settle(self, shared: &mut Shared) -> Screen {
        match self.reply.filter(|_| self.reply_due(shared).is_some_and(|due| due <= shared.now)) {
            Some(cell) => self.play(cell, shared),
            None => Screen::Game(self),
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
            shared.order(if afresh.score.is_mid_match() {
                Chore::Save(afresh)
            } else {
                Chore::Forget
            });
        }
        self.session
    }

    fn is_watched(&self) -> bool {
        self.session.seats.is_watched()
    }

    fn is_visible(&self, shared: &Shared) -> bool {
        GameLayout::new(shared.size, self.session.game.rules()).is_ok()
    }

    /// A question asked on the computer's turn waits for the player's.
    fn coach_may_work(&self) -> bool {
        self.takes_input() || self.is_watched()
    }

    fn ask_coach<T>(&mut self, task: fn(tictactoe::Game) -> Task, shared: &mut Shared) -> Asked<T> {
        if !std::mem::replace(&mut self.session.assisted, true) {
            shared.keep(&self.session);
        }
        if self.coach_may_work() {
            shared.start(task(self.session.game.clone()));
        }
        Asked::Waiting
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
    fn place(mut self, cell: Option<Cell>, shared: &mut Shared) -> Screen {
        if !self.takes_input() || !self.is_visible(shared) {
            return Screen::Game(self);
        }
        let cell = cell.unwrap_or(self.cursor);
        self.cursor = cell;
        self.play(cell, shared)
    }

    fn play(mut self, cell: Cell, shared: &mut Shared) -> Screen {
        let by_hand = self.takes_input();
        if let Err(error) = self.session.play(cell) {
            let spot = shared.settings().keypad.name(self.session.game.rules(), cell);
            self.refusal = Some(words::refusal(error, &spot));
            return Screen::Game(self);
        }
        shared.keep(&self.session);
        if let Some(outcome) = self.session.game.outcome() {
            return Finished::open(self.session, outcome, Some(shared.now), shared);
        }
        let tip = if by_hand { Asked::No } else { self.tip };
        Screen::Game(Self { tip, placed_at: Some(shared.now), ..self }.refreshed(shared))
    }

    fn go_or_ask(mut self, question: Question, shared: &mut Shared) -> Screen {
        let would_be_lost = match question {
            Question::Restart => self.session.begun && !self.session.game.moves().is_empty(),
            Question::Leave | Question::Quit => self.session.is_kept() && shared.unsaved,
        };
        self.question = would_be_lost.then_some(question);
        if would_be_lost { Screen::Game(self) } else { self.go(question, shared) }
    }

    fn go(self, question: Question, shared: &mut Shared) -> Screen {
        match question {
            Question::Restart => shared.ask_for(Effect::Reload(Intent::NewGame(None))),
            Question::Quit => shared.ask_for(Effect::Quit),
            Question::Leave => {
                shared.leave(self.session);
                return Screen::default();
            }
        }
        Screen::Game(self)
    }
}
