//! What a mark on each empty cell would make, where lines are long: fives, fours and threes.
//!
//! The names are those of five in a row. With another win length, a four is a line that is one
//! mark short, and an open three is one that a single mark turns into two fours.

use std::collections::BTreeMap;

use super::lines::{gaps, live_lines};
use crate::board::{Board, Cell, Line, Mark};

/// What a move makes, the strongest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Nothing,
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

/// An empty cell, and the nearly finished lines of one side that pass through it.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub cell: Cell,
    shape: Shape,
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
        .map(|(cell, lines)| Prospect {
            cell,
            shape: shape_of(&lines.iter().collect::<Vec<_>>()),
            lines,
        })
        .filter(|prospect| prospect.shape() != Shape::Nothing)
        .collect()
}

impl Prospect {
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// What the move would still make once the other side had taken `block`.
    pub fn shape_after(&self, block: Cell) -> Shape {
        if !self.lines.iter().any(|partial| partial.line.contains(block)) {
            return self.shape;
        }
        shape_of(
            &self.lines.iter().filter(|partial| !partial.line.contains(block)).collect::<Vec<_>>(),
        )
    }

    /// The line that the move brings nearest to its end.
    pub fn fullest_line(&self) -> Option<Line> {
        self.lines.iter().min_by_key(|partial| partial.lacks.len()).map(|partial| partial.line)
    }
}

fn shape_of(lines: &[&PartialLine]) -> Shape {
    let mut shapes = Vec::new();
    for direction in crate::board::line::DIRECTIONS {
        let along = lines.iter().filter(|partial| partial.line.direction() == direction);
        shapes.push(shape_along(&along.map(|partial| &partial.lacks[..]).collect::<Vec<_>>()));
    }
    shapes.sort_unstable();
    match shapes[..] {
        [.., Shape::Four, Shape::Four] => Shape::DoubleFour,
        [.., Shape::OpenThree, Shape::Four] => Shape::FourThree,
        [.., Shape::OpenThree, Shape::OpenThree] => Shape::DoubleThree,
        [.., strongest] => strongest,
        [] => Shape::Nothing,
    }
}

/// The shape in one direction, from what each line that way `lacks`.
fn shape_along(lacks: &[&[Cell]]) -> Shape {
    let mut shape = Shape::Nothing;
    for &one in lacks {
        for &other in lacks {
            shape = shape.max(match (one, other) {
                ([], _) => Shape::Five,
                ([end], [other_end]) if end != other_end => Shape::OpenFour,
                ([_], _) => Shape::Four,
                // A mark on the one cell that they share leaves two different ends.
                ([a, b], [_, _]) if other.contains(a) != other.contains(b) => Shape::OpenThree,
                _ => Shape::Nothing,
            });
        }
    }
    shape
}
