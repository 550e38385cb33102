//! The proof search where a line loses.
//!
//! None of the shortcuts of normal play hold here, since having to move is the whole danger. In
//! their place stand two of its own, beside the reversed dominance rule.

use crate::bits::scramble;
use crate::engine::clock::Aborted;

use super::Proof;
use super::dominance::Moves;
use super::node::{Node, needing, union};

impl Proof<'_> {
    /// Whether the victim, who would make the last of `node.plies` moves, can be forced into a line.
    pub(super) fn misere(&mut self, node: &Node, arena: &mut [u64]) -> Result<bool, Aborted> {
        let victim_moves = node.plies % 2 == 1;
        let fatal = needing(node.mover, 1);
        if fatal.count_ones() == u32::from(node.empty) {
            return Ok(victim_moves);
        }
        if node.plies == 1 || victim_escapes(node) {
            return Ok(false);
        }
        // A cell that no line needs is the least that a move can own, so it is a best move.
        if (union(node.mover) | union(node.waiter)).count_ones() < node.empty.into() {
            let (next, arena) = node.after(0, arena);
            return self.misere(&next, arena);
        }
        let key = node.key() ^ scramble(node.empty.into());
        if let Some(answer) = self.table.get(key) {
            return Ok(answer);
        }
        let moves = Moves::among(node, !fatal, true);
        self.branch(node, key, moves, !victim_moves, arena, Self::misere)
    }
}

/// The victim gets its half of the cells that are in none of its lines, and can then place one
/// mark fewer than its shortest line needs. If that lasts for all its moves, it cannot be forced.
fn victim_escapes(node: &Node) -> bool {
    let to_move = node.plies % 2 == 1;
    let lines = if to_move { node.mover } else { node.waiter };
    let harmless = u32::from(node.empty) - union(lines).count_ones();
    let shortest = lines.iter().map(|line| line.count_ones()).min();
    let share = if to_move { harmless.div_ceil(2) } else { harmless / 2 };
    shortest.is_none_or(|needs| share + needs > node.plies.div_ceil(2).into())
}
