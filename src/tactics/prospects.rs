//! What a mark on each empty cell would make, where lines are long: fives, fours and threes.

use std::collections::BTreeMap;

use super::lines::{gaps, live_lines};
use crate::board::{Board, Cell, Line, Mark};

/// What one move makes, the strongest last. The names are those of five in a row: with another win
/// length, a four is a line that is one mark short, and a three is one that is two short.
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

/// An empty cell, and the nearly finished lines of one side that pass through it.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub cell: Cell,
    pub attack: Attack,
    lines: Vec<PartialLine>,
}

/// A line, and the cells that it would still lack after the move.
#[derive(Clone, Debug)]
struct PartialLine {
    line: Line,
    lacks: Vec<Cell>,
}

/// The cells on which `mark` would make something, in reading order.
pub(crate) fn prospects(board: &Board, mark: Mark) -> Vec<Prospect> {
    let mut lines_by_cell = BTreeMap::<Cell, Vec<PartialLine>>::new();
    for (line, _) in live_lines(board, mark).filter(|&(_, missing)| missing <= 3) {
        for cell in gaps(board, line) {
            let lacks = gaps(board, line).filter(|&gap| gap != cell).collect();
            lines_by_cell.entry(cell).or_default().push(PartialLine { line, lacks });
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
    /// What the move would still make once the other side had taken `block`.
    pub fn attack_after(&self, block: Cell) -> Option<Attack> {
        if !self.lines.iter().any(|partial| partial.line.contains(block)) {
            return Some(self.attack);
        }
        attack_of(
            &self.lines.iter().filter(|partial| !partial.line.contains(block)).collect::<Vec<_>>(),
        )
    }

    /// The line that the move brings nearest to its end.
    pub fn fullest_line(&self) -> Option<Line> {
        self.lines.iter().min_by_key(|partial| partial.lacks.len()).map(|partial| partial.line)
    }
}

fn attack_of(lines: &[&PartialLine]) -> Option<Attack> {
    let mut attacks = Vec::new();
    for direction in crate::board::line::DIRECTIONS {
        let along = lines.iter().filter(|partial| partial.line.direction() == direction);
        attacks.extend(attack_along(&along.map(|partial| &partial.lacks[..]).collect::<Vec<_>>()));
    }
    attacks.sort();
    match attacks[..] {
        [.., Attack::Four, Attack::Four] => Some(Attack::DoubleFour),
        [.., Attack::OpenThree, Attack::Four] => Some(Attack::FourThree),
        [.., Attack::OpenThree, Attack::OpenThree] => Some(Attack::DoubleThree),
        _ => attacks.last().copied(),
    }
}

/// The attack in one direction, from what each line that way `lacks`.
fn attack_along(lacks: &[&[Cell]]) -> Option<Attack> {
    let mut strongest = None;
    for &one in lacks {
        for &other in lacks {
            strongest = strongest.max(match (one, other) {
                ([], _) => Some(Attack::Five),
                ([end], [other_end]) if end != other_end => Some(Attack::OpenFour),
                ([_], _) => Some(Attack::Four),
                // A mark on the one cell that they share leaves two different ends.
                ([a, b], [_, _]) if other.contains(a) != other.contains(b) => {
                    Some(Attack::OpenThree)
                }
                _ => None,
            });
        }
    }
    strongest
}
