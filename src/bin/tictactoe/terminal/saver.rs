//! Saving without holding up a key.
//!
//! Only the newest state of a game is worth saving, so chores wait in a slot for one, and whoever
//! next gets the disk takes what is there. That also keeps them in order.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::play::Session;
use crate::record::{Chore, Stats, Store};

pub struct Saver {
    waiting: Mutex<Option<Chore>>,
    store: Mutex<Store>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { waiting: Mutex::new(None), store: Mutex::new(store) }
    }

    /// Leaves `chore` for the next [`flush`](Self::flush).
    pub fn post(&self, chore: Chore) {
        *lock(&self.waiting) = Some(chore);
    }

    /// Does the chore that is waiting, if one is. The error is a message for the player.
    pub fn flush(&self) -> Option<Result<(), String>> {
        let mut store = lock(&self.store);
        let chore = lock(&self.waiting).take()?;
        Some(store.carry_out(&chore).map_err(|fault| fault.not_saving()))
    }

    /// Records a finished game before it returns. Gives the run of wins that the game makes.
    pub fn record(&self, session: &Session) -> Result<usize, String> {
        self.flush();
        let mut store = lock(&self.store);
        store.carry_out(&Chore::Finish(session.clone())).map_err(|fault| fault.not_saving())?;
        Ok(store.run_of_wins(session))
    }

    pub fn stats(&self) -> Result<Stats, String> {
        // A long record is read through a copy, so that saving need not wait for it.
        let store = lock(&self.store).clone();
        store.stats().map_err(|fault| format!("Cannot read the record: {fault}."))
    }
}

/// A panic ends the program, so no lock is ever found poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
