//! The prover's move generation: pruning of dominated moves, and move ordering.
//!
//! If every live line through cell A also passes through cell B, then B dominates A: a player can
//! take B and play on as if the two were swapped. So A need not be searched. Under misère, where
//! owning less is better, B need not be searched instead.

use crate::bits::bits;

use super::node::Node;

/// An iterator over a node's moves, the most promising first. Each move is a mask with one bit set.
pub(super) struct Moves {
    /// The moves that the iterator has yet to yield, in the first `len` entries. Each is packed as
    /// `priority << 6 | cell`, so the greatest is the most promising.
    entries: [u32; 64],
    len: usize,
}

impl Moves {
    /// Returns the moves in the bit set `allowed` that lie on a still completable line and that no
    /// other move dominates. `misere` says that completing a line loses, which reverses dominance.
    pub fn among(node: &Node, allowed: u64, misere: bool) -> Self {
        let mut priorities = [0_u32; 64];
        let mut shared = [u64::MAX; 64];
        let mut in_play = 0;
        // The lines of the side that moves last, which the proof is about, count for more in a
        // move's priority than the other side's, which can only interfere.
        let weights = if node.plies % 2 == 1 { [3, 2] } else { [2, 3] };
        for (lines, weight) in [node.mover, node.opponent].into_iter().zip(weights) {
            for &line in lines {
                in_play |= line;
                for cell in bits(line) {
                    priorities[cell] += weight << (6 - line.count_ones());
                    shared[cell] &= line;
                }
            }
        }
        let mut kept = allowed & in_play;
        // Drop the dominated cells. A cell is dropped only in favour of one that is still kept, so
        // one of two equal cells stays.
        for cell in bits(kept) {
            let others = shared[cell] & !(1 << cell);
            if misere && kept >> cell & 1 == 1 {
                kept &= !others;
            } else if !misere && others & kept != 0 {
                kept &= !(1 << cell);
            }
        }
        let mut moves = Self { entries: [0; 64], len: kept.count_ones() as usize };
        for (entry, cell) in moves.entries.iter_mut().zip(bits(kept)) {
            *entry = (if misere { !priorities[cell] } else { priorities[cell] }) << 6 | cell as u32;
        }
        moves
    }
}

/// Selects the best remaining move on each call instead of sorting, since the first move is often
/// the only one searched.
impl Iterator for Moves {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let (index, &best) =
            self.entries[..self.len].iter().enumerate().max_by_key(|&(_, entry)| entry)?;
        self.len -= 1;
        self.entries[index] = self.entries[self.len];
        Some(1 << (best & 63))
    }
}
