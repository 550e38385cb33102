//! How big a table may be. An allocation that fails aborts the process, so the room is tried first.

use std::hint::black_box;

/// A table takes at most one part in this many of the free memory. The rest is for the other
/// tables, for threads' stacks, and for the arena that an allocator may reserve for each thread.
const SHARE: usize = 8;
/// A table of this size is no more of a risk than any other allocation.
const SMALL_BYTES: usize = 16 << 10;

/// Whether a table of `bytes` leaves the rest of the process enough.
pub(crate) fn has_room_for(bytes: usize) -> bool {
    if bytes <= SMALL_BYTES {
        return true;
    }
    let mut trial = Vec::<u8>::new();
    let has_room = trial.try_reserve_exact(bytes.saturating_mul(SHARE)).is_ok();
    // Once glibc has freed a big block, it serves the next from memory that it must clear by hand.
    black_box(&mut trial).shrink_to(1);
    has_room
}

/// `most` slots, which is a power of two, or a lesser power of two if memory is short.
///
/// `T` should be a number or a tuple of numbers. Those come zeroed from the allocator, as a struct
/// would not, so the memory is touched only where it is used.
pub(crate) fn zeroed_slots<T: Clone + Default>(most: usize) -> Vec<T> {
    let mut slots = most;
    while !has_room_for(slots * size_of::<T>()) {
        slots /= 2;
    }
    vec![T::default(); slots]
}

/// Where `key` belongs among `slots`, whose number is a power of two.
pub(crate) fn slot_of<T>(key: u64, slots: &[T]) -> usize {
    key as usize & slots.len().wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_whole_if_there_is_room_and_none_is_promised_if_not() {
        assert_eq!(zeroed_slots::<(u64, u8)>(1 << 20).len(), 1 << 20);
        assert!(!has_room_for(usize::MAX / 32));
    }
}
