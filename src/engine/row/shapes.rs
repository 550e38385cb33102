//! Line shapes: the pattern that a mark on an empty cell would make in one direction.
//!
//! The names come from five in a row, but each shape is defined by how far it is from a complete
//! line, so they serve every win length. Shapes are exact, and proofs depend on them.

use std::sync::OnceLock;

use crate::bits::bits;

use super::view::{Place, VIEWS, View};

/// The pattern that a mark makes in one direction, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LineShape {
    /// A pattern with no room left for a line.
    Dead,
    /// The weakest pattern that still has room for a line: more than one mark short of both `Three`
    /// and `OpenTwo`.
    One,
    /// A pattern that is one mark short of `OpenTwo`, such as a lone mark with space on both sides
    /// in five in a row.
    OpenOne,
    /// A pattern that is one mark short of `Three`, and so three marks short of a complete line.
    Two,
    /// A pattern that is one mark short of `OpenThree`, such as two adjacent marks with space on
    /// both sides in five in a row.
    OpenTwo,
    /// An `OpenTwo` that a mark on any of four or more cells would turn into an `OpenThree` or a
    /// `WideThree`.
    WideTwo,
    /// A pattern that is one mark short of `Four`, and so two marks short of a complete line.
    Three,
    /// A pattern that one more mark would turn into `OpenFour`, an unblockable threat to complete
    /// the line on either of two cells.
    OpenThree,
    /// An `OpenThree` that a mark on any of two or more cells would turn into an `OpenFour`.
    WideThree,
    /// A pattern in which exactly one cell would complete the line.
    Four,
    /// A pattern in which either of two different cells would complete the line.
    OpenFour,
    /// A complete line.
    Five,
}

pub(crate) const SHAPES: usize = LineShape::Five as usize + 1;

/// The threat that a mark on a cell would make, over all four directions together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    Nothing,
    /// A threat to complete a line on one cell, which forces the reply.
    Four,
    /// A threat to complete a line on two cells, which only an immediate win can answer.
    DoubleFour,
    /// A complete line, which wins at once.
    Five,
}

impl Force {
    /// Returns the overall threat of a mark that makes these line `shapes` in the four directions.
    pub fn of(shapes: [LineShape; 4]) -> Self {
        // The number of winning cells for each shape, with 16 for a five. Lines in two directions
        // cross only on this cell, so their fours are completed on different cells.
        const THREATS: [u8; SHAPES] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 16];
        let threats: u8 = shapes.iter().map(|&shape| THREATS[shape as usize]).sum();
        match threats {
            0 => Self::Nothing,
            1 => Self::Four,
            2..16 => Self::DoubleFour,
            _ => Self::Five,
        }
    }
}

/// The number of network inputs: one for each `LineShape` at win lengths 3, 4 and 6, and at win
/// length 5 one for each `View`, the exact pattern of cells along a line, with mirror images
/// counted once.
pub(crate) const INPUTS: usize = 3 * SHAPES + 31 * 32 / 2;

/// The lookup tables for one win length that give the shape, the network input and the empty cells
/// of each [`View`] along a line.
pub(crate) struct Views {
    pub shapes: [LineShape; VIEWS],
    /// The index of the network input for each `View`, the pattern of cells along a line. A view
    /// and its mirror image share an index.
    pub inputs: [u16; VIEWS],
    /// The empty cells in each `View` (the pattern along a line through one empty cell), as a bit
    /// mask: the cells to update when that cell is marked. It is 0 if the view has no room for a
    /// line, because those cells then have none either.
    pub gaps: [u16; VIEWS],
}

impl Views {
    /// Returns the line shape lookup tables for `win_length`, which are built on first use.
    pub fn of(win_length: usize) -> &'static Self {
        static ALL: [OnceLock<Box<Views>>; 7] = [const { OnceLock::new() }; 7];
        ALL[win_length].get_or_init(|| Box::new(Self::new(win_length)))
    }

    fn new(win_length: usize) -> Self {
        let reach = win_length - 1;
        let mut views =
            Self { shapes: [LineShape::Dead; VIEWS], inputs: [0; VIEWS], gaps: [0; VIEWS] };
        // Adding a mark raises a view's index, so in descending order the shapes that one more mark
        // would make are already known.
        for view in (0..VIEWS as u16).rev().map(View) {
            if !view.is_valid(reach) || view.cell_count() < reach {
                continue;
            }
            let mut cells_making = [0; SHAPES];
            for place in bits(view.gaps().into()).map(Place) {
                cells_making[views.shapes[view.with_mark(place).index()] as usize] += 1;
            }
            let is_line = view.run_length() >= reach;
            let shape = if is_line {
                LineShape::Five
            } else {
                classify(|shape| cells_making[shape as usize])
            };
            views.shapes[view.index()] = shape;
            views.inputs[view.index()] = input(view, shape, win_length) as u16;
            views.gaps[view.index()] = view.gaps();
        }
        views
    }
}

/// Returns the index of the network input for `view`, which must have room for a line. Views
/// without that room all use input 0.
fn input(view: View, shape: LineShape, win_length: usize) -> usize {
    let [ahead, behind] = view.halves().map(|half| half - 1);
    let greater = ahead.max(behind);
    match win_length {
        3 => shape as usize,
        4 => SHAPES + shape as usize,
        5 => 3 * SHAPES + greater * (greater + 1) / 2 + ahead.min(behind),
        _ => 2 * SHAPES + shape as usize,
    }
}

/// Returns the shape of a pattern that is not yet a complete line. `cells_making` gives, for each
/// shape, the number of cells on which one more mark would make it.
fn classify(cells_making: impl Fn(LineShape) -> u8) -> LineShape {
    let open_threes = cells_making(LineShape::OpenThree) + cells_making(LineShape::WideThree);
    if cells_making(LineShape::Five) > 1 {
        LineShape::OpenFour
    } else if cells_making(LineShape::Five) > 0 {
        LineShape::Four
    } else if cells_making(LineShape::OpenFour) > 1 {
        LineShape::WideThree
    } else if cells_making(LineShape::OpenFour) > 0 {
        LineShape::OpenThree
    } else if cells_making(LineShape::Four) > 0 {
        LineShape::Three
    } else if open_threes > 3 {
        LineShape::WideTwo
    } else if open_threes > 0 {
        LineShape::OpenTwo
    } else if cells_making(LineShape::Three) > 0 {
        LineShape::Two
    } else if cells_making(LineShape::OpenTwo) + cells_making(LineShape::WideTwo) > 0 {
        LineShape::OpenOne
    } else {
        LineShape::One
    }
}
