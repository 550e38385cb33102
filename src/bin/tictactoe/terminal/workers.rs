//! Carries out the app's effects on other threads, which report back to the loop.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;

use tictactoe::Limits;

use crate::app::{Action, Archive, Effect};
use crate::config;
use crate::net::Link;
use crate::play::Session;
use crate::record::{SaveRequest, Stats, Store, Worker};
use crate::util::failure::warn;
use crate::util::folders;

use super::Event;

pub struct Workers {
    events: Sender<Event>,
    store: Worker,
    link: Option<Link>,
    config_path: Option<PathBuf>,
}

impl Archive for Store {
    fn stats(&self, limits: &Limits) -> Result<Stats, String> {
        self.stats(|| limits.is_stopped()).map_err(|fault| fault.sentence())
    }

    fn latest_games(&self) -> Vec<Session> {
        self.latest_games()
    }
}

impl Workers {
    pub fn start(events: Sender<Event>, config_path: Option<PathBuf>) -> Self {
        Self { events, link: None, store: Worker::start(Store::new(folders::data())), config_path }
    }

    pub fn carry_out(&mut self, effect: Effect) {
        let events = self.events.clone();
        let report = move |action| _ = events.send(Event::App(action));
        match effect {
            Effect::Start(job) => {
                thread::spawn(move || {
                    job.run(&Store::new(folders::data()), |reply| report(Action::Reply(reply)));
                });
            }
            Effect::Save(request) => {
                let finished = if let SaveRequest::Finish(session) = &request {
                    Some(session.id)
                } else {
                    None
                };
                self.store.save(request, move |result| {
                    let result = result.map_err(|fault| fault.not_saving());
                    report(match finished {
                        Some(id) => Action::Recorded(id, result),
                        None => Action::Saved(result.map(drop)),
                    });
                });
            }
            Effect::ReadUnfinished => self.store.run(move |store| {
                report(Action::UnfinishedRead(
                    store.unfinished().map_err(|fault| fault.sentence()),
                ));
            }),
            Effect::SaveProgress(change) => self.store.run(move |store| {
                report(Action::Saved(
                    store.add_progress(&change).map_err(|fault| fault.not_saving()),
                ));
            }),
            Effect::ReadProgress => self.store.run(move |store| {
                report(Action::ProgressRead(store.progress().map_err(|fault| fault.sentence())));
            }),
            Effect::ReadConfig => {
                let path = self.config_path.clone();
                thread::spawn(move || {
                    report(Action::ConfigRead(config::load(path.as_deref()).map(Box::new)));
                });
            }
            Effect::Call(call) => {
                self.link = Some(Link::open(call, move |news| report(Action::News(news))));
            }
            Effect::Send(message) => {
                if let Some(link) = &self.link {
                    link.send(message);
                }
            }
            Effect::HangUp => self.link = None,
            Effect::Bell => _ = super::modes::show(b"\x07"),
            Effect::Quit => {}
        }
    }

    pub fn hang_up(&mut self) {
        if let Some(link) = self.link.take() {
            link.close();
        }
    }

    /// Waits a little for the last save. The screen is gone, so a failure goes to standard error.
    pub fn finish(&self, events: &Receiver<Event>) {
        let unfinished = self.store.finish().err().map(|fault| fault.not_saving());
        let failed = events.try_iter().filter_map(|event| match event {
            Event::App(Action::Saved(Err(message)) | Action::Recorded(_, Err(message))) => {
                Some(message)
            }
            _ => None,
        });
        if let Some(message) = unfinished.or(failed.last()) {
            warn(&message);
        }
    }
}
