//! The attack that a move on each empty cell would make in the row game: fives, fours and threes.

use std::collections::BTreeMap;

use super::lines::{gaps, live_lines};
use crate::board::{Board, Cell, Line, Mark};

/// The threat pattern that one move makes, ordered from weakest to strongest. The names are those
/// of five in a row: with another win length, a four is a line that is one mark short, and a three
/// is one that is two short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Attack {
    /// A three that one more mark turns into an open four.
    OpenThree,
    /// A line that one more mark would finish.
    Four,
    /// Open threes in two directions.
    DoubleThree,
    /// A four in one direction, and an open three in another.
    FourThree,
    /// Fours in two directions.
    DoubleFour,
    /// A four that can be finished on either of two cells.
    OpenFour,
    /// A finished line.
    Five,
}

/// An empty cell, the attack that one side would make there, and that side's nearly complete lines
/// through it.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub cell: Cell,
    pub attack: Attack,
    lines: Vec<PartialLine>,
}

/// A line, and the cells of it that would still be empty after the move.
#[derive(Clone, Debug)]
struct PartialLine {
    line: Line,
    missing_cells: Vec<Cell>,
}

/// Returns the cells on which `mark` would make an [`Attack`], in reading order.
pub(crate) fn prospects(board: &Board, mark: Mark) -> Vec<Prospect> {
    let mut lines_by_cell = BTreeMap::<Cell, Vec<PartialLine>>::new();
    for (line, _) in live_lines(board, mark).filter(|&(_, missing)| missing <= 3) {
        for cell in gaps(board, line) {
            let missing_cells = gaps(board, line).filter(|&gap| gap != cell).collect();
            lines_by_cell.entry(cell).or_default().push(PartialLine { line, missing_cells });
        }
    }
    lines_by_cell
        .into_iter()
        .filter_map(|(cell, lines)| {
            Some(Prospect { cell, attack: attack_of(&lines.iter().collect::<Vec<_>>())?, lines })
        })
        .collect()
}

impl Prospect {
    /// Returns the attack that the move would still make after the opponent has played `block`, or
    /// `None` if none is left.
    pub fn attack_after(&self, block: Cell) -> Option<Attack> {
        if !self.lines.iter().any(|partial| partial.line.contains(block)) {
            return Some(self.attack);
        }
        attack_of(
            &self.lines.iter().filter(|partial| !partial.line.contains(block)).collect::<Vec<_>>(),
        )
    }

    /// Returns the line that the move brings closest to completion.
    pub fn fullest_line(&self) -> Option<Line> {
        self.lines
            .iter()
            .min_by_key(|partial| partial.missing_cells.len())
            .map(|partial| partial.line)
    }
}

/// Returns the attack that a move makes in all directions together, given the `lines` through it.
fn attack_of(lines: &[&PartialLine]) -> Option<Attack> {
    let mut attacks = Vec::new();
    for direction in crate::board::line::DIRECTIONS {
        let along = lines.iter().filter(|partial| partial.line.direction() == direction);
        attacks.extend(attack_along(
            &along.map(|partial| &partial.missing_cells[..]).collect::<Vec<_>>(),
        ));
    }
    attacks.sort();
    match attacks[..] {
        [.., Attack::Four, Attack::Four] => Some(Attack::DoubleFour),
        [.., Attack::OpenThree, Attack::Four] => Some(Attack::FourThree),
        [.., Attack::OpenThree, Attack::OpenThree] => Some(Attack::DoubleThree),
        _ => attacks.last().copied(),
    }
}

/// Returns the strongest attack in one direction, if any. `missing_cells` holds, for each line in
/// that direction, the cells that would still be empty after the move.
fn attack_along(missing_cells: &[&[Cell]]) -> Option<Attack> {
    let mut strongest = None;
    for &one in missing_cells {
        for &other in missing_cells {
            strongest = strongest.max(match (one, other) {
                ([], _) => Some(Attack::Five),
                ([end], [other_end]) if end != other_end => Some(Attack::OpenFour),
                ([_], _) => Some(Attack::Four),
                // The lines share one empty cell, and a mark there makes an open four.
                ([a, b], [_, _]) if other.contains(a) != other.contains(b) => {
                    Some(Attack::OpenThree)
                }
                _ => None,
            });
        }
    }
    strongest
}
