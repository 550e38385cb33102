//! The transposition table, which caches search results by the hash of their position.
//!
//! An entry is checked against the whole 64-bit key. A new entry always replaces the one in its
//! slot.

use super::purpose::Purpose;
use super::score::{Score, is_proof};

/// A transposition table entry: the result of searching one position.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub score: Score,
    /// The depth of the search, in fractions of a ply (see [`PLY`](super::alphabeta::PLY)).
    pub depth: i32,
    /// The best move found, to try first in a later search: a `Point` in the row game, and the byte
    /// of a `Move` in Ultimate.
    pub best: usize,
    pub bound: Bound,
}

/// Whether a stored score is exact, or a lower or upper bound on the true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    Lower,
    Upper,
}

impl Bound {
    /// Returns the kind of bound that `score` is, from a search with the window `alpha` to `beta`.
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
    /// Returns whether this entry's score can replace a search to `depth` with the window `alpha`
    /// to `beta`: a transposition table cutoff.
    pub fn allows_cutoff(self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_enough =
            self.bound == Bound::Exact || self.bound == Bound::of(self.score, alpha, beta);
        is_proof(self.score) || self.depth >= depth && is_enough
    }
}

/// The alpha-beta transposition table, which caches search results by the hash of their position.
#[derive(Clone)]
pub(crate) struct Table {
    /// The entries, each a key followed by the fields of an [`Entry`]. Unlike structs, tuples of
    /// numbers come zeroed from the allocator, so memory is touched only where it is used.
    slots: Vec<(u64, i16, i16, u16, u8)>,
}

impl Table {
    pub fn new() -> Self {
        Self::with_slots(Purpose::Play.table_slots())
    }

    /// Returns an empty table with `slots` entries, which must be a power of two.
    pub fn with_slots(slots: usize) -> Self {
        Self { slots: vec![Default::default(); slots] }
    }

    /// Starts loading the slot for `key` into the CPU cache, so that other work can hide the
    /// latency.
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

/// Returns the index for `key` in `slots`, whose length must be a power of two.
pub(super) fn slot_of<T>(key: u64, slots: &[T]) -> usize {
    key as usize & slots.len().wrapping_sub(1)
}
