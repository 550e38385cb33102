//! What a mark on a cell would make along one direction.
//!
//! The names are those of five in a row, but each shape is defined by how far it is from a line,
//! so they serve every win length. Shapes are exact, and proofs rest on them.

use std::sync::OnceLock;

use crate::bits::bits;

use super::view::{Place, VIEWS, View};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LineShape {
    /// No line fits here any more.
    Dead,
    One,
    /// A mark from an open two.
    OpenOne,
    /// A mark from a three.
    Two,
    /// A mark from an open three.
    OpenTwo,
    /// An open two with four ways on, or more.
    WideTwo,
    /// A mark from a four.
    Three,
    /// A mark from an open four.
    OpenThree,
    /// An open three with two ways on, or more.
    WideThree,
    /// One cell would finish the line.
    Four,
    /// Two different cells would.
    OpenFour,
    /// The line itself.
    Five,
}

pub(crate) const SHAPES: usize = LineShape::Five as usize + 1;

/// What a mark on a cell would force.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    Nothing,
    /// It threatens a line, so the reply is forced.
    Four,
    /// It threatens a line on two cells, so only a line made at once beats it.
    DoubleFour,
    /// It makes a line.
    Five,
}

impl Force {
    /// That of the `shapes` which meet on a cell.
    pub fn of(shapes: [LineShape; 4]) -> Self {
        // By shape. Lines in two directions cross only here, so two fours end on different cells.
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

/// The network tells apart all views of five in a row, and only the shapes of other lengths.
pub(crate) const INPUTS: usize = 3 * SHAPES + 31 * 32 / 2;

/// What is known of every view, for one win length.
pub(crate) struct Views {
    pub shapes: [LineShape; VIEWS],
    /// Its number among the network's inputs. A view and its mirror image have the same.
    pub inputs: [u16; VIEWS],
    /// The bits of its empty cells. A dead view has none, for they can only see dead views too.
    pub gaps: [u16; VIEWS],
}

impl Views {
    pub fn of(win_length: usize) -> &'static Self {
        static ALL: [OnceLock<Box<Views>>; 7] = [const { OnceLock::new() }; 7];
        ALL[win_length].get_or_init(|| Box::new(Self::new(win_length)))
    }

    fn new(win_length: usize) -> Self {
        let reach = win_length - 1;
        let mut views =
            Self { shapes: [LineShape::Dead; VIEWS], inputs: [0; VIEWS], gaps: [0; VIEWS] };
        // Another mark raises a view's number, so going down finds every next shape already known.
        for view in (0..VIEWS as u16).rev().map(View) {
            if !view.fits(reach) || view.room() < reach {
                continue;
            }
            let mut ways = [0; SHAPES];
            for place in bits(view.gaps().into()).map(Place) {
                ways[views.shapes[view.with_mark(place).index()] as usize] += 1;
            }
            let is_line = view.run() >= reach;
            let shape =
                if is_line { LineShape::Five } else { one_short_of(|shape| ways[shape as usize]) };
            views.shapes[view.index()] = shape;
            views.inputs[view.index()] = input(view, shape, win_length) as u16;
            views.gaps[view.index()] = view.gaps();
        }
        views
    }
}

/// For a view that is not dead. Dead ones are all input 0.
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

/// Names a shape by the number of ways in which one more mark makes each better one.
fn one_short_of(ways: impl Fn(LineShape) -> u8) -> LineShape {
    let open_threes = ways(LineShape::OpenThree) + ways(LineShape::WideThree);
    if ways(LineShape::Five) > 1 {
        LineShape::OpenFour
    } else if ways(LineShape::Five) > 0 {
        LineShape::Four
    } else if ways(LineShape::OpenFour) > 1 {
        LineShape::WideThree
    } else if ways(LineShape::OpenFour) > 0 {
        LineShape::OpenThree
    } else if ways(LineShape::Four) > 0 {
        LineShape::Three
    } else if open_threes > 3 {
        LineShape::WideTwo
    } else if open_threes > 0 {
        LineShape::OpenTwo
    } else if ways(LineShape::Three) > 0 {
        LineShape::Two
    } else if ways(LineShape::OpenTwo) + ways(LineShape::WideTwo) > 0 {
        LineShape::OpenOne
    } else {
        LineShape::One
    }
}
