//! The prover's transposition table, so that a position reached in two ways is searched once.
//!
//! A slot holds 63 bits of a position's hash and one bit for its answer. A new entry always
//! replaces the old one, which costs only time. A wrong answer would need two positions with the
//! same 63 bits.

/// The initial number of slots in the prover's transposition table. It starts small and grows,
/// because allocating a large one costs more than a small search does.
const INITIAL_SLOTS: usize = 1 << 6;
/// The number of slots at which the prover's transposition table stops growing. They take 16 MiB.
const MAX_SLOTS: usize = 1 << 21;

/// The prover's transposition table, which maps a position's hash to whether a line can be forced.
pub(super) struct Table {
    slots: Vec<u64>,
    /// The number of answers stored so far, including those that replaced another. It decides when
    /// the table doubles in size.
    stored: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![0; INITIAL_SLOTS], stored: 0 }
    }

    pub fn get(&self, key: u64) -> Option<bool> {
        let slot = self.slots[self.index(key)];
        (slot != 0 && slot >> 1 == key >> 1).then_some(slot & 1 == 1)
    }

    pub fn put(&mut self, key: u64, answer: bool) {
        self.stored += 1;
        if self.stored > self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            // Double the table by appending a copy of it. An entry's slot is then its old one or
            // that slot's copy, so no rehash is needed.
            self.slots.extend_from_within(..);
        }
        let index = self.index(key);
        self.slots[index] = key & !1 | u64::from(answer);
    }

    fn index(&self, key: u64) -> usize {
        (key >> 1) as usize & (self.slots.len() - 1)
    }
}
