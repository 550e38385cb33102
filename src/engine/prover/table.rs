//! Answers already found, so that a position reached in two ways is searched once.
//!
//! A slot holds 63 bits of a position's hash and its answer, and a newer position takes the slot
//! of an older one. Forgetting costs only time. A wrong answer would take two positions with the
//! same 63 bits.

/// Fresh memory costs more than a small search does, so the table starts small and grows.
const FIRST_SLOTS: usize = 1 << 6;
/// 16 MiB.
const MOST_SLOTS: usize = 1 << 21;

pub(super) struct Table {
    slots: Vec<u64>,
    stored: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![0; FIRST_SLOTS], stored: 0 }
    }

    pub fn get(&self, key: u64) -> Option<bool> {
        let slot = self.slots[self.index(key)];
        (slot != 0 && slot >> 1 == key >> 1).then_some(slot & 1 == 1)
    }

    pub fn put(&mut self, key: u64, answer: bool) {
        self.stored += 1;
        if self.stored > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            // An entry's new slot is its old one or that slot's copy, so nothing needs moving.
            self.slots.extend_from_within(..);
        }
        let index = self.index(key);
        self.slots[index] = key & !1 | u64::from(answer);
    }

    fn index(&self, key: u64) -> usize {
        (key >> 1) as usize & (self.slots.len() - 1)
    }
}
