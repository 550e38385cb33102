//! The unfinished game that the Continue row shows.

use crate::context::Step;
use crate::round::Round;
use crate::storage::PlayerData;

/// A snapshot of the saved game shown on the menu's Continue row. Keys act on it, so that they
/// affect the game that the player saw even if another window has since changed the saved games.
#[derive(Clone, Debug)]
pub struct Offer {
    pub round: Round,
    /// The game's index among the unfinished games, where 0 is the newest.
    pub place: usize,
    pub count: usize,
    pub is_last_played: bool,
    /// The time at which the game was saved, in seconds since the Unix epoch.
    pub saved_at: u64,
}

impl Offer {
    /// Returns the Continue row's entry for the unfinished game at index `place`, where 0 is the
    /// newest, clamped to the oldest. Returns `None` if there are no unfinished games.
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

    /// Returns the saved game that the menu's Continue row should now show: the `shown` game if the
    /// player has stepped to an older one, or else the newest. Returns `None` if there are no
    /// unfinished games.
    pub fn refreshed(shown: Option<&Self>, data: &PlayerData) -> Option<Self> {
        let older = shown.filter(|shown| shown.place > 0);
        Self::at(older.map_or(0, |shown| shown.place_in(data)), data)
    }

    /// Returns the Continue row's entry for the next or previous unfinished game, wrapping at the
    /// ends, or `None` if there are none.
    pub fn step(&self, step: Step, data: &PlayerData) -> Option<Self> {
        let count = data.unfinished.len().max(1);
        let steps = if step == Step::Next { 1 } else { count - 1 };
        Self::at((self.place_in(data) + steps) % count, data)
    }

    fn place_in(&self, data: &PlayerData) -> usize {
        data.find(&self.round).unwrap_or(self.place)
    }
}
