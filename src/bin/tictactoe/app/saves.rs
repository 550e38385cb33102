//! What the app knows of the saved games.

use crate::record::{Offer, SaveHealth, SaveRequest, Slot};

#[derive(Clone, Default)]
pub struct Saves {
    /// The game that Continue shows.
    pub offer: Option<Offer>,
    pub(super) health: SaveHealth,
}

impl Saves {
    /// Shows what `request` will bring about, until the disk has said how things stand.
    pub(super) fn expect(&mut self, request: &SaveRequest) {
        let (id, newest) = match request {
            SaveRequest::Save(session) => (session.id, Some(session.clone())),
            SaveRequest::Finish(session) => (session.id, session.next_in_match()),
            SaveRequest::Forget(session) => (session.id, None),
            SaveRequest::Discard(..) => return,
        };
        let own = self.offer.take_if(|offer| offer.session.id == id);
        let others = self.offer.as_ref().map_or(0, |offer| offer.count);
        if let Some(session) = newest {
            let count = own.as_ref().map_or(others + 1, |own| own.count);
            let slot = own
                .filter(|own| own.session.id == session.id)
                .map_or(Slot(session.id.0), |own| own.slot);
            self.offer = Some(Offer { slot, session, place: 0, count, is_last_played: true });
        } else if let Some(offer) = &mut self.offer {
            offer.is_last_played = false;
        }
    }
}
