//! Storage for every cell's views, laid out so that the views which a mark changes are contiguous.
//!
//! A lane is a row, a column or a diagonal. Diagonals wrap around, so two short ones share a lane,
//! and the edge of the board keeps them out of each other's views.

use crate::board::{Cell, Rules};

use super::points::{DIRECTIONS, Point, STRIDE, Side, point_of};
use super::view::{HALF, Place, View};

/// The `View` from each cell of one row, column or diagonal along that line, indexed by side and by
/// the cell's position in the line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lane([[View; STRIDE]; 2]);

/// All the rows, columns and diagonals (lanes) of a board, indexed by direction and by lane number.
pub(super) struct Lanes([[Lane; STRIDE]; 4]);

/// The bit masks that add one new mark to the `View` from each cell of its row, column or diagonal,
/// indexed by that cell's position in the line.
#[derive(Clone, Copy)]
struct Masks {
    /// The bit that stands for the newly marked cell in the `View` from each cell of its line, or 0
    /// if the mark is too far from that cell.
    bits: [u16; STRIDE],
    /// The bits for the cells past the new mark in the `View` from each cell of its line. A view
    /// reaches the mark only if one of them is set, and an opposing mark clears them.
    beyond: [u16; STRIDE],
}

/// The masks that update the views along a row, column or diagonal for a new mark, indexed by the
/// mark's position in that line.
const MASKS: [Masks; STRIDE] = {
    let mut all = [Masks { bits: [0; STRIDE], beyond: [0; STRIDE] }; STRIDE];
    let mut index = 0;
    while index < STRIDE * 2 * HALF {
        let place = Place(index % (2 * HALF));
        let viewer = index / (2 * HALF);
        let mark = viewer.wrapping_add_signed(place.distance());
        if mark < STRIDE {
            all[mark].bits[viewer] = place.bit();
            all[mark].beyond[viewer] = place.beyond();
        }
        index += 1;
    }
    all
};

/// Returns which row, column or diagonal (lane) passes through `point` in `direction`, and the
/// point's position along it.
fn locate(point: Point, direction: usize) -> (usize, usize) {
    let row = point / STRIDE % STRIDE;
    let col = point % STRIDE;
    match direction {
        0 => (row, col),
        1 => (col, row),
        2 => (col.wrapping_sub(row) % STRIDE, row),
        _ => ((col + row) % STRIDE, row),
    }
}

impl Lanes {
    pub fn empty(rules: Rules) -> Self {
        let mut lanes = Self(Default::default());
        for cell in rules.cells() {
            for (direction, [down, right]) in DIRECTIONS.into_iter().enumerate() {
                let view = View::empty(
                    steps_in_reach(rules, cell, down, right),
                    steps_in_reach(rules, cell, -down, -right),
                );
                let (lane, position) = locate(point_of(cell), direction);
                for views in &mut lanes.0[direction][lane].0 {
                    views[position] = view;
                }
            }
        }
        lanes
    }

    pub fn view(&self, point: Point, side: Side, direction: usize) -> View {
        let (lane, position) = locate(point, direction);
        self.0[direction][lane].0[side % 2][position]
    }

    /// Returns copies of the row, the column and the two diagonals through `point`, so that
    /// [`Self::restore`] can undo a move there.
    pub fn through(&self, point: Point) -> [Lane; 4] {
        [0, 1, 2, 3].map(|direction| self.0[direction][locate(point, direction).0])
    }

    pub fn restore(&mut self, point: Point, lanes: &[Lane; 4]) {
        for (direction, lane) in lanes.iter().enumerate() {
            self.0[direction][locate(point, direction).0] = *lane;
        }
    }

    /// Adds a mark of `side` on `point` to that side's views, and ends the opponent's views there.
    /// The loops are branchless, so that they compile to a few vector instructions.
    pub fn mark(&mut self, point: Point, side: Side) {
        for direction in 0..4 {
            let (lane, position) = locate(point, direction);
            let Masks { bits, beyond } = MASKS[position];
            let lane = &mut self.0[direction][lane].0;
            for (viewer, View(view)) in lane[side % 2].iter_mut().enumerate() {
                *view |= if *view & beyond[viewer] == 0 { 0 } else { bits[viewer] };
            }
            for (viewer, View(view)) in lane[1 - side % 2].iter_mut().enumerate() {
                *view = *view & !beyond[viewer]
                    | if *view & beyond[viewer] == 0 { 0 } else { bits[viewer] };
            }
        }
    }
}

/// Returns how many steps of (`down`, `right`) from `cell` stay on the board, up to one less than
/// the win length.
fn steps_in_reach(rules: Rules, cell: Cell, down: isize, right: isize) -> usize {
    let along = |step: isize, from: usize, size: usize| match step {
        1 => size - 1 - from,
        -1 => from,
        _ => usize::MAX,
    };
    let to_edge = along(down, cell.row(), rules.rows()).min(along(right, cell.col(), rules.cols()));
    to_edge.min(rules.win_length() - 1)
}
