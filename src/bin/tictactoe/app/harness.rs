//! Drives an [`App`] with no terminal, no disk and no clock, for the tests of `app` and `ui`.

use std::mem;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::Game;

use crate::config::{Config, ConfigFile};
use crate::record::{Chore, Stats};

use super::{Action, App, Direction, Effect, Job, Key, Shared};

#[derive(Clone)]
pub struct Harness {
    pub app: App,
    /// The text of the config file.
    pub file: String,
    /// Jobs that have been asked for and not yet run.
    pub jobs: Vec<Job>,
    pub chores: Vec<Chore>,
    pub disk_works: bool,
    pub quit: bool,
    now: Duration,
}

fn parse(file: &str) -> Result<ConfigFile, String> {
    ConfigFile::parse(Path::new("/games/config.toml"), file)
}

impl Harness {
    /// At 80x24, with `file` as the config file.
    pub fn new(file: &str) -> Self {
        Self::from_position(file, None)
    }

    pub fn from_position(file: &str, position: Option<Game>) -> Self {
        let app =
            App::new(Shared::new(Config::new(parse(file).unwrap(), &[]).unwrap(), position, 7));
        let (jobs, chores) = Default::default();
        let mut harness = Self {
            app,
            file: file.into(),
            jobs,
            chores,
            disk_works: true,
            quit: false,
            now: Duration::ZERO,
        };
        harness.resize(80, 24);
        harness
    }

    pub fn send(&mut self, action: Action) {
        for effect in self.app.update(action, self.now) {
            match effect {
                Effect::Start(job) => self.jobs.push(job),
                Effect::Cancel => {}
                Effect::Keep(chore) => {
                    self.chores.push(chore);
                    self.send(Action::Kept(if self.disk_works {
                        Ok(())
                    } else {
                        Err("No disk".into())
                    }));
                }
                Effect::Reload(intent) => {
                    self.send(Action::Reloaded(intent, parse(&self.file).map(Box::new)));
                }
                Effect::Quit => self.quit = true,
            }
        }
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Action::Resize(Size::new(width, height)));
        self
    }

    /// Presses the keys, named with spaces between, with no time passing and no job run.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Action::Key(match name {
                "Left" => Key::Arrow(Direction::Left),
                "Right" => Key::Arrow(Direction::Right),
                "Up" => Key::Arrow(Direction::Up),
                "Down" => Key::Arrow(Direction::Down),
                "Enter" => Key::Enter,
                "Space" => Key::Char(' '),
                "Esc" => Key::Esc,
                _ => Key::Char(name.parse().unwrap()),
            }));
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

    /// Runs the jobs asked for so far, cancelled or not, and delivers their answers.
    pub fn work(&mut self) -> &mut Self {
        for job in mem::take(&mut self.jobs) {
            let (ticket, stats) = (job.ticket, self.stats());
            job.run(
                Arc::default(),
                || Ok(stats),
                |answer| self.send(Action::Answer(ticket, answer)),
            );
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

    fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        for chore in &self.chores {
            if let Chore::Finish(session) = chore {
                stats.add(0, session.clone());
            }
        }
        stats
    }
}
