//! The state machine. It does no I/O: actions and the time come in, and effects go out.

mod action;
mod asked;
mod coaching;
mod cursor;
mod disk;
mod finished;
mod friend;
#[cfg(test)]
pub mod harness;
mod input;
mod instructions;
mod intent;
mod job;
mod learning;
mod lobby;
mod menu;
mod mouse;
mod new_games;
mod opening;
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

pub use action::{Action, Effect, Input};
pub use asked::Asked;
use coaching::Coaching;
pub use cursor::Cursor;
pub use finished::Finished;
pub use instructions::Instructions;
use intent::{Intent, Need};
use job::{Answer, JobId, SharedCoach, Task, Ticket};
pub use job::{Archive, Job, Reply};
pub use learning::{Learning, Stage};
pub use lobby::{Field, Form, Lobby};
pub use menu::Menu;
pub use new_games::NewGames;
use opening::Found;
pub use opening::{OpenStep, Opening};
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

use crate::net::Call;
use crate::record::DISK_TIMEOUT;
use crate::round::Round;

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
    Review(Box<Round>),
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
        let was_on_menu = matches!(self.screen, Screen::Welcome(_));
        match action {
            Action::Input(input) => self.held.push_back(input),
            Action::Interrupt => self.shared.outbox.push(Effect::Quit),
            Action::Resize(size) => self.shared.size = size,
            Action::Tick => {}
            Action::Reply(reply) => {
                if let Some(answer) = reply.if_wanted() {
                    self.screen = mem::take(&mut self.screen).on_answer(answer, &mut self.shared);
                }
            }
            Action::LinkEvent(news) => self.on_link_event(news),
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
        if !was_on_menu && matches!(self.screen, Screen::Welcome(_)) {
            self.shared.outbox.push(Effect::ReadUnfinished(0));
        }
        // Nothing watches the file, so that an idle game never wakes.
        if may_have_edited && self.screen.shows_settings() && !self.is_waiting() {
            self.shared.outbox.push(Effect::ReadConfig);
        }
        self.screen = match mem::take(&mut self.screen) {
            Screen::Game(playing) if !self.is_waiting() => playing.play_due_move(&mut self.shared),
            Screen::Result(finished) => finished.leave_if_seen(&mut self.shared),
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
        if self.is_waiting() {
            return self.waiting_since.map(|since| since + DISK_TIMEOUT);
        }
        if let Some(playback) = self.screen.playback() {
            return frame(Some(playback.since), STRIKE_TIME).or(playback.due(shared));
        }
        match &self.screen {
            Screen::Game(playing) => frame(playing.placed_at, MARK_TIME)
                .into_iter()
                .chain(playing.reply_due(shared))
                .min(),
            Screen::Result(finished) => frame(finished.ended_at, STRIKE_TIME),
            _ => None,
        }
    }
}
