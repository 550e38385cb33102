//! The transposition table: what earlier visits to a position found.
//!
//! An entry is checked against the position's whole 64-bit key, and the newest takes the slot.

use super::purpose::Purpose;
use super::score::{Score, is_proof};

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub score: Score,
    pub depth: i32,
    pub best: usize,
    pub bound: Bound,
}

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    Lower,
    Upper,
}

impl Bound {
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score <= alpha {
            Self::Upper
        } else if score >= beta {
            Self::Lower
        } else {
            Self::Exact
        }
    }
}

impl Entry {
    /// Whether this answers a search to `depth` in the window from `alpha` to `beta`.
    pub fn settles(self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_enough =
            self.bound == Bound::Exact || self.bound == Bound::of(self.score, alpha, beta);
        is_proof(self.score) || self.depth >= depth && is_enough
    }
}

#[derive(Clone)]
pub(crate) struct Table {
    /// The key, and then the fields of an [`Entry`]. Tuples of numbers come zeroed from the
    /// allocator, as a struct would not, so the memory is touched only where it is used.
    slots: Vec<(u64, i16, i16, u16, u8)>,
}

impl Table {
    pub fn new() -> Self {
        Self::with_slots(Purpose::Play.table_slots())
    }

    /// `slots` is a power of two.
    pub fn with_slots(slots: usize) -> Self {
        Self { slots: vec![Default::default(); slots] }
    }

    /// Starts to bring the slot for `key` into the cache, so that other work can fill the wait.
    pub fn prefetch(&self, key: u64) {
        branches::prefetch_read_data::<_, 0>(&raw const self.slots[slot_of(key, &self.slots)]);
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored, score, depth, best, bound) = self.slots[slot_of(key, &self.slots)];
        (stored == key).then(|| Entry {
            score: score.into(),
            depth: depth.into(),
            best: best.into(),
            bound: [Bound::Exact, Bound::Lower, Bound::Upper][usize::from(bound)],
        })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let slot = slot_of(key, &self.slots);
        self.slots[slot] =
            (key, entry.score as i16, entry.depth as i16, entry.best as u16, entry.bound as u8);
    }
}

/// Where `key` belongs among `slots`, whose number is a power of two.
pub(super) fn slot_of<T>(key: u64, slots: &[T]) -> usize {
    key as usize & slots.len().wrapping_sub(1)
}
