//! The unfinished game that the Continue row shows.

use crate::context::Step;
use crate::round::Round;
use crate::storage::PlayerData;

/// A copy of what was last drawn, so that a key acts on the game that the player saw even if another
/// window has changed the list since.
#[derive(Clone, Debug)]
pub struct Offer {
    pub round: Round,
    /// Its index among the unfinished games, from 0 for the newest.
    pub place: usize,
    pub count: usize,
    pub is_last_played: bool,
    /// In seconds since 1970.
    pub saved_at: u64,
}

impl Offer {
    /// Returns the game at `place`, or else the oldest.
    fn at(place: usize, data: &PlayerData) -> Option<Self> {
        let count = data.unfinished.len();
        let place = place.min(count.checked_sub(1)?);
        let saved = &data.unfinished[place];
        let is_last_played = place == 0 && saved.is_latest;
        Some(Self {
            round: saved.round.clone(),
            place,
            count,
            is_last_played,
            saved_at: saved.saved_at,
        })
    }

    /// Returns the newest game, unless the player has stepped to an older one that was `shown`.
    pub fn following(shown: Option<&Self>, data: &PlayerData) -> Option<Self> {
        let older = shown.filter(|shown| shown.place > 0);
        Self::at(older.map_or(0, |shown| shown.place_in(data)), data)
    }

    /// Returns the next or the previous game. The list wraps round.
    pub fn step(&self, step: Step, data: &PlayerData) -> Option<Self> {
        let count = data.unfinished.len().max(1);
        let steps = if step == Step::Next { 1 } else { count - 1 };
        Self::at((self.place_in(data) + steps) % count, data)
    }

    fn place_in(&self, data: &PlayerData) -> usize {
        data.find(&self.round).unwrap_or(self.place)
    }
}
