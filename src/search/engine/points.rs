//! Cells as offsets into a padded grid, where a step in any direction is one addition.

use std::ops::{BitAnd, BitOr};

use crate::board::{Cell, MAX_SIDE};
use crate::search::bits;

/// No line reaches further from a cell than this, so a step never leaves the padding.
const PADDING: usize = 5;
const STRIDE: usize = MAX_SIDE + PADDING;
pub(super) const POINTS: usize = 512;
pub(super) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(crate) type Point = usize;

pub(crate) fn point_of(cell: Cell) -> Point {
    (cell.row() + PADDING) * STRIDE + cell.col() + PADDING
}

/// In king's moves.
pub(super) fn distance(one: Point, other: Point) -> usize {
    (one / STRIDE).abs_diff(other / STRIDE).max((one % STRIDE).abs_diff(other % STRIDE))
}

pub(super) fn cell_of(point: Point) -> Cell {
    Cell::at(point / STRIDE - PADDING, point % STRIDE - PADDING)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Points([u64; POINTS / 64]);

impl Points {
    pub fn only(point: Point) -> Self {
        let mut points = Self::default();
        points.insert(point);
        points
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point % POINTS / 64] >> (point % 64) & 1 == 1
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point % POINTS / 64] |= 1 << (point % 64);
    }

    pub fn toggle(&mut self, point: Point) {
        self.0[point % POINTS / 64] ^= 1 << (point % 64);
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        (0..self.0.len()).flat_map(move |word| bits(self.0[word]).map(move |bit| word * 64 + bit))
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
