//! The state machine. It does no I/O: actions and the time come in, and effects go out.

mod action;
mod coaching;
mod cursor;
mod disk;
mod finished;
mod friend;
#[cfg(test)]
pub mod harness;
mod instructions;
mod intent;
mod job;
mod learning;
mod lobby;
mod menu;
mod mouse;
mod new_games;
mod outbox;
mod playback;
mod playing;
mod reviewing;
mod rows;
mod saves;
mod screen;
mod setting;
mod shared;
mod stats;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout;
use crate::net::Call;
use crate::play::Session;
use crate::record::DISK_TIMEOUT;
use crate::util::text;

pub use action::{Action, Effect, Input};
use coaching::Coaching;
pub use cursor::Cursor;
pub use finished::Finished;
pub use instructions::Instructions;
use intent::Intent;
pub use job::Asked;
use job::{Answer, SharedCoach, Task, Ticket};
pub use job::{Archive, Job, Reply};
pub use learning::Learning;
pub use lobby::{Field, Form, Lobby};
pub use menu::Menu;
pub use new_games::NewGames;
use outbox::Outbox;
pub use playback::Playback;
pub use playing::{Playing, Question};
pub use reviewing::{Aid, Reviewing};
pub use rows::{MenuPage, Row};
use saves::Saves;
pub use screen::Screen;
pub use setting::Setting;
use setting::Step;
pub use shared::Shared;
pub use stats::StatsPage;

/// How long a new mark takes to draw itself in.
pub const MARK_TIME: Duration = Duration::from_millis(160);
/// How long the winning line takes to be struck through.
pub const STRIKE_TIME: Duration = Duration::from_millis(300);
const FRAME_TIME: Duration = Duration::from_millis(20);

/// What the app opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Welcome,
    Call(Call),
    Lessons,
    /// With the length of the win, where one was asked for.
    Puzzle(Option<u8>),
    Review(Box<Session>),
}

#[derive(Clone)]
pub struct App {
    pub screen: Screen,
    pub shared: Shared,
    /// When the app began to wait for the disk.
    waiting_since: Option<Duration>,
    /// What the player has done in the meantime.
    held: VecDeque<Input>,
}

impl App {
    /// Opens on `start`, or on the game where a position was given.
    /// The first [`update`](Self::update) returns what that wants done.
    pub fn new(mut shared: Shared, start: Start) -> Self {
        shared.outbox.wait_for(Intent::Open(start));
        let screen = match shared.new_games.position {
            Some(_) => {
                Playing::open(shared.new_games.start(&shared.config.settings, None), &mut shared)
            }
            None => Screen::default(),
        };
        Self { screen, shared, waiting_since: None, held: VecDeque::new() }
    }

    /// Takes in what happened at `now`, counted from the start, and returns what it wants done.
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        self.shared.now = now;
        match action {
            Action::Input(input) => self.held.push_back(input),
            Action::Interrupt => self.shared.outbox.push(Effect::Quit),
            Action::Resize(size) => self.shared.size = size,
            Action::Tick => {}
            Action::Reply(reply) => {
                if let Some(answer) = reply.if_wanted() {
                    self.screen.on_answer(answer, &mut self.shared);
                }
            }
            Action::News(news) => self.on_news(news),
            Action::ConfigRead(file) => self.on_config(file),
            Action::UnfinishedRead(saved) => self.on_unfinished(saved),
            Action::ProgressRead(Ok(progress)) => self.shared.progress = progress,
            Action::ProgressRead(Err(message)) | Action::Notice(message) => {
                self.shared.notice = Some(message);
            }
            Action::Saved(result) => self.on_saved(result),
            Action::Recorded(id, result) => self.on_recorded(id, result),
        }
        if self.waiting_since.is_some_and(|since| now >= since + DISK_TIMEOUT) {
            self.stop_waiting();
        }
        if let Some(playback) = self.screen.playback_mut()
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
        // Nothing watches the file, so that an idle game never wakes.
        if may_have_edited && self.screen.shows_settings() && !self.is_waiting() {
            self.shared.outbox.push(Effect::ReadConfig);
        }
        self.screen = match mem::take(&mut self.screen) {
            Screen::Game(playing) if !self.is_waiting() => playing.play_due_move(&mut self.shared),
            other => other,
        };
        self.tend_link();
        self.waiting_since = self.is_waiting().then(|| self.waiting_since.unwrap_or(now));
        mem::take(&mut self.shared.outbox.effects)
    }

    /// Whether what the screen should show depends on an answer that the disk has yet to give.
    pub fn is_waiting(&self) -> bool {
        self.shared.outbox.intent.is_some()
    }

    /// When the app next needs an [`Action::Tick`]. `None` while there is nothing to wait for.
    pub fn wake_at(&self) -> Option<Duration> {
        let shared = &self.shared;
        let frame = |since, length| {
            (shared.animation(since, length) < 1.0).then(|| shared.now + FRAME_TIME)
        };
        match &self.screen {
            _ if self.is_waiting() => self.waiting_since.map(|since| since + DISK_TIMEOUT),
            screen if screen.playback().is_some() => {
                let playback = screen.playback()?;
                frame(Some(playback.since), STRIKE_TIME).or(playback.due(shared))
            }
            Screen::Game(playing) => frame(playing.placed_at, MARK_TIME)
                .into_iter()
                .chain(playing.reply_due(shared))
                .min(),
            Screen::Result(finished) => frame(finished.ended_at, STRIKE_TIME),
            _ => None,
        }
    }

    /// The keys that the footer has room for, each with its place.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let mut bindings = match &self.screen {
            _ if self.shared.copied.is_some() => vec![keymap::ANY_KEY.says("back", 0)],
            Screen::Review(reviewing) if reviewing.is_playing_unasked() => {
                self.screen.bindings(&self.shared)
            }
            _ if self.screen.playback().is_some() => Playback::bindings(&self.shared),
            _ => self.screen.bindings(&self.shared),
        };
        bindings.retain(|binding| !binding.word.is_empty());
        let item = |b: &Binding| (text::width(b.label) + 1 + text::width(b.word), b.rank);
        let places =
            layout::footer(self.shared.size, &bindings.iter().map(item).collect::<Vec<_>>());
        places
            .into_iter()
            .zip(bindings)
            .filter_map(|(place, binding)| Some((place?, binding)))
            .collect()
    }

    fn on_input(&mut self, input: &Input) {
        if self.shared.copied.is_some() {
            if let Input::Key(key) = *input {
                self.shared.copied = None;
                if keymap::QUIT.command_for(key).is_some() {
                    self.shared.outbox.push(Effect::Quit);
                }
            }
            return;
        }
        let dismissed =
            matches!(input, Input::Key(_) | Input::Click(_)) && self.shared.notice.take().is_some();
        let commands = match *input {
            Input::Key(key) => {
                let bindings = self.screen.bindings(&self.shared);
                Vec::from_iter(bindings.into_iter().find_map(|binding| binding.command_for(key)))
            }
            Input::Paste(ref text) => {
                self.on_paste(text);
                Vec::new()
            }
            Input::Focus(has_focus) => {
                self.shared.has_focus = has_focus;
                Vec::new()
            }
            Input::Hover(at) => Vec::from_iter(self.pointed_at(at)),
            // The click may have been on the message, and not meant for what lies under it.
            Input::Click(_) if dismissed => Vec::new(),
            Input::Click(at) => self.clicked(at),
            Input::Wheel(_) if matches!(self.screen, Screen::Game(_) | Screen::Learning(_)) => {
                Vec::new()
            }
            // In a review the wheel goes through every move, as it would through the list.
            Input::Wheel(direction) if matches!(self.screen, Screen::Review(_)) => {
                let is_back = matches!(direction, Direction::Up | Direction::Left);
                vec![Command::Move(if is_back { Direction::Left } else { Direction::Right })]
            }
            Input::Wheel(direction) => vec![Command::Move(direction)],
        };
        if self.is_taken_by_playback(input, commands.last().copied()) {
            return;
        }
        for command in commands {
            self.screen = mem::take(&mut self.screen).handle(command, &mut self.shared);
        }
    }

    fn on_paste(&mut self, text: &str) {
        match &mut self.screen {
            Screen::Lobby(lobby) if lobby.is_typing(&self.shared) => lobby.paste(text),
            Screen::Welcome(_) => {
                if let Some(review) = Reviewing::of_paste(text, &mut self.shared) {
                    self.screen = review;
                }
            }
            _ => {}
        }
    }

    /// A key ends a playback, or without animations steps through it. Some then act as well.
    fn is_taken_by_playback(&mut self, input: &Input, command: Option<Command>) -> bool {
        let is_animated = self.shared.settings().animations;
        let acts = match (&self.screen, command) {
            (_, Some(Command::Quit))
            | (Screen::Learning(_), Some(Command::Digit(_) | Command::Place(_))) => true,
            (Screen::Review(reviewing), _) => reviewing.is_playing_unasked(),
            _ => false,
        };
        let Some(playback) = self.screen.playback_mut() else { return false };
        match input {
            Input::Hover(_) | Input::Focus(_) | Input::Paste(_) => return true,
            _ if acts || is_animated || command == Some(Command::Back) => playback.end(),
            Input::Key(_) | Input::Click(_) | Input::Wheel(_) => playback.step(&self.shared),
        }
        !acts
    }
}
