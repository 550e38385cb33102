//! What the app knows of the saved game.

use crate::play::Session;
use crate::record::SaveHealth;

#[derive(Clone, Default)]
pub struct Saves {
    /// The game that Continue offers.
    pub unfinished: Option<Session>,
    pub(super) health: SaveHealth,
}

impl Saves {
    /// A game that could not be saved is still held here, and what is on disk is older.
    pub(super) fn found_on_disk(&mut self, saved: Option<Session>) {
        if !self.health.is_failing {
            self.unfinished = saved;
        }
    }
}
