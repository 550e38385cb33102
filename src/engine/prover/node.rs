//! The prover's representation of a position: the cells that each live line still needs.

use crate::bits::mix64;

/// A position in the proof search. Each line is a bit set of the cells that it still needs.
pub(super) struct Node<'a> {
    /// The lines that the side to move can still complete, each a bit set of the cells that it
    /// needs.
    pub mover: &'a [u64],
    /// The lines that the side not to move can still complete, each a bit set of the cells that it
    /// needs.
    pub opponent: &'a [u64],
    pub empty_count: u8,
    /// The remaining depth, in plies: at least 1, and at most `empty_count`. The search asks
    /// whether a line can be forced in that time: the mover's if this is odd, and the opponent's if
    /// it is even.
    pub plies: u8,
}

impl Node<'_> {
    /// Returns the position after the mover takes `cell`, which is a one-bit mask, or 0 for a cell
    /// that no line needs. Its lines are stored at the front of `arena`, whose rest is also
    /// returned.
    pub fn after<'a>(&self, cell: u64, arena: &'a mut [u64]) -> (Node<'a>, &'a mut [u64]) {
        let plies = self.plies - 1;
        let unblocked = self.opponent.iter().copied().filter(|line| line & cell == 0);
        let (mover, arena) = copy_completable(unblocked, plies.div_ceil(2), arena);
        let (opponent, arena) =
            copy_completable(self.mover.iter().map(|line| line & !cell), plies / 2, arena);
        (Node { mover, opponent, empty_count: self.empty_count - 1, plies }, arena)
    }

    /// Returns a hash of the lines and the remaining depth. Positions that differ only in cells
    /// that no line needs have the same hash.
    pub fn key(&self) -> u64 {
        let sum = |lines: &[u64]| lines.iter().fold(0_u64, |sum, &l| sum.wrapping_add(mix64(l)));
        mix64(mix64(sum(self.mover) ^ u64::from(self.plies)) ^ sum(self.opponent))
    }
}

/// Copies the lines that `moves` more marks could complete to the front of `arena`. Returns them
/// and the rest of `arena`.
fn copy_completable(
    lines: impl Iterator<Item = u64>,
    moves: u8,
    arena: &mut [u64],
) -> (&[u64], &mut [u64]) {
    let mut kept = 0;
    for line in lines {
        arena[kept] = line;
        kept += usize::from(line.count_ones() <= moves.into());
    }
    let (lines, rest) = arena.split_at_mut(kept);
    (lines, rest)
}

/// Returns, as a bit set, the empty cells of all the `lines` that need exactly `count` more marks.
pub(super) fn cells_of_lines_needing(lines: &[u64], count: u32) -> u64 {
    lines.iter().filter(|line| line.count_ones() == count).fold(0, |all, line| all | line)
}

pub(super) fn union(lines: &[u64]) -> u64 {
    lines.iter().fold(0, |all, line| all | line)
}
