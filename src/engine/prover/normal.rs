//! The proof search for normal play, where completing a line wins.
//!
//! An extra mark never hurts its owner, so a cell that no line needs is never worth a move. A
//! single threat must be blocked, and a double threat cannot be.

use crate::bits::bits;
use crate::engine::clock::Aborted;

use super::ProofSearch;
use super::dominance::Moves;
use super::node::{Node, cells_of_lines_needing};
use super::pairing::{can_be_paired, is_below_potential};

impl ProofSearch<'_> {
    /// Returns whether the attacker, the side that would make the last of `node.plies` moves, can
    /// force a line of its own.
    pub(super) fn normal(&mut self, node: &Node, arena: &mut [u64]) -> Result<bool, Aborted> {
        let attacking = node.plies % 2 == 1;
        let attack = if attacking { node.mover } else { node.opponent };
        if cells_of_lines_needing(node.mover, 1) != 0 {
            return Ok(attacking);
        }
        if is_below_potential(attack, attacking) {
            return Ok(false);
        }
        match cells_of_lines_needing(node.opponent, 1) {
            0 => {}
            block if block.is_power_of_two() => {
                let (next, arena) = node.after(block, arena);
                return self.normal(&next, arena);
            }
            _ => return Ok(!attacking),
        }
        if attacking && forks(node.mover) != 0 {
            return Ok(true);
        }
        let key = node.key();
        if let Some(answer) = self.table.get(key) {
            return Ok(answer);
        }
        if can_be_paired(attack) {
            self.table.put(key, false);
            return Ok(false);
        }
        let moves = Moves::among(node, fork_defences(node), false);
        self.branch(node, key, moves, attacking, arena, Self::normal)
    }
}

/// Returns the cells on which a mark would make two different threats at once.
fn forks(lines: &[u64]) -> u64 {
    let mut seen = 0;
    let mut forks = 0;
    for (index, &line) in lines.iter().enumerate() {
        if line.count_ones() == 2 && (seen & line != line || !lines[..index].contains(&line)) {
            forks |= seen & line;
            seen |= line;
        }
    }
    forks
}

/// Returns the moves that stop every fork of the opponent or make a threat. Any other move loses to
/// a fork, and needs no search. If the opponent has no fork, every bit is set.
fn fork_defences(node: &Node) -> u64 {
    let blocking_cells = |fork: usize| {
        let lines = node.opponent.iter().filter(|l| l.count_ones() == 2 && *l >> fork & 1 == 1);
        lines.fold(0, |all, line| all | line)
    };
    let blocks_all =
        bits(forks(node.opponent)).fold(u64::MAX, |all, fork| all & blocking_cells(fork));
    blocks_all | cells_of_lines_needing(node.mover, 2)
}
