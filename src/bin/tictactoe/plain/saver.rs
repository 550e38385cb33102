//! Saving, for a person at a terminal. What comes through a pipe is not kept.

use std::io::{self, IsTerminal};

use crate::failure::warn;
use crate::record::{Offer, Recording, SaveHealth, SaveRequest, Store, StoreError, Worker};
use crate::round::GameId;

pub struct Saver {
    store: Option<Worker>,
    health: SaveHealth,
}

impl Saver {
    pub fn new() -> Self {
        let store = io::stdin().is_terminal().then(|| Worker::start(Store::for_player()));
        Self { store, health: SaveHealth::default() }
    }

    /// For a finished game, it says how far that has come.
    pub fn save(&mut self, request: SaveRequest) -> Recording {
        let Some(store) = &self.store else { return Recording::NotNeeded };
        match self.write(store.saving(request)) {
            None => Recording::NotNeeded,
            Some(Ok(receipt)) => Recording::Done(receipt),
            Some(Err(StoreError::Busy)) => Recording::Pending,
            Some(Err(_)) => Recording::Failed,
        }
    }

    /// The unfinished game at `place` from the newest, apart from the game `in_play`.
    pub fn offer(&self, place: usize, in_play: GameId) -> Option<Offer> {
        self.read(move |store| store.offer(place, Some(in_play)))?
            .filter(|offer| offer.place == place)
    }

    /// `None` where nothing is kept, or after a fault, which is reported.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        self.store.as_ref()?.ask(work).inspect_err(|fault| warn(&fault.sentence())).ok()
    }

    /// `None` where nothing is kept. The first fault is also reported.
    pub fn write<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<Result<T, StoreError>> {
        let answer = self.store.as_ref()?.ask(work);
        if let Some(message) =
            self.health.note(answer.as_ref().map(drop).map_err(StoreError::not_saving))
        {
            warn(&message);
        }
        Some(answer)
    }
}

/// Waits a little for the last save.
impl Drop for Saver {
    fn drop(&mut self) {
        let Some(store) = &self.store else { return };
        if let Some(message) = self.health.note(store.finish().map_err(|fault| fault.not_saving()))
        {
            warn(&message);
        }
    }
}
