//! Saving, for a person at a terminal. What comes through a pipe is not kept.

use std::io::{self, IsTerminal};
use std::mem;

use crate::record::{Fault, Store, Worker};
use crate::util::failure::warn;
use crate::util::folders;

pub struct Keeper {
    store: Option<Worker>,
    has_warned: bool,
}

impl Keeper {
    pub fn new() -> Self {
        Self {
            store: io::stdin().is_terminal().then(|| Worker::start(Store::new(folders::data()))),
            has_warned: false,
        }
    }

    pub fn is_keeping(&self) -> bool {
        self.store.is_some()
    }

    /// `None` where nothing is kept, or on a fault, of which the first is reported.
    pub fn ask<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, Fault> + Send + 'static,
    ) -> Option<T> {
        let answer = self.store.as_ref()?.ask(work);
        if let Err(fault) = &answer
            && !mem::replace(&mut self.has_warned, true)
        {
            warn(&fault.not_saving());
        }
        answer.ok()
    }
}
