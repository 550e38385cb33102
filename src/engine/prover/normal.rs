//! The proof search where a line wins.
//!
//! An extra mark never hurts its owner here, so a cell that no line needs is never worth a move,
//! a threat must be blocked, and two threats cannot be.

use crate::bits::bits;
use crate::engine::clock::Aborted;

use super::Proof;
use super::dominance::Moves;
use super::node::{Node, needing};
use super::pairing::{can_be_paired, is_below_potential};

impl Proof<'_> {
    /// Whether the attacker, who would make the last of `node.plies` moves, can force a line.
    pub(super) fn normal(&mut self, node: &Node, arena: &mut [u64]) -> Result<bool, Aborted> {
        let attacking = node.plies % 2 == 1;
        let attack = if attacking { node.mover } else { node.waiter };
        if needing(node.mover, 1) != 0 {
            return Ok(attacking);
        }
        if is_below_potential(attack, attacking) {
            return Ok(false);
        }
        match needing(node.waiter, 1) {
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

/// The cells that would make two different threats at once.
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

/// Where the waiter has a fork to make, the mover must spoil it or make a threat of its own.
/// Any other move loses to the fork, so no other needs a search.
fn fork_defences(node: &Node) -> u64 {
    let spoilers = |fork: usize| {
        let lines = node.waiter.iter().filter(|l| l.count_ones() == 2 && *l >> fork & 1 == 1);
        lines.fold(0, |all, line| all | line)
    };
    let spoils_all = bits(forks(node.waiter)).fold(u64::MAX, |all, fork| all & spoilers(fork));
    spoils_all | needing(node.mover, 2)
}
