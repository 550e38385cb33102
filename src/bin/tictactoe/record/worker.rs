//! The thread that does the saving, in order, so that a slow disk or a held lock stops no game.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::{Fault, Receipt, SaveRequest, Store};

/// How long a front end waits for the disk before it goes on without.
pub const DISK_TIMEOUT: Duration = Duration::from_millis(600);

type Work = Box<dyn FnOnce(&mut Store) + Send>;

pub struct Worker {
    queue: Sender<Work>,
    /// How many saves have been asked for. Only the newest is worth writing.
    saves: Arc<AtomicU64>,
}

impl Worker {
    pub fn start(mut store: Store) -> Self {
        let (queue, queued) = mpsc::channel::<Work>();
        thread::spawn(move || {
            for work in queued {
                work(&mut store);
            }
        });
        Self { queue, saves: Arc::default() }
    }

    pub fn run(&self, work: impl FnOnce(&mut Store) + Send + 'static) {
        // The thread ends only when the queue is dropped.
        let _ = self.queue.send(Box::new(work));
    }

    /// Runs `work`, and waits a little for its answer. Past that it is still done, when it can be.
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (reply, answer) = mpsc::channel();
        self.run(move |store| {
            let _ = reply.send(work(store));
        });
        answer.recv_timeout(DISK_TIMEOUT).unwrap_or(Err(Fault::Busy))
    }

    /// `reply` is not called for a save that a newer one overtakes.
    pub fn save(
        &self,
        request: SaveRequest,
        reply: impl FnOnce(Result<Receipt, Fault>) + Send + 'static,
    ) {
        if !matches!(request, SaveRequest::Save(_)) {
            self.run(move |store| reply(store.handle(&request)));
            return;
        }
        let saves = Arc::clone(&self.saves);
        let number = saves.fetch_add(1, Ordering::SeqCst) + 1;
        self.run(move |store| {
            let is_newest = number == saves.load(Ordering::SeqCst);
            if is_newest {
                reply(store.handle(&request));
            }
        });
    }

    /// Waits a little for what has been asked for to be done.
    pub fn finish(&self) -> Result<(), Fault> {
        self.ask(|_| Ok(()))
    }
}
