//! What outlives a screen.

use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::notation;
use tictactoe::variant::Game;

use super::{Effect, Intent, NewGames, Outbox, Saves, Task, Ticket};
use crate::config::{Config, Settings};
use crate::layout::SheetLayout;
use crate::net::{Call, Presence, Remote};
use crate::pages::Page;
use crate::record::{Progress, SaveRequest};
use crate::round::Round;
use crate::session::learn::Seen;
use crate::words::Narrator;

#[derive(Clone)]
pub struct Shared {
    pub config: Config,
    pub size: Size,
    /// A message over the screen, until the next key.
    pub notice: Option<String>,
    /// The game that has just been copied, which is on view until the next key.
    pub copied: Option<String>,
    pub saves: Saves,
    pub progress: Progress,
    pub(super) seen_puzzles: Seen,
    /// The friend on another computer, from the call until the player goes back to the menu.
    pub remote: Option<Remote>,
    /// Whether the terminal has said that it has the focus. Some never say.
    pub(super) has_focus: bool,
    pub(super) now: Duration,
    pub(super) new_games: NewGames,
    pub(super) outbox: Outbox,
}

impl Shared {
    pub fn new(config: Config, new_games: NewGames) -> Self {
        Self {
            config,
            size: Size::ZERO,
            notice: None,
            copied: None,
            saves: Saves::default(),
            progress: Progress::default(),
            seen_puzzles: Seen::default(),
            remote: None,
            has_focus: false,
            now: Duration::ZERO,
            new_games,
            outbox: Outbox::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn narrator(&self, game: &Game) -> Narrator {
        Narrator::new(game, self.settings().keypad)
    }

    /// A page as wide as the screen shows one.
    pub(super) fn blank_page(&self) -> Page {
        Page::new(SheetLayout::new(self.size).body.width.into(), self.settings().theme.palette)
    }

    /// How far an animation has come, from 0 to 1. One that never began, or is turned off, is over.
    pub fn animation(&self, since: Option<Duration>, length: Duration) -> f32 {
        let since = since.filter(|_| self.settings().animations);
        since.map_or(1.0, |since| self.now.saturating_sub(since).div_duration_f32(length).min(1.0))
    }

    pub(super) fn copy(&mut self, game: &Game) {
        let line = notation::to_line(game);
        self.outbox.push(Effect::Copy(line.clone()));
        self.copied = Some(line);
    }

    /// Starts to host or to join.
    pub(super) fn call(&mut self, call: Call) {
        self.remote = Some(Remote::new(call.clone()));
        self.outbox.push(Effect::Call(call));
    }

    /// Whether the friend on another computer, if there is one, is still there.
    pub fn is_link_sound(&self) -> bool {
        self.remote.as_ref().is_none_or(|remote| remote.presence == Presence::Here)
    }

    pub(super) fn start(&mut self, task: Task) -> Ticket {
        self.outbox.start(task, self.config.settings.think_time.duration())
    }

    /// The same, with the time that the game of `round` allows.
    pub(super) fn start_for(&mut self, round: &Round, task: Task) -> Ticket {
        self.outbox.start(task, round.limits(&self.config.settings).time())
    }

    /// Whether a friend on another computer may not have seen how `round` ended.
    pub fn is_end_unseen(&self, round: &Round) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.may_have_missed_the_end(round))
    }

    /// Saves or records `round`, if it is a game that is kept.
    pub(super) fn keep(&mut self, round: &Round) {
        if let Some(request) = SaveRequest::after_change(round) {
            self.save(request);
        }
    }

    pub(super) fn save(&mut self, request: SaveRequest) {
        if matches!(request, SaveRequest::Finish(_)) {
            self.outbox.wait_for(Intent::ShowResult);
        }
        self.saves.expect(&request);
        let has_ended = matches!(request, SaveRequest::Finish(_) | SaveRequest::Forget(_));
        self.outbox.push(Effect::Save(request));
        if has_ended {
            self.outbox.push(Effect::ReadUnfinished(0));
        }
    }
}
