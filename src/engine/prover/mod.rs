//! The prover: an exact, depth-limited AND/OR search that decides whether a line can be forced
//! within a given number of plies.
//!
//! It ignores the grid. Only the cells that each line still needs matter, so a position is two
//! lists of bit sets, which shrink as marks are placed. A line is dropped once it is blocked or
//! needs more moves than are left, and the cells that no line needs are interchangeable.
//!
//! Start with [`Prover::forces_line`]. [`node`] is the position, and [`normal`] and [`misere`] are
//! the searches for the two rules. [`dominance`] and [`pairing`] prune them, and [`table`] is their
//! transposition table.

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

/// The exact solver for one position, which keeps its transposition table between queries.
pub(super) struct Prover {
    /// The empty cells of the lines that can still be completed. A cell's index here is its bit in
    /// the prover's bit sets.
    cells: Vec<Cell>,
    /// The cells that each live line still needs: first for the side to move, and then for its
    /// opponent.
    lines: [Vec<u64>; 2],
    empty_count: u8,
    misere: bool,
    table: Table,
    /// The preallocated storage for the live lines of every position on the path being searched.
    /// Each line is a bit set of the cells that it still needs.
    arena: Vec<u64>,
}

/// The transposition table and the clock that all nodes of one proof search share.
struct ProofSearch<'a> {
    table: &'a mut Table,
    clock: &'a mut Clock,
}

impl Prover {
    /// Creates a prover that can look `plies` plies ahead, or returns `None` if the lines that
    /// could be completed in that time need more than 64 cells.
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
        let empty_count = board.empty_cells().count() as u8;
        let misere = game.rules().is_misere();
        let arena = vec![0; (lines[0].len() + lines[1].len()) * (usize::from(plies) + 1)];
        Some(Self { table: Table::new(), cells, lines, empty_count, misere, arena })
    }

    /// Returns the number of empty cells that lie on a line which can still be completed.
    pub fn cells_in_play(&self) -> usize {
        self.cells.len()
    }

    /// Returns whether a line can be forced within `plies` plies, of which the move `first` is the
    /// first. The line is that of the side to move if `plies` is odd, and the opponent's if it is
    /// even. In normal play its owner does the forcing, and under misère the other side does.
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
        let start = Node {
            mover: &self.lines[0],
            opponent: &self.lines[1],
            empty_count: self.empty_count,
            plies,
        };
        let (node, arena) = start.after(bit, &mut self.arena);
        let mut search = ProofSearch { table: &mut self.table, clock };
        if self.misere { search.misere(&node, arena) } else { search.normal(&node, arena) }
    }
}

impl ProofSearch<'_> {
    /// Searches each of `moves` with `solve`, and returns `wanted` as soon as one gives that
    /// answer, or its opposite if none does. Stores the answer in the transposition table under
    /// `key`.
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
