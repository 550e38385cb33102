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
    /// A threat two marks short of a win, which one more mark turns into an open four: a line that
    /// can be completed on either of two cells.
    OpenThree,
    /// A line that is one mark short of a win, whatever the win length.
    Four,
    /// A move that makes open threes (lines two marks short, with room to grow) in two directions.
    DoubleThree,
    /// A move that makes a four (a line one mark short) in one direction, and an open three in
    /// another.
    FourThree,
    /// A move that makes fours (lines one mark short of a win) in two directions.
    DoubleFour,
    /// A line one mark short of a win that either of two cells completes, so one block cannot stop
    /// it.
    OpenFour,
    /// A completed winning line, whatever the win length.
    Five,
}

/// A candidate move: an empty cell, the threat pattern (such as an open three) that one side would
/// make there, and that side's nearly complete lines through the cell.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub cell: Cell,
    pub attack: Attack,
    lines: Vec<PartialLine>,
}

/// A line through a candidate move's cell, and its cells that would still be empty after that move.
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
    /// Returns the threat pattern that this candidate move would still make if the opponent played
    /// `block` first, or `None` if it would make none.
    pub fn attack_after(&self, block: Cell) -> Option<Attack> {
        if !self.lines.iter().any(|partial| partial.line.contains(block)) {
            return Some(self.attack);
        }
        attack_of(
            &self.lines.iter().filter(|partial| !partial.line.contains(block)).collect::<Vec<_>>(),
        )
    }

    /// Returns the line through this candidate move's cell that has the fewest empty cells.
    pub fn fullest_line(&self) -> Option<Line> {
        self.lines
            .iter()
            .min_by_key(|partial| partial.missing_cells.len())
            .map(|partial| partial.line)
    }
}

/// Returns the threat pattern that a move makes in all directions combined, such as a double four,
/// given the `lines` through its cell.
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
