//! The scores of the latest leaves: positions that are judged with no search but one for fours.
//!
//! A search meets many of them again, by another order of moves or in its next round.

use crate::engine::score::Score;
use crate::engine::table::slot_of;

/// 256 KiB, so that they stay in the processor's cache.
const SLOTS: usize = 1 << 15;
/// A score takes the place of its key's low bits, which have chosen the slot.
const SCORE_BITS: u64 = 0xffff;

#[derive(Clone)]
pub(super) struct Leaves(Vec<u64>);

impl Leaves {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    /// Starts to bring the slot for `key` into the cache.
    pub fn prefetch(&self, key: u64) {
        branches::prefetch_read_data::<_, 0>(&raw const self.0[slot_of(key, &self.0)]);
    }

    pub fn get(&self, key: u64) -> Option<Score> {
        let stored = self.0[slot_of(key, &self.0)];
        (stored & !SCORE_BITS == key & !SCORE_BITS).then_some(Score::from(stored as i16))
    }

    pub fn put(&mut self, key: u64, score: Score) {
        let slot = slot_of(key, &self.0);
        self.0[slot] = key & !SCORE_BITS | u64::from(score as u16);
    }
}
