//! Carries out the app's effects on other threads, which report back to the loop.

use std::sync::mpsc::{Receiver, Sender};
use std::{array, io};

use tictactoe::Limits;

use super::Wakeup;
use super::queue::Queue;
use crate::app::Action;
use crate::config::ConfigFile;
use crate::failure::{Failure, warn};
use crate::net::Link;
use crate::record::{Receipt, SaveRequest, Stats, Store, StoreError, Worker};
use crate::round::Round;
use crate::shared::{Archive, Effect, Job, Lane};

pub struct Workers {
    events: Sender<Wakeup>,
    store: Worker,
    lanes: [Queue<Job>; Lane::COUNT],
    config_reads: Queue<()>,
    link: Option<Link>,
}

impl Archive for Store {
    fn stats(&self, limits: &Limits) -> Result<Stats, StoreError> {
        self.stats(|| limits.is_stopped())
    }

    fn latest_games(&self) -> Vec<Round> {
        self.latest_games()
    }
}

fn run_jobs(jobs: Receiver<Job>, store: &Store, events: &Sender<Wakeup>) {
    for job in jobs {
        job.run(store, |reply| _ = events.send(Wakeup::App(Action::Reply(reply))));
    }
}

/// One reading, and one answer, serves all the requests that came before it began.
fn read_config(requests: &Receiver<()>, file: &ConfigFile, events: &Sender<Wakeup>) {
    while requests.recv().is_ok() {
        while requests.try_recv().is_ok() {}
        let file = file.read_again().map(Box::new);
        let _ = events.send(Wakeup::App(Action::ConfigRead(file)));
    }
}

impl Workers {
    pub fn start(events: Sender<Wakeup>, config: ConfigFile) -> Self {
        let store = Store::for_player();
        let lanes = array::from_fn(|_| {
            let store = store.clone();
            let events = events.clone();
            Queue::new(move |jobs| run_jobs(jobs, &store, &events))
        });
        let answers = events.clone();
        let config_reads = Queue::new(move |requests| read_config(&requests, &config, &answers));
        Self { events, store: Worker::start(store), lanes, config_reads, link: None }
    }

    pub fn carry_out(&mut self, effect: Effect) {
        let events = self.events.clone();
        let report = move |action| _ = events.send(Wakeup::App(action));
        match effect {
            Effect::Start(job) => {
                let queued = self.lanes[job.lane as usize].push(job);
                self.end_unless(queued);
            }
            Effect::Save(request) => self.save(request),
            Effect::TakeUp(slot) => self.use_store(move |store| {
                Some(Action::TakenUp(
                    store
                        .take_up(slot)
                        .map(|taken| taken.map(Box::new))
                        .map_err(|fault| fault.sentence()),
                ))
            }),
            Effect::ReadUnfinished(place) => self.use_store(move |store| {
                Some(Action::UnfinishedRead(
                    store
                        .offer(place, None)
                        .map(|offer| offer.map(Box::new))
                        .map_err(|fault| fault.sentence()),
                ))
            }),
            Effect::SaveProgress(change) => self.use_store(move |store| {
                Some(Action::Saved(store.add_progress(&change).map_err(|fault| fault.not_saving())))
            }),
            Effect::EditChoices(edits) => self.use_store(move |store| {
                Some(Action::Saved(store.edit_choices(&edits).map_err(|fault| fault.not_saving())))
            }),
            Effect::ReadProgress => self.use_store(|store| {
                Some(Action::ProgressRead(store.progress().map_err(|fault| fault.sentence())))
            }),
            Effect::ReadConfig => {
                let queued = self.config_reads.push(());
                self.end_unless(queued);
            }
            Effect::Call(call) => {
                self.link = Some(Link::open(call, move |event| report(Action::LinkEvent(event))));
            }
            Effect::Send(message) => {
                if let Some(link) = &self.link {
                    link.send(message);
                }
            }
            Effect::HangUp => self.link = None,
            Effect::Copy(text) => _ = super::modes::copy(&text),
            Effect::Bell => _ = super::modes::show(b"\x07"),
            Effect::Quit => {}
        }
    }

    /// Without its thread an answer would never come, so the program ends, with a message.
    fn end_unless(&self, queued: io::Result<()>) {
        if let Err(error) = queued {
            let failure = Failure::Other(format!("cannot start a thread: {error}"));
            let _ = self.events.send(Wakeup::End(failure));
        }
    }

    fn save(&self, request: SaveRequest) {
        let finished = match &request {
            SaveRequest::Finish(round) => Some(round.id),
            SaveRequest::Save(_) | SaveRequest::Forget(_) | SaveRequest::Discard(..) => None,
        };
        let save = self.store.saving(request);
        self.use_store(move |store| {
            let result = save(store).map_err(|fault| fault.not_saving());
            match finished {
                Some(id) => Some(Action::Recorded(id, result)),
                None if result == Ok(Receipt::Overtaken) => None,
                None => Some(Action::Saved(result.map(drop))),
            }
        });
    }

    /// Reports what `work` answers, and then any damage that it came across.
    fn use_store(&self, work: impl FnOnce(&Store) -> Option<Action> + Send + 'static) {
        let events = self.events.clone();
        self.store.run(move |store| {
            if let Some(answer) = work(store) {
                let _ = events.send(Wakeup::App(answer));
            }
            if let Some(message) = store.take_damage() {
                let _ = events.send(Wakeup::App(Action::Notice(message)));
            }
        });
    }

    pub fn hang_up(&mut self) {
        if let Some(link) = self.link.take() {
            link.close();
        }
    }

    /// Waits a little for the last save. The screen is gone, so a failure goes to standard error.
    pub fn finish(&self, events: &Receiver<Wakeup>) {
        let unfinished = self.store.finish().err().map(|fault| fault.not_saving());
        let failed = events.try_iter().filter_map(|event| match event {
            Wakeup::App(
                Action::Saved(Err(message))
                | Action::Recorded(_, Err(message))
                | Action::Notice(message),
            ) => Some(message),
            _ => None,
        });
        if let Some(message) = unfinished.or(failed.last()) {
            warn(&message);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn the_config_is_read_once_for_all_requests_that_wait() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        std::fs::write(&path, "").unwrap();
        let (ask, requests) = mpsc::channel();
        let (events, answers) = mpsc::channel();
        for _ in 0..100 {
            ask.send(()).unwrap();
        }
        drop(ask);
        read_config(&requests, &crate::config::load(Some(&path)).unwrap(), &events);
        assert_eq!(answers.try_iter().count(), 1);
    }
}
