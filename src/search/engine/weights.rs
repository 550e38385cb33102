//! What the four shapes that meet on a cell are worth together.
//!
//! [`Force`] is exact, and proofs rest on it. The numbers are judgement: they order moves and
//! score quiet positions, and no proof depends on them.

use std::sync::LazyLock;

use super::shapes::{SHAPES, Shape};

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

#[derive(Clone, Copy)]
pub(super) struct Worth {
    /// What the cell adds to its side's score when that side is to move, and when it is not.
    pub score: [i16; 2],
    /// How soon to try the move.
    pub priority: i16,
    pub force: Force,
}

/// By shape, from `Dead` to `Five`.
const PRIORITY: [i16; SHAPES] = [0, 1, 2, 4, 10, 12, 13, 28, 34, 30, 300, 1000];
const SCORE: [i16; SHAPES] = [0, 0, 1, 2, 5, 6, 6, 14, 17, 15, 30, 30];

/// The place of each direction's shape in an index into [`WORTHS`].
pub(super) const PLACES: [usize; 4] = [1, SHAPES, SHAPES.pow(2), SHAPES.pow(3)];

pub(super) static WORTHS: LazyLock<Vec<Worth>> = LazyLock::new(|| {
    (0..SHAPES.pow(4)).map(|index| worth(PLACES.map(|place| index / place % SHAPES))).collect()
});

fn worth(shapes: [usize; 4]) -> Worth {
    let count = |least: Shape| shapes.iter().filter(|&&shape| shape >= least as usize).count();
    // Lines in two directions cross only here, so two fours are finished on different cells.
    let force = match (count(Shape::Five), count(Shape::OpenFour), count(Shape::Four)) {
        (1.., _, _) => Force::Five,
        (_, 1.., _) | (_, _, 2..) => Force::DoubleFour,
        (_, _, 1) => Force::Four,
        _ => Force::Nothing,
    };
    let (mut score, mut priority) = (0, 0);
    for (direction, &shape) in shapes.iter().enumerate() {
        score += SCORE[shape];
        priority += PRIORITY[shape];
        for &other in &shapes[..direction] {
            score += SCORE[shape] * SCORE[other] / 4;
            priority += SCORE[shape] * SCORE[other] / 2;
        }
    }
    Worth { score: [score * 3 / 2, score], priority, force }
}
