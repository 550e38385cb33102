//! The proof search for misère play, where completing a line loses.
//!
//! None of the shortcuts of normal play hold, since having to move (zugzwang) is the whole danger.
//! Move dominance is reversed: a cell is preferred to one that lies on all its lines and more.
//! There are also two shortcuts: a cell that no line needs is always a best move, and counting safe
//! cells can show that a side cannot be forced to complete a line.

use crate::bits::mix64;
use crate::engine::clock::Aborted;

use super::ProofSearch;
use super::dominance::Moves;
use super::node::{Node, cells_of_lines_needing, union};

impl ProofSearch<'_> {
    /// Returns whether the victim, the side that would make the last of `node.plies` moves, can be
    /// forced to complete a line.
    pub(super) fn misere(&mut self, node: &Node, arena: &mut [u64]) -> Result<bool, Aborted> {
        let victim_moves = node.plies % 2 == 1;
        let fatal = cells_of_lines_needing(node.mover, 1);
        if fatal.count_ones() == u32::from(node.empty_count) {
            return Ok(victim_moves);
        }
        if node.plies == 1 || victim_escapes(node) {
            return Ok(false);
        }
        // A cell that no line needs dominates every other under misère, so search only that move.
        if (union(node.mover) | union(node.opponent)).count_ones() < node.empty_count.into() {
            let (next, arena) = node.after(0, arena);
            return self.misere(&next, arena);
        }
        let key = node.key() ^ mix64(node.empty_count.into());
        if let Some(answer) = self.table.get(key) {
            return Ok(answer);
        }
        let moves = Moves::among(node, !fatal, true);
        self.branch(node, key, moves, !victim_moves, arena, Self::misere)
    }
}

/// Returns whether counting alone shows that the side which moves last cannot be forced to complete
/// a line. It gets its half of the cells that are in none of its lines, and can then place one mark
/// fewer than its shortest line needs. It is safe if that covers all its moves.
fn victim_escapes(node: &Node) -> bool {
    let to_move = node.plies % 2 == 1;
    let lines = if to_move { node.mover } else { node.opponent };
    let harmless = u32::from(node.empty_count) - union(lines).count_ones();
    let shortest = lines.iter().map(|line| line.count_ones()).min();
    let share = if to_move { harmless.div_ceil(2) } else { harmless / 2 };
    shortest.is_none_or(|needs| share + needs > node.plies.div_ceil(2).into())
}
