//! What the four shapes that meet on a cell are worth together.
//!
//! [`Force`] is exact, and proofs rest on it. The numbers are judgement: they order moves and
//! score quiet positions, and no proof depends on them.

use std::sync::LazyLock;

use super::shapes::{SHAPES, Shape};
use super::weights::{PAIRS, WEIGHTS, Weights};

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

/// The weights, summed for every four shapes.
pub(crate) struct EvalTables {
    pub(super) weights: Weights,
    pub(super) scores: Box<[[i16; 2]; COMBINATIONS]>,
    pub(super) priorities: Box<[[i16; 2]; COMBINATIONS]>,
    pub(super) forces: Box<[Force; COMBINATIONS]>,
}

/// A cell's four shapes take four bits each.
const COMBINATIONS: usize = 1 << 16;

pub(super) static EVAL_TABLES: LazyLock<EvalTables> = LazyLock::new(|| EvalTables::new(WEIGHTS));

fn unpacked(shapes: u16) -> [usize; 4] {
    [0, 4, 8, 12].map(|shift| usize::from(shapes >> shift & 15))
}

/// The places among the weights of the six pairs in `shapes`.
pub(crate) fn pairs(shapes: u16) -> [usize; 6] {
    let [a, b, c, d] = unpacked(shapes);
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]
        .map(|(a, b)| a.max(b) * (a.max(b) + 1) / 2 + a.min(b))
}

#[expect(clippy::unnecessary_box_returns, reason = "it is too large to pass about")]
fn table<T: Copy>(blank: T, of: impl Fn(u16) -> T) -> Box<[T; COMBINATIONS]> {
    let mut table = Box::new([blank; COMBINATIONS]);
    for shapes in
        (0..=u16::MAX).filter(|&shapes| unpacked(shapes).iter().all(|&shape| shape < SHAPES))
    {
        table[usize::from(shapes)] = of(shapes);
    }
    table
}

impl EvalTables {
    pub fn new(weights: Weights) -> Self {
        let sum = |weights: &[i16; PAIRS], shapes| {
            pairs(shapes).iter().fold(0_i16, |sum, &pair| sum.saturating_add(weights[pair]))
        };
        let sums = |both: &[[i16; PAIRS]; 2]| {
            table([0; 2], |shapes| [sum(&both[0], shapes), sum(&both[1], shapes)])
        };
        Self {
            scores: sums(&weights.score),
            priorities: sums(&weights.priority),
            forces: table(Force::Nothing, force),
            weights,
        }
    }
}

fn force(shapes: u16) -> Force {
    let count =
        |least: Shape| unpacked(shapes).iter().filter(|&&shape| shape >= least as usize).count();
    // Lines in two directions cross only here, so two fours are finished on different cells.
    if count(Shape::Five) > 0 {
        Force::Five
    } else if count(Shape::OpenFour) > 0 || count(Shape::Four) > 1 {
        Force::DoubleFour
    } else if count(Shape::Four) > 0 {
        Force::Four
    } else {
        Force::Nothing
    }
}
