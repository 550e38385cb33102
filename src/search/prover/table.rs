//! Answers already found, so that a position reached in two ways is searched once.
//!
//! A slot holds 63 bits of a position's hash and its answer, and a newer position takes the slot
//! of an older one. Forgetting costs only time. A wrong answer would take two positions with the
//! same 63 bits.

/// 2^21 slots of 8 bytes are 16 MiB.
const MAX_BITS: usize = 21;

pub(super) struct Table {
    slots: Vec<u64>,
}

impl Table {
    /// Fresh memory costs more than a small search does, so the size follows the question.
    pub fn new(cells: usize, plies: u8) -> Self {
        let bits = (cells * 3 / 4).min(2 * usize::from(plies)).min(MAX_BITS);
        Self { slots: vec![0; 1 << bits] }
    }

    pub fn get(&self, key: u64) -> Option<bool> {
        let slot = self.slots[self.index(key)];
        (slot != 0 && slot >> 1 == key >> 1).then_some(slot & 1 == 1)
    }

    pub fn put(&mut self, key: u64, answer: bool) {
        let index = self.index(key);
        self.slots[index] = key & !1 | u64::from(answer);
    }

    fn index(&self, key: u64) -> usize {
        (key >> 1) as usize & (self.slots.len() - 1)
    }
}
