//! Which moves are worth trying, and in what order.
//!
//! If every live line through cell A also passes through B, then to own B is to own at least as
//! much as A: a player can take B and play on as if the two were swapped. So A need not be tried.
//! Under misère, where owning less is better, B need not be.

use crate::bits::bits;

use super::node::Node;

/// Moves as single bits, most promising first.
pub(super) struct Moves {
    /// Each is a priority, then six bits for the cell.
    entries: [u32; 64],
    len: usize,
}

impl Moves {
    /// The cells of `allowed` that no other cell is at least as good as.
    pub fn among(node: &Node, allowed: u64, misere: bool) -> Self {
        let mut heat = [0_u32; 64];
        let mut shared = [u64::MAX; 64];
        let mut in_play = 0;
        // The lines in question count for more than those that could only get in their way.
        let weights = if node.plies % 2 == 1 { [3, 2] } else { [2, 3] };
        for (lines, weight) in [node.mover, node.waiter].into_iter().zip(weights) {
            for &line in lines {
                in_play |= line;
                for cell in bits(line) {
                    heat[cell] += weight << (6 - line.count_ones());
                    shared[cell] &= line;
                }
            }
        }
        let mut kept = allowed & in_play;
        // A cell is dropped only for one that is still kept, so of two equals one stays.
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
            *entry = (if misere { !heat[cell] } else { heat[cell] }) << 6 | cell as u32;
        }
        moves
    }
}

/// Picks the best each time rather than sorting, since the first move is often the only one tried.
impl Iterator for Moves {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let (place, &best) =
            self.entries[..self.len].iter().enumerate().max_by_key(|&(_, entry)| entry)?;
        self.len -= 1;
        self.entries[place] = self.entries[self.len];
        Some(1 << (best & 63))
    }
}
