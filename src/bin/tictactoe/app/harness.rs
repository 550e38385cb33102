//! Drives an [`App`] with no terminal, no disk and no clock, for the tests.

use std::collections::VecDeque;
use std::mem;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::variant::Game;

use super::{Action, App, Effect, Input, Screen, Shared, Start};
use crate::config::{Config, ConfigFile, ConfigKey, Remembered};
use crate::net::{Call, Message};
use crate::record::{Offer, PastGame, Receipt, SaveRequest, Slot, Stats, StoreError};
use crate::round::{Round, StartPosition};
use crate::screens::learn::Stage;
use crate::session::Session;
use crate::shared::{Archive, Job, Reply};
use crate::widgets::keymap::{Direction, Key};

pub const FRIENDS: &str = "game.opponent = 'friend'\n";
pub const PERFECT: &str = "ai.difficulty = 'perfect'\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Disk {
    Works,
    Fails,
    Hangs,
}

#[derive(Clone)]
pub struct Harness {
    pub app: App,
    /// The text of the config file.
    pub file: String,
    /// Jobs that have been asked for and not yet run.
    pub jobs: Vec<Job>,
    pub disk: Disk,
    pub requests: Vec<SaveRequest>,
    /// The unfinished games on the disk, the newest first.
    pub saved: Vec<Round>,
    pub choices: Remembered,
    pub quit: bool,
    /// The link that is open, and what has been sent on it.
    pub call: Option<Call>,
    pub sent: Vec<Message>,
    pub bells: usize,
    pub clipboard: Option<String>,
    now: Duration,
}

fn parse(file: &str) -> Result<ConfigFile, String> {
    ConfigFile::parse(Path::new("/games/config.toml"), file)
}

impl Archive for Stats {
    fn stats(&self, _: &tictactoe::Limits) -> Result<Stats, StoreError> {
        Ok(self.clone())
    }

    fn latest_games(&self) -> Vec<Round> {
        self.boards().flat_map(|board| board.games.iter().rev().map(PastGame::round)).collect()
    }
}

impl Harness {
    /// At 80x24, with `file` as the config file.
    pub fn new(file: &str) -> Self {
        Self::from_position(file, None)
    }

    pub fn from_position(file: &str, position: Option<Game>) -> Self {
        let config = Config::new(parse(file).unwrap(), &[]).unwrap();
        Self::with_config(file, config, position)
    }

    /// Quits, and starts again with `flags`.
    pub fn restart(&mut self, flags: &[(&str, &str)]) -> &mut Self {
        let mut config = self.config_at_start(flags);
        for edit in config.recall(self.choices.clone()) {
            edit.apply_to(&mut self.choices);
        }
        let entropy = self.app.shared.session.fresh_entropy();
        self.app = App::new(Shared::new(config, Session::new(None, entropy)), Start::Welcome);
        self.resize(80, 24).work()
    }

    /// The config from the file and `flags`, before any choice is recalled.
    pub fn config_at_start(&self, flags: &[(&str, &str)]) -> Config {
        let typed = |&(name, value): &(&str, &str)| (ConfigKey::named(name).unwrap(), value.into());
        Config::new(parse(&self.file).unwrap(), &flags.iter().map(typed).collect::<Vec<_>>())
            .unwrap()
    }

    pub fn with_engine() -> Self {
        Self::with_config("", Config::default().with_engine("bot".into()), None)
    }

    fn with_config(file: &str, config: Config, position: Option<Game>) -> Self {
        let position = position.map(|game| StartPosition { mark: game.to_move(), game });
        let app = App::new(Shared::new(config, Session::new(position, 7)), Start::Welcome);
        let mut harness = Self {
            app,
            file: file.into(),
            jobs: Vec::new(),
            disk: Disk::Works,
            requests: Vec::new(),
            saved: Vec::new(),
            choices: Remembered::new(),
            quit: false,
            call: None,
            sent: Vec::new(),
            bells: 0,
            clipboard: None,
            now: Duration::ZERO,
        };
        harness.resize(80, 24).work();
        harness
    }

    pub fn send(&mut self, action: Action) {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in self.app.update(action, self.now) {
                actions.extend(self.carry_out(effect));
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::Start(job) => self.jobs.push(job),
            Effect::Quit => self.quit = true,
            Effect::Call(call) => self.call = Some(call),
            Effect::HangUp => self.call = None,
            Effect::Send(message) => self.sent.push(message),
            Effect::EditChoices(edits) => {
                for edit in edits {
                    edit.apply_to(&mut self.choices);
                }
            }
            Effect::Bell => self.bells += 1,
            Effect::Copy(text) => self.clipboard = Some(text),
            Effect::SaveProgress(_) | Effect::ReadProgress => {}
            _ if self.disk == Disk::Hangs => {}
            Effect::Save(request) => return Some(self.save(request)),
            Effect::ReadConfig => return Some(Action::ConfigRead(parse(&self.file).map(Box::new))),
            Effect::ReadUnfinished(place) => {
                return Some(Action::UnfinishedRead(Ok(self.offer(place).map(Box::new))));
            }
            Effect::TakeUp(slot) => {
                let taken = self.saved.iter().find(|saved| saved.id.0 == slot.0).cloned();
                return Some(Action::TakenUp(Ok(taken.map(Box::new))));
            }
        }
        None
    }

    fn offer(&self, place: usize) -> Option<Offer> {
        let count = self.saved.len();
        let place = place.min(count.checked_sub(1)?);
        let round = self.saved[place].clone();
        let is_last_played = place == 0
            && !matches!(self.requests.last(), Some(SaveRequest::Finish(ended))
                if ended.next_in_match().is_none());
        Some(Offer { slot: Slot(round.id.0), round, place, count, is_last_played })
    }

    fn save(&mut self, request: SaveRequest) -> Action {
        let result = if self.disk == Disk::Works { Ok(()) } else { Err("No disk".to_owned()) };
        if result.is_ok() {
            let (id, newest) = match &request {
                SaveRequest::Save(round) => (round.id.0, Some(round.clone())),
                SaveRequest::Finish(round) => (round.id.0, round.next_in_match()),
                SaveRequest::Forget(round) => (round.id.0, None),
                SaveRequest::Discard(slot, _) => (slot.0, None),
            };
            self.saved.retain(|saved| saved.id.0 != id);
            self.saved.splice(..0, newest);
            self.requests.push(request.clone());
        }
        let receipt = Receipt::Recorded { is_first_win: false };
        match request {
            SaveRequest::Finish(round) => Action::Recorded(round.id, result.map(|()| receipt)),
            _ => Action::Saved(result),
        }
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Action::Resize(Size::new(width, height)));
        self
    }

    /// Presses the keys, named with spaces between, with no time passing and no job run.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Action::Input(Input::Key(match name {
                "Left" => Key::Arrow(Direction::Left),
                "Right" => Key::Arrow(Direction::Right),
                "Up" => Key::Arrow(Direction::Up),
                "Down" => Key::Arrow(Direction::Down),
                "Enter" => Key::Enter,
                "Tab" => Key::Char('\t'),
                "Space" => Key::Char(' '),
                "Home" => Key::Home,
                "End" => Key::End,
                "Esc" => Key::Esc,
                "Delete" => Key::Delete,
                "Backspace" => Key::Backspace,
                _ => Key::Char(name.parse().unwrap()),
            })));
        }
        self
    }

    /// Presses the keys, and lets the app come to rest after each.
    pub fn play(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.press(key).settle();
        }
        self
    }

    /// Types each character of `text`.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for typed in text.chars() {
            self.send(Action::Input(Input::Key(Key::Char(typed))));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Action::Input(Input::Paste(text.into())));
        self.settle()
    }

    pub fn replies(&self, job: Job) -> Vec<Reply> {
        let (send, replies) = mpsc::channel();
        job.run(&self.stats(), |reply| send.send(reply).unwrap());
        replies.try_iter().collect()
    }

    /// Runs the jobs asked for so far, and delivers their answers.
    pub fn work(&mut self) -> &mut Self {
        for job in mem::take(&mut self.jobs) {
            for reply in self.replies(job) {
                self.send(Action::Reply(reply));
            }
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.send(Action::Tick);
        self
    }

    /// Runs jobs and lets time pass until the app waits for nothing.
    pub fn settle(&mut self) -> &mut Self {
        while !self.jobs.is_empty() || self.app.wake_at().is_some() {
            self.work().wait(1_000);
        }
        self
    }

    pub fn round(&self) -> &Round {
        match &self.app.stack.top {
            Screen::Review(review) => &review.round,
            _ => self.app.shared.round(),
        }
    }

    /// In a lesson on 3x3: plays the coach's move, or goes on if the exercise is done.
    pub fn answer_rightly(&mut self) -> &mut Self {
        let Screen::Learn(learn) = &self.app.stack.top else { panic!("no lesson") };
        let Stage::Set(exercise, _) = &learn.stage else { panic!("no exercise") };
        let game = &exercise.game;
        let tip = Coach::default().tip(game, &Limits::new(Duration::MAX));
        match tip.filter(|_| !exercise.is_done) {
            Some(tip) => self.play(&game.variant().cell_name(tip.cell)),
            None => self.play("Enter"),
        }
    }

    pub fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        for request in &self.requests {
            if let SaveRequest::Finish(round) = request {
                stats.add(0, round);
            }
        }
        stats
    }
}
