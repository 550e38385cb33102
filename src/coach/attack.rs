//! The shapes that one move can make, where lines are long.

use crate::tactics::prospects::Shape;

/// What one move makes. The names are those of five in a row: with another win length, a four is
/// a line that is one mark short, and a three is one that is two short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Attack {
    pub(super) fn of(shape: Shape) -> Option<Self> {
        match shape {
            Shape::Nothing => None,
            Shape::OpenThree => Some(Self::OpenThree),
            Shape::Four => Some(Self::Four),
            Shape::DoubleThree => Some(Self::DoubleThree),
            Shape::FourThree => Some(Self::FourThree),
            Shape::DoubleFour => Some(Self::DoubleFour),
            Shape::OpenFour => Some(Self::OpenFour),
            Shape::Five => Some(Self::Five),
        }
    }
}
