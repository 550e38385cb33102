//! The state machine. It does no I/O: actions and the time come in, and effects go out.

mod action;
mod disk;
#[cfg(test)]
pub mod harness;
mod input;
mod screen;
mod stack;
#[cfg(test)]
mod tests;
mod transitions;
mod view;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

pub use action::{Action, Input};
pub use screen::Screen;
use stack::Stack;
pub use view::AppView;

use crate::net::Call;
use crate::record::DISK_TIMEOUT;
use crate::round::{Round, StartPosition};
use crate::screens::Go;
use crate::screens::welcome::WelcomeScreen;
use crate::session::{Command, Event};
use crate::shared::{Effect, Need, Playback, Shared};

/// What the app opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Welcome,
    /// A game from this position.
    Position(StartPosition),
    Call(Call),
    Lessons,
    /// With the length of the win, where one was asked for.
    Puzzle(Option<u8>),
    Review(Box<Round>),
}

#[derive(Clone)]
pub struct App {
    pub stack: Stack,
    pub shared: Shared,
    /// Where to go when the disk has answered.
    deferred: Option<Go>,
    /// When the app began to wait for the disk.
    waiting_since: Option<Duration>,
    /// What the player has done in the meantime.
    held: VecDeque<Input>,
    /// Whether the terminal has said that it has the focus. Some never say.
    has_focus: bool,
}

impl App {
    /// Opens on `start`, or on the game where a position was given.
    /// The first [`update`](Self::update) returns what that wants done.
    pub fn new(shared: Shared, start: Start) -> Self {
        let stack = Stack::new(WelcomeScreen::default());
        let mut app = Self {
            stack,
            shared,
            deferred: None,
            waiting_since: None,
            held: VecDeque::new(),
            has_focus: false,
        };
        app.shared.effects.push(Effect::ReadProgress);
        app.shared.read_profile();
        let first = match start {
            Start::Welcome | Start::Position(_) => Go::Stay,
            Start::Call(call) => Go::Call(call),
            Start::Lessons => Go::Lessons,
            Start::Puzzle(moves) => Go::Puzzles(moves),
            Start::Review(round) => Go::Review(round),
        };
        app.go_after(Need::Unfinished(0), first);
        if app.shared.session.has_position() && app.lacks_level() {
            app.go(Go::NewGame(Vec::new()));
        } else if app.shared.session.has_position() {
            app.shared.perform(Command::NewGame);
            app.pass_on_events();
        }
        app
    }

    /// Takes in what happened at `now`, counted from the start, and returns what it wants done.
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        self.shared.now = now;
        let was_on_menu = self.is_on_menu();
        self.take_in(action);
        if self.waiting_since.is_some_and(|since| now >= since + DISK_TIMEOUT.duration()) {
            self.stop_waiting();
        }
        self.pass_on_events();
        if let Some(playback) = self.stack.top.playback_mut()
            && playback.due(&self.shared).is_some_and(|due| due <= now)
        {
            playback.step(&self.shared);
        }
        let mut may_have_edited = false;
        while !self.is_waiting()
            && let Some(input) = self.held.pop_front()
        {
            may_have_edited |= !matches!(input, Input::Hover(_) | Input::Focus(false));
            self.on_input(&input);
        }
        if !self.is_waiting() {
            self.ask_screen(|screen, shared| screen.on_tick(shared));
        }
        if !was_on_menu && self.is_on_menu() {
            self.shared.effects.push(Effect::ReadUnfinished(0));
        }
        // Nothing watches the file, so that an idle game never wakes.
        if may_have_edited && self.stack.top.shows_settings() && !self.is_waiting() {
            self.shared.effects.push(Effect::ReadConfig);
        }
        self.waiting_since = self.is_waiting().then(|| self.waiting_since.unwrap_or(now));
        mem::take(&mut self.shared.effects)
    }

    fn take_in(&mut self, action: Action) {
        match action {
            Action::Input(input) => self.held.push_back(input),
            Action::Interrupt => self.go(Go::Quit),
            Action::Resize(size) => self.shared.size = size,
            Action::Tick => {}
            Action::Reply(reply) => {
                self.on_profile(&reply);
                let mut go = Go::Stay;
                // Only the screen that shows, which comes last, may move on.
                for screen in self.stack.iter_mut() {
                    go = screen.on_reply(&reply, &mut self.shared);
                }
                self.go(go);
            }
            Action::LinkEvent(event) => {
                self.shared.perform(Command::Link(event));
                let is_news = |event: &Event| matches!(event, Event::Opened | Event::Moved { .. });
                if !self.has_focus && self.shared.events.iter().any(is_news) {
                    self.shared.effects.push(Effect::Bell);
                }
            }
            Action::ConfigRead(file) => self.on_config(file),
            Action::UnfinishedRead(saved) => self.on_unfinished(saved),
            Action::TakenUp(round) => self.on_taken_up(round),
            Action::ProgressRead(Ok(progress)) => self.shared.progress = progress,
            Action::ProgressRead(Err(message)) | Action::Notice(message) => {
                self.shared.notice = Some(message);
            }
            Action::Saved(result) => self.on_saved(result),
            Action::Recorded(id, result) => self.on_recorded(id, result),
        }
    }

    /// Hands something to the screen that shows, and sees through what comes of it.
    fn ask_screen(&mut self, ask: impl FnOnce(&mut Screen, &mut Shared) -> Go) {
        let go = ask(&mut self.stack.top, &mut self.shared);
        self.go(go);
        self.pass_on_events();
    }

    fn pass_on_events(&mut self) {
        while let Some(event) = self.shared.events.pop_front() {
            self.follow(&event);
            for screen in self.stack.iter_mut() {
                screen.on_event(&event, &mut self.shared);
            }
        }
    }

    fn is_on_menu(&self) -> bool {
        matches!(self.stack.top, Screen::Welcome(_))
    }

    /// The line that is being played out, if one is.
    fn playback(&self) -> Option<&Playback> {
        self.stack.top.playback().filter(|playback| playback.frame().is_some())
    }

    /// Whether what the screen should show depends on an answer that the disk has yet to give.
    pub fn is_waiting(&self) -> bool {
        self.shared.awaited.is_some()
    }

    /// When the app next needs an [`Action::Tick`]. `None` while there is nothing to wait for.
    pub fn wake_at(&self) -> Option<Duration> {
        match self.playback() {
            _ if self.is_waiting() => {
                self.waiting_since.map(|since| since + DISK_TIMEOUT.duration())
            }
            Some(playback) => playback.wake_at(&self.shared),
            None => self.stack.top.wake_at(&self.shared),
        }
    }
}
