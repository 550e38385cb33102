//! What the app knows of the saved games.

use crate::record::{Offer, SaveHealth, SaveRequest, Slot};

#[derive(Clone, Default)]
pub struct Saves {
    /// The game that Continue shows.
    pub offer: Option<Offer>,
    pub health: SaveHealth,
}

impl Saves {
    /// Shows what `request` will bring about, until the disk has said how things stand.
    pub fn expect(&mut self, request: &SaveRequest) {
        let (id, newest) = match request {
            SaveRequest::Save(round) => (round.id, Some(round.clone())),
            SaveRequest::Finish(round) => (round.id, round.next_in_match()),
            SaveRequest::Forget(round) => (round.id, None),
            SaveRequest::Discard(..) => return,
        };
        let own = self.offer.take_if(|offer| offer.round.id == id);
        let others = self.offer.as_ref().map_or(0, |offer| offer.count);
        if let Some(round) = newest {
            let count = own.as_ref().map_or(others + 1, |own| own.count);
            let slot =
                own.filter(|own| own.round.id == round.id).map_or(Slot(round.id.0), |own| own.slot);
            self.offer = Some(Offer { slot, round, place: 0, count, is_last_played: true });
        } else if let Some(offer) = &mut self.offer {
            offer.is_last_played = false;
        }
    }
}
