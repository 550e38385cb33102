//! The event loop's `Platform` in the real program: the display, the network link and job threads.

use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::layout::Size;

use super::display::Display;
use super::event_loop::{Control, Platform, Wakeup};
use super::modes;
use crate::app::{Action, App, Effect};
use crate::config::ConfigFile;
use crate::failure::Failure;
use crate::jobs::Job;
use crate::net::Link;

pub struct RealPlatform {
    display: Display,
    events: Sender<Wakeup>,
    link: Option<Link>,
}

impl RealPlatform {
    /// Creates the platform. Its jobs and network link will send their results to `events`.
    pub fn new(events: Sender<Wakeup>) -> io::Result<Self> {
        Ok(Self { display: Display::new()?, events, link: None })
    }

    pub fn hang_up(&mut self) {
        if let Some(link) = self.link.take() {
            link.close();
        }
    }
}

impl Platform for RealPlatform {
    fn draw(&mut self, app: &App) -> io::Result<()> {
        self.display.draw(app)
    }

    fn control(&mut self, control: Control) -> io::Result<Size> {
        self.display.control(control)
    }

    fn read_config(&self, last: &ConfigFile) -> Result<ConfigFile, String> {
        last.read_again()
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Connect(call) => {
                let events = self.events.clone();
                let report = move |event| _ = events.send(Wakeup::App(Action::LinkEvent(event)));
                self.link = Some(Link::open(call, report));
            }
            Effect::Send(message) => {
                if let Some(link) = &self.link {
                    link.send(message);
                }
            }
            Effect::HangUp => self.link = None,
            Effect::Copy(text) => _ = modes::copy(&text),
            Effect::Bell => _ = modes::show(b"\x07"),
            Effect::Quit => {}
        }
    }

    /// Runs `job` on a new thread. Fails if the thread cannot be spawned.
    fn start(&mut self, job: Job) -> Result<(), Failure> {
        let events = self.events.clone();
        let run = move || job.run(|reply| _ = events.send(Wakeup::App(Action::Reply(reply))));
        let started = thread::Builder::new().spawn(run);
        started.map(drop).map_err(|error| Failure::Other(format!("cannot start a thread: {error}")))
    }
}
