//! The evaluation cache: the static scores of recent positions, each from a search for a victory by
//! continuous fours (VCF) or from the network.
//!
//! A search reaches many of those positions again, by transposition or in its next iteration.

use crate::engine::score::Score;
use crate::engine::table::slot_of;

/// The number of slots in the cache of static scores. They take 256 KiB, so that they stay in the
/// CPU cache.
const SLOTS: usize = 1 << 15;
/// The bits of a cache slot that hold the score. The rest hold the position's key, whose low bits,
/// all but one, are implied by the slot's index.
const SCORE_BITS: u64 = 0xffff;

/// A direct-mapped cache from a position's key to its static score.
#[derive(Clone)]
pub(super) struct LeafCache(Vec<u64>);

impl LeafCache {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    /// Starts to load the slot for `key` into the CPU cache.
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
