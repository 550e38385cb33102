//! What a mark on a cell would make along one direction.
//!
//! The names are those of five in a row, but each shape is defined by how far it is from a line,
//! so they serve every win length. A shape depends only on the cells within a line's reach on each
//! side. Those are read as a number in base 3, the cell's code, which indexes a table.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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

pub(super) const SHAPES: usize = Shape::Five as usize + 1;

/// The digits of a code. An empty cell is 0, and the edge of the board blocks like a mark.
pub(super) const OWN: u16 = 1;
pub(super) const BLOCKED: u16 = 2;

/// The worth of a code's digit for the cell `distance` steps ahead, and for the one as far behind.
pub(super) fn places(distance: usize) -> [u16; 2] {
    const POWERS: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
    [POWERS[2 * distance - 2], POWERS[2 * distance - 1]]
}

/// The shape for every code, where a line is `reach` + 1 marks long.
pub(super) fn table(reach: usize) -> Vec<Shape> {
    let mut shapes = vec![Shape::Dead; 3_usize.pow(2 * reach as u32)];
    // Another mark raises the code, so going down finds every next shape already known.
    for code in (0..shapes.len()).rev() {
        let digit = |place: u16| code as u16 / place % 3;
        let run = |side: usize, test: &dyn Fn(u16) -> bool| {
            (1..=reach).take_while(|&distance| test(digit(places(distance)[side]))).count()
        };
        let spans_a_line = |test: &dyn Fn(u16) -> bool| run(0, test) + run(1, test) >= reach;
        if spans_a_line(&|digit| digit == OWN) {
            shapes[code] = Shape::Five;
        } else if spans_a_line(&|digit| digit != BLOCKED) {
            let mut ways = [0; SHAPES];
            for place in (1..=reach).flat_map(places).filter(|&place| digit(place) == 0) {
                ways[shapes[code + usize::from(place)] as usize] += 1;
            }
            shapes[code] = one_short_of(|shape| ways[shape as usize]);
        }
    }
    shapes
}

/// Names a shape by the number of ways in which one more mark makes each better one.
fn one_short_of(ways: impl Fn(Shape) -> u8) -> Shape {
    let open_threes = ways(Shape::OpenThree) + ways(Shape::WideThree);
    if ways(Shape::Five) > 1 {
        Shape::OpenFour
    } else if ways(Shape::Five) > 0 {
        Shape::Four
    } else if ways(Shape::OpenFour) > 1 {
        Shape::WideThree
    } else if ways(Shape::OpenFour) > 0 {
        Shape::OpenThree
    } else if ways(Shape::Four) > 0 {
        Shape::Three
    } else if open_threes > 3 {
        Shape::WideTwo
    } else if open_threes > 0 {
        Shape::OpenTwo
    } else if ways(Shape::Three) > 0 {
        Shape::Two
    } else if ways(Shape::OpenTwo) + ways(Shape::WideTwo) > 0 {
        Shape::OpenOne
    } else {
        Shape::One
    }
}
