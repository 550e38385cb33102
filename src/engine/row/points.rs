//! Cells as indices into a 16x16 grid, where a step in any direction is one addition, and bitboards
//! of those cells.

use std::ops::{BitAnd, BitOr};

use crate::bits::bits;
use crate::board::{Cell, MAX_SIDE};

pub(super) const STRIDE: usize = MAX_SIDE + 1;
pub(crate) const POINTS: usize = STRIDE * STRIDE;
/// The `[row, column]` step of each direction: horizontal, vertical and the two diagonals.
pub(super) const DIRECTIONS: [[isize; 2]; 4] = [[0, 1], [1, 0], [1, 1], [1, -1]];
/// A point outside every board, which stands for "no move".
pub(super) const NOWHERE: Point = POINTS - 1;

/// A cell's index in a 16x16 grid that holds any board: `row * STRIDE + column`.
pub(crate) type Point = usize;

/// A player as an index: 0 for X and 1 for O.
pub(crate) type Side = usize;

pub(crate) fn point_of(cell: Cell) -> Point {
    cell.row() * STRIDE + cell.col()
}

pub(crate) fn cell_of(point: Point) -> Cell {
    Cell::at(point / STRIDE, point % STRIDE)
}

/// Returns the offset that one step in `direction` adds to a point.
pub(super) const fn step(direction: usize) -> isize {
    DIRECTIONS[direction][0] * STRIDE as isize + DIRECTIONS[direction][1]
}

/// Returns how many rows, and how many columns, two points are apart.
pub(super) fn distances(one: Point, other: Point) -> [usize; 2] {
    [(one / STRIDE).abs_diff(other / STRIDE), (one % STRIDE).abs_diff(other % STRIDE)]
}

/// A set of points, as a bitboard.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Points(pub(super) [u64; POINTS / 64]);

impl Points {
    pub fn only(point: Point) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == point / 64) << (point % 64)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point % POINTS / 64] >> (point % 64) & 1 == 1
    }

    /// Returns the set's points in `row`, with one bit for each column.
    pub fn in_row(&self, row: usize) -> u16 {
        (self.0[row / 4] >> (row % 4 * STRIDE)) as u16
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point % POINTS / 64] |= 1 << (point % 64);
    }

    pub fn set(&mut self, point: Point, is_in: bool) {
        let word = &mut self.0[point % POINTS / 64];
        *word = *word & !(1 << (point % 64)) | u64::from(is_in) << (point % 64);
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        (0..self.0.len()).flat_map(move |word| bits(self.0[word]).map(move |bit| word * 64 + bit))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut all = Self::default();
        for point in points {
            all.insert(point);
        }
        all
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
