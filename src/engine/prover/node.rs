//! A position, as what each live line still needs.

use crate::bits::scramble;

pub(super) struct Node<'a> {
    /// The lines of the side to move.
    pub mover: &'a [u64],
    pub waiter: &'a [u64],
    pub empty: u8,
    /// The moves left to look at: at least one, and never more than `empty`. The line in question
    /// is the mover's where this is odd, and the waiter's where it is even.
    pub plies: u8,
}

impl Node<'_> {
    /// The position after the mover takes `cell`, or for 0 a cell that no line needs.
    /// It is built at the front of `arena`, and the rest of `arena` is returned.
    pub fn after<'a>(&self, cell: u64, arena: &'a mut [u64]) -> (Node<'a>, &'a mut [u64]) {
        let plies = self.plies - 1;
        let unblocked = self.waiter.iter().copied().filter(|line| line & cell == 0);
        let (mover, arena) = keep(unblocked, plies.div_ceil(2), arena);
        let (waiter, arena) = keep(self.mover.iter().map(|line| line & !cell), plies / 2, arena);
        (Node { mover, waiter, empty: self.empty - 1, plies }, arena)
    }

    /// The same for positions that differ only in cells that no line needs.
    pub fn key(&self) -> u64 {
        let sum = |lines: &[u64]| lines.iter().fold(0_u64, |sum, &l| sum.wrapping_add(scramble(l)));
        scramble(scramble(sum(self.mover) ^ u64::from(self.plies)) ^ sum(self.waiter))
    }
}

/// Copies the lines that `moves` more marks could finish.
fn keep(lines: impl Iterator<Item = u64>, moves: u8, arena: &mut [u64]) -> (&[u64], &mut [u64]) {
    let mut kept = 0;
    for line in lines {
        arena[kept] = line;
        kept += usize::from(line.count_ones() <= moves.into());
    }
    let (lines, rest) = arena.split_at_mut(kept);
    (lines, rest)
}

/// The cells of the lines that need exactly `count` more marks.
pub(super) fn needing(lines: &[u64], count: u32) -> u64 {
    lines.iter().filter(|line| line.count_ones() == count).fold(0, |all, line| all | line)
}

pub(super) fn union(lines: &[u64]) -> u64 {
    lines.iter().fold(0, |all, line| all | line)
}
