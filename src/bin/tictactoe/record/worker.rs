//! The thread that does the saving, in order, so that a slow disk or a held lock stops no game.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Receipt, SaveRequest, Store, StoreError};
use crate::failure::warn;
use crate::round::Round;
use crate::timeout::Timeout;

/// How long a front end waits for the disk before it goes on without.
pub const DISK_TIMEOUT: Timeout = Timeout::millis("disk", 600);

type StoreWork = Box<dyn FnOnce(&Store) + Send>;

pub struct Worker {
    queue: Sender<StoreWork>,
    /// The last save that was asked for, which makes any earlier one of its game not worth writing.
    newest: Arc<Mutex<Option<Round>>>,
}

impl Worker {
    pub fn start(store: Store) -> Self {
        let (queue, queued) = mpsc::channel::<StoreWork>();
        thread::spawn(move || {
            for work in queued {
                work(&store);
            }
        });
        Self { queue, newest: Arc::default() }
    }

    pub fn run(&self, work: impl FnOnce(&Store) + Send + 'static) {
        // The thread ends only when the queue is dropped.
        let _ = self.queue.send(Box::new(work));
    }

    /// Runs `work`, and waits a little for its answer. Past that it is still done, when it can be.
    ///
    /// Damage is reported on standard error, so this is not for use under the full screen.
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = mpsc::channel();
        self.run(move |store| {
            let result = work(store);
            if let Some(message) = store.take_damage() {
                warn(&message);
            }
            let _ = reply.send(result);
        });
        answer.recv_timeout(DISK_TIMEOUT.duration()).unwrap_or(Err(StoreError::Busy))
    }

    /// The work of carrying out `request`, for [`run`](Self::run) or [`ask`](Self::ask).
    /// A save gives way to any newer one of its game that is asked for before it can be written.
    pub fn saving(
        &self,
        request: SaveRequest,
    ) -> impl FnOnce(&Store) -> Result<Receipt, StoreError> + Send + use<> {
        let newest = Arc::clone(&self.newest);
        if let (SaveRequest::Save(round), Ok(mut newest)) = (&request, newest.lock()) {
            *newest = Some(round.clone());
        }
        move |store| {
            let SaveRequest::Save(round) = &request else { return store.handle(&request) };
            let is_later = |later: &Round| later.id == round.id && later != round;
            let is_overtaken =
                || newest.lock().is_ok_and(|newest| newest.as_ref().is_some_and(is_later));
            if is_overtaken() {
                return Ok(Receipt::Overtaken);
            }
            store.handle_unless(&request, is_overtaken)
        }
    }

    /// Waits a little for what has been asked for to be done, and for any damage to be repaired.
    pub fn finish(&self) -> Result<(), StoreError> {
        self.ask(|store| {
            store.repair();
            Ok(())
        })
    }
}
