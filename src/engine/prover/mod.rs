//! Exact answers to one question: can a line be forced within so many moves?
//!
//! The prover forgets the grid. All that matters is what each line still needs, so a position is
//! two lists of bit sets that shrink as marks are placed. Lines that are blocked, or that need more
//! moves than are left, are dropped, and the cells that no line needs become alike.

mod dominance;
mod misere;
mod node;
mod normal;
mod pairing;
mod table;

use crate::board::{Cell, Game};
use crate::tactics::{gaps, live_lines};

use super::clock::{Aborted, Clock};

use node::Node;
use table::Table;

pub(super) struct Prover {
    /// The empty cells that some line needs. A cell's place here is its bit.
    cells: Vec<Cell>,
    /// What the lines of the side to move, and of the other side, still need.
    lines: [Vec<u64>; 2],
    empty: u8,
    misere: bool,
    table: Table,
    /// Holds the lines of every position on the path being searched.
    arena: Vec<u64>,
}

/// What every position of one search shares.
struct Proof<'a> {
    table: &'a mut Table,
    clock: &'a mut Clock,
}

impl Prover {
    /// A prover that can look `plies` moves ahead, or `None` if over 64 cells would matter.
    pub fn new(game: &Game, plies: u8) -> Option<Self> {
        let board = game.board();
        let mut cells = Vec::new();
        let mut lines = [Vec::new(), Vec::new()];
        let sides = [(game.to_move(), plies.div_ceil(2)), (!game.to_move(), plies / 2)];
        for (needs, (mark, moves)) in lines.iter_mut().zip(sides) {
            for (line, _) in live_lines(board, mark).filter(|&(_, missing)| missing <= moves.into())
            {
                let mut need = 0;
                for cell in gaps(board, line) {
                    let bit = cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
                        cells.push(cell);
                        cells.len() - 1
                    });
                    need |= 1_u64.checked_shl(bit as u32)?;
                }
                needs.push(need);
            }
        }
        let empty = board.empty_cells().count() as u8;
        let misere = game.rules().is_misere();
        let arena = vec![0; (lines[0].len() + lines[1].len()) * (usize::from(plies) + 1)];
        Some(Self { table: Table::new(), cells, lines, empty, misere, arena })
    }

    pub fn cells_in_play(&self) -> usize {
        self.cells.len()
    }

    /// Whether, after `first`, the side that the line would favour can force it within `plies`
    /// moves in all. The line is that of whoever makes the last of those moves.
    pub fn forces_line(
        &mut self,
        first: Cell,
        plies: u8,
        clock: &mut Clock,
    ) -> Result<bool, Aborted> {
        let bit = self.cells.iter().position(|&cell| cell == first).map_or(0, |bit| 1 << bit);
        if self.lines[0].contains(&bit) {
            return Ok(plies % 2 == 1);
        }
        if plies <= 1 {
            return Ok(false);
        }
        let start =
            Node { mover: &self.lines[0], waiter: &self.lines[1], empty: self.empty, plies };
        let (node, arena) = start.after(bit, &mut self.arena);
        let mut search = Proof { table: &mut self.table, clock };
        if self.misere { search.misere(&node, arena) } else { search.normal(&node, arena) }
    }
}

impl Proof<'_> {
    /// Tries `moves` until one gives `wanted`, and remembers the answer under `key`.
    fn branch(
        &mut self,
        node: &Node,
        key: u64,
        moves: impl IntoIterator<Item = u64>,
        wanted: bool,
        arena: &mut [u64],
        solve: impl Fn(&mut Self, &Node, &mut [u64]) -> Result<bool, Aborted>,
    ) -> Result<bool, Aborted> {
        self.clock.count_node()?;
        let mut answer = !wanted;
        for cell in moves {
            let (next, arena) = node.after(cell, arena);
            if solve(self, &next, arena)? == wanted {
                answer = wanted;
                break;
            }
        }
        self.table.put(key, answer);
        Ok(answer)
    }
}
