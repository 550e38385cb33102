//! Every cell's views, laid out so that the cells which a mark changes lie side by side.
//!
//! A lane is a row, a column or a diagonal. Diagonals wrap round, so that two short ones share a
//! lane, and the edge of the board keeps them out of each other's view.

use crate::board::{Cell, Rules};

use super::points::{DIRECTIONS, Point, STRIDE, Side, point_of};
use super::view::{HALF, Place, View};

/// By side and position.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lane([[View; STRIDE]; 2]);

/// By direction.
pub(super) struct Lanes([[Lane; STRIDE]; 4]);

/// How a mark looks from each position in its lane.
#[derive(Clone, Copy)]
struct Masks {
    bits: [u16; STRIDE],
    /// The bits of the places behind it. A view that ends among those has the mark in sight.
    beyond: [u16; STRIDE],
}

/// By the position of the mark.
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

/// The lane that `point` is in, and its position there.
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
                let view =
                    View::empty(room(rules, cell, down, right), room(rules, cell, -down, -right));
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

    /// The four lanes that cross on `point`.
    pub fn through(&self, point: Point) -> [Lane; 4] {
        [0, 1, 2, 3].map(|direction| self.0[direction][locate(point, direction).0])
    }

    pub fn restore(&mut self, point: Point, lanes: &[Lane; 4]) {
        for (direction, lane) in lanes.iter().enumerate() {
            self.0[direction][locate(point, direction).0] = *lane;
        }
    }

    /// The loops have no branches, so that they compile to a few vector instructions.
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

/// How many steps from `cell` stay on the board, and within a line's reach.
fn room(rules: Rules, cell: Cell, down: isize, right: isize) -> usize {
    let along = |step: isize, from: usize, size: usize| match step {
        1 => size - 1 - from,
        -1 => from,
        _ => usize::MAX,
    };
    let to_edge = along(down, cell.row(), rules.rows()).min(along(right, cell.col(), rules.cols()));
    to_edge.min(rules.win_length() - 1)
}
