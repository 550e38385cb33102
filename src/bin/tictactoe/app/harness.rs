//! A test harness that drives an [`App`] with no terminal and a simulated clock. Storage is in
//! memory unless the test provides a folder.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::variant::Game;

use super::{Action, App, Effect, Input, Runtime, Screen, Start};
use crate::config::{Config, ConfigFile, ConfigKey};
use crate::context::Context;
use crate::jobs::{Job, Reply};
use crate::net::{ConnectRequest, Message};
use crate::round::{Round, StartPosition, entropy};
use crate::screens::learn::Stage;
use crate::storage::{History, Roster, Storage, Write};
use crate::widgets::keymap::{Direction, Key};

pub const FRIENDS: &str = "game.opponent = 'friend'\n";
pub const PERFECT: &str = "ai.difficulty = 'perfect'\n";

/// A test driver that sends input to the app, and records the effects that it outputs.
#[derive(Clone)]
pub struct Harness {
    pub runtime: Runtime,
    /// The text of the simulated config file. A test changes it to simulate an edit by the player.
    pub file: String,
    /// The background jobs that the app has spawned and the test has not yet run.
    pub jobs: Vec<Job>,
    pub quit: bool,
    /// The network connection that the app has open, if any.
    pub call: Option<ConnectRequest>,
    pub sent: Vec<Message>,
    pub bells: usize,
    pub clipboard: Option<String>,
    now: Duration,
}

fn parse(file: &str) -> Result<ConfigFile, String> {
    ConfigFile::parse(Path::new("/games/config.toml"), file)
}

/// Builds a config from the text of a config `file` and command-line `flags`, with no remembered
/// menu choices.
pub fn config(file: &str, flags: &[(&str, &str)]) -> Config {
    let typed = |&(name, value): &(&str, &str)| (ConfigKey::named(name).unwrap(), value.into());
    Config::new(parse(file).unwrap(), &flags.iter().map(typed).collect::<Vec<_>>()).unwrap()
}

impl Harness {
    /// Starts the app on the main menu in an 80x24 terminal, with `file` as the text of its config
    /// file.
    pub fn new(file: &str) -> Self {
        Self::in_memory(file, config(file, &[]), Start::Welcome)
    }

    pub fn from_position(file: &str, game: Game) -> Self {
        let position = StartPosition { mark: game.to_move(), game };
        Self::in_memory(file, config(file, &[]), Start::Position(position))
    }

    pub fn with_engine() -> Self {
        Self::in_memory("", Config::default().with_engine("bot".into()), Start::Welcome)
    }

    /// Starts the app as the real program does, with its data files in `folder`. If `folder` is
    /// `None`, every write fails.
    pub fn on_disk(file: &str, flags: &[(&str, &str)], folder: Option<&Path>) -> Self {
        let mut roster = Roster::new(folder.map(PathBuf::from));
        roster.reload();
        roster.select(roster.last_chosen());
        let config = config(file, flags);
        Self::of(file, Runtime::load(config, roster, Start::Welcome, Vec::new(), entropy()))
    }

    fn in_memory(file: &str, config: Config, start: Start) -> Self {
        let storage = Storage::in_memory(History::default());
        Self::of(file, Runtime::new(config, Roster::new(None), storage, start, &[], 7))
    }

    fn of(file: &str, runtime: Runtime) -> Self {
        let mut harness = Self {
            runtime,
            file: file.into(),
            jobs: Vec::new(),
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

    pub fn app(&self) -> &App {
        &self.runtime.app
    }

    pub fn context(&self) -> Context<'_> {
        self.app().state.context()
    }

    pub fn send(&mut self, action: Action) {
        self.runtime.handle(action, self.now, |_| parse(&self.file));
        self.runtime.save(self.now);
        self.jobs.extend(self.runtime.take_jobs());
        for effect in self.runtime.take_effects() {
            match effect {
                Effect::Quit => self.quit = true,
                Effect::Connect(call) => self.call = Some(call),
                Effect::HangUp => self.call = None,
                Effect::Send(message) => self.sent.push(message),
                Effect::Bell => self.bells += 1,
                Effect::Copy(text) => self.clipboard = Some(text),
            }
        }
    }

    /// Submits `write` to storage as if the app had requested it.
    pub fn store(&mut self, write: Write) -> &mut Self {
        self.runtime.storage.submit(vec![write]);
        self.wait(0)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Action::Resize(Size::new(width, height)));
        self
    }

    /// Presses the space-separated `keys`, without advancing the clock or running jobs.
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

    /// Presses the space-separated `keys`, and runs the app until it is idle after each one.
    pub fn play(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.press(key).settle();
        }
        self
    }

    /// Sends each character of `text` to the app as a key press.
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

    pub fn replies(job: Job) -> Vec<Reply> {
        let (send, replies) = mpsc::channel();
        job.run(|reply| send.send(reply).unwrap());
        replies.try_iter().collect()
    }

    /// Runs the pending jobs, and delivers their replies to the app.
    pub fn work(&mut self) -> &mut Self {
        for job in mem::take(&mut self.jobs) {
            for reply in Self::replies(job) {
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

    /// Runs jobs and advances the clock until the app has no pending job or timer.
    pub fn settle(&mut self) -> &mut Self {
        while !self.jobs.is_empty() || self.app().wake_at().is_some() {
            self.work().wait(1_000);
        }
        self
    }

    pub fn round(&self) -> &Round {
        match &self.app().stack.top {
            Screen::Review(review) => &review.round,
            _ => self.context().round(),
        }
    }

    /// Plays the coach's move in the current 3x3 lesson, or presses Enter if the exercise is done.
    pub fn answer_correctly(&mut self) -> &mut Self {
        let Screen::Learn(learn) = &self.app().stack.top else { panic!("no lesson") };
        let Stage::Set(exercise, _) = &learn.stage else { panic!("no exercise") };
        let game = &exercise.game;
        let tip = Coach::default().tip(game, &Limits::new(Duration::MAX));
        match tip.filter(|_| !exercise.is_done) {
            Some(tip) => self.play(&game.variant().cell_name(tip.cell)),
            None => self.play("Enter"),
        }
    }
}
