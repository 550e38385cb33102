//! The state machine of the full-screen interface. An [`Action`] and the current time go in, and
//! effects, storage writes and jobs come out.
//!
//! [`App`] does no I/O, and [`Runtime`] connects it to the files. Start with `transitions.rs`,
//! which has every change of screen.

mod action;
#[cfg(test)]
pub mod harness;
mod input;
mod leaving;
mod requests;
mod runtime;
mod screen;
mod stack;
#[cfg(test)]
mod tests;
mod transitions;
mod view;

use std::time::Duration;

pub use action::{Action, Effect, Input};
pub use runtime::Runtime;
pub use screen::Screen;
use stack::Stack;
pub use view::AppView;

use crate::context::{Request, STRIKE_TIME, State, Transition};
use crate::net::ConnectRequest;
use crate::round::{Round, StartPosition};
use crate::screens::Message;
use crate::session::{Command, Event};
use crate::storage::{PlayerEdit, Write};

/// The screen or activity that the app starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Welcome,
    /// A new game that starts from this custom position.
    Position(StartPosition),
    Connect(ConnectRequest),
    Lessons,
    /// The puzzle screen. The value asks for puzzles that are won in that many moves, if given.
    Puzzle(Option<u8>),
    Review(Box<Round>),
}

/// The full-screen interface: the stack of screens, their shared state and any overlays.
#[derive(Clone)]
pub struct App {
    pub stack: Stack,
    pub state: State,
    /// The message shown in a banner over the screen until the next key or click.
    pub notice: Option<String>,
    /// The one-line notation of the game just copied to the clipboard, shown until the next key.
    pub copied: Option<String>,
    /// Whether the terminal has reported having the focus, which silences the bell for a network
    /// peer's move. Some terminals never report it.
    has_focus: bool,
    /// The I/O waiting for the event loop. The [`Runtime`] collects it after an update, along with
    /// `writes` and `player_edit`.
    effects: Vec<Effect>,
    writes: Vec<Write>,
    player_edit: Option<PlayerEdit>,
}

impl App {
    fn new(state: State) -> Self {
        Self {
            stack: Stack::default(),
            state,
            notice: None,
            copied: None,
            has_focus: false,
            effects: Vec::new(),
            writes: Vec::new(),
            player_edit: None,
        }
    }

    fn open(&mut self, start: Start) {
        match start {
            Start::Welcome => {}
            Start::Position(position) => self.command(Command::PlayFrom(position)),
            Start::Connect(call) => self.transition(Transition::Connect(call)),
            Start::Lessons => self.transition(Transition::Lessons),
            Start::Puzzle(moves) => self.transition(Transition::Puzzles(moves)),
            Start::Review(round) => self.transition(Transition::Review(round)),
        }
    }

    /// Handles `action`, which occurred at `now`, measured from program start.
    fn update(&mut self, action: Action, now: Duration) {
        self.state.now = now;
        match action {
            Action::Input(input) => self.on_input(&input),
            Action::Interrupt => self.effects.push(Effect::Quit),
            Action::Resize(size) => self.state.size = size,
            Action::Tick => {}
            Action::Reply(reply) => self.broadcast(Message::Reply(&reply)),
            Action::LinkEvent(event) => {
                let events = self.try_command(Command::Link(event)).unwrap_or_default();
                let is_news = |event: &Event| matches!(event, Event::Opened | Event::Moved { .. });
                if !self.has_focus && events.iter().any(is_news) {
                    self.effects.push(Effect::Bell);
                }
            }
        }
        if self.playback_due().is_some_and(|due| due <= now) {
            self.advance_playback();
        }
        self.leave_if_now_safe();
        self.send_to_top(Message::Tick);
    }

    /// Sends `message` to the top screen, and performs the requests that it returns.
    fn send_to_top(&mut self, message: Message) {
        for request in self.stack.top.update(message, self.state.context()) {
            self.handle_request(request);
        }
    }

    /// Sends `message` to every open screen. Screens below the top one may only save progress and
    /// remember puzzles: their other requests are dropped.
    fn broadcast(&mut self, message: Message) {
        let context = self.state.context();
        let covered = self.stack.covered_mut().flat_map(|screen| screen.update(message, context));
        for request in covered.collect::<Vec<_>>() {
            if matches!(request, Request::SaveProgress(_) | Request::RememberPuzzles(_)) {
                self.handle_request(request);
            }
        }
        self.send_to_top(message);
    }

    /// Appends `message` to the notice banner, unless the banner already contains it.
    fn notify(&mut self, message: &str) {
        self.notice = Some(match self.notice.take() {
            Some(notice) if notice.contains(message) => notice,
            Some(notice) => format!("{notice} {message}"),
            None => message.into(),
        });
    }

    /// Returns when the next frame of the move playback is due, measured from program start.
    /// Returns `None` if there is no playback, or if animations are off and a key advances it.
    fn playback_due(&self) -> Option<Duration> {
        let playback = self.state.playback.as_ref()?;
        self.state.config.settings().animations.then(|| playback.due())
    }

    fn advance_playback(&mut self) {
        let now = self.state.now;
        self.state.playback =
            self.state.playback.take().and_then(|playback| playback.advanced(now));
    }

    /// Returns when the app next needs an [`Action::Tick`], or `None` if no timer is pending.
    fn wake_at(&self) -> Option<Duration> {
        let context = self.state.context();
        match context.playback() {
            Some(playback) => {
                context.next_frame(Some(playback.since), STRIKE_TIME).or(self.playback_due())
            }
            None => self.stack.top.wake_at(context),
        }
    }
}
