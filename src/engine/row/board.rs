//! The engine's board. On each move and undo it incrementally updates the patterns (shapes), such
//! as an open three, that a mark on each empty cell would make.
//!
//! A mark affects only the nearby cells of its row, column and diagonals, in one direction each, so
//! a move costs the same on any size of board. Moves must be undone in reverse order.

use crate::bits::{bits, mix64};
use crate::board::Game;

use super::lanes::{Lane, Lanes};
use super::points::{NOWHERE, POINTS, Point, Points, Side, point_of, step};
use super::shapes::{Force, LineShape, Views};
use super::view::Place;

/// The Zobrist keys for X and for O to move. Both are nonzero, so that the empty board's key
/// differs from the 0 in an unused table slot.
const SIDE_TO_MOVE_KEYS: [u64; 2] = [1, 0x9e37_79b9_7f4a_7c15];

/// The amounts to add to a cell's `Point` index to reach each nearby cell on its four lines,
/// indexed by `16 * direction + place`, where `place` is that cell's bit in a `View`.
const OFFSETS: [isize; 64] = {
    let mut offsets = [0; 64];
    let mut index = 0;
    while index < offsets.len() {
        offsets[index] = Place(index % 16).distance() * step(index / 16);
        index += 1;
    }
    offsets
};

/// The part of a `ShapeBoard` that is copied whole before each move, so that undo is cheap:
/// everything that a move changes except the side to move and the contents of the rows, columns and
/// diagonals.
#[derive(Clone, Copy, Default)]
struct State {
    empty: Points,
    /// The empty cells on which a mark would make a four, a double four or a complete line, indexed
    /// by side and then by that [`Force`] less one.
    forcing: [[Points; 3]; 2],
    /// The last move, and the one before.
    recent: [Point; 2],
    /// The empty cells whose surrounding patterns the last move may have changed, so that the
    /// network must recompute them. It is a bit set of indices into [`OFFSETS`], relative to that
    /// move.
    touched: u64,
    /// The Zobrist key of the marks, without the side to move.
    key: u64,
}

/// The record that undoes one move: the earlier state, and the earlier contents of the row, the
/// column and the two diagonals through the move.
struct Undo {
    state: State,
    lanes: [Lane; 4],
}

/// A position that tracks the patterns (such as an open three) and threats which each side could
/// make on each empty cell.
pub(crate) struct ShapeBoard {
    lanes: Lanes,
    current: State,
    /// The records that undo the moves played since the root of the search, oldest first.
    undo_stack: Vec<Undo>,
    mover: Side,
    views: &'static Views,
}

impl ShapeBoard {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let mut board = Self {
            lanes: Lanes::empty(rules),
            current: State::default(),
            undo_stack: Vec::new(),
            mover: game.to_move() as Side,
            views: Views::of(rules.win_length()),
        };
        for cell in rules.cells() {
            board.current.empty.insert(point_of(cell));
        }
        for cell in rules.cells() {
            if let Some(mark) = game.board().get(cell) {
                board.place(point_of(cell), mark as Side);
            }
        }
        board.current.recent = [NOWHERE; 2];
        for (recent, &cell) in board.current.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = point_of(cell);
        }
        board
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Returns the Zobrist key of the position, including the side to move.
    pub fn key(&self) -> u64 {
        self.current.key ^ SIDE_TO_MOVE_KEYS[self.mover]
    }

    /// Returns the key that the position would have after the side to move played `point`.
    pub fn key_after(&self, point: Point) -> u64 {
        self.current.key ^ zobrist_key(point, self.mover) ^ SIDE_TO_MOVE_KEYS[1 - self.mover]
    }

    /// Returns the Zobrist key of the marks as they were `ply` moves after the root, or `None` if
    /// fewer moves have been played.
    pub(super) fn key_at(&self, ply: usize) -> Option<u64> {
        (ply <= self.ply()).then(|| self.state_at(ply).key)
    }

    /// Returns the moves played after the first `ply` moves from the root, oldest first.
    pub(super) fn played_since(&self, ply: usize) -> impl Iterator<Item = Point> {
        (ply..self.ply()).map(|before| self.state_at(before + 1).recent[0])
    }

    /// Returns the empty cells whose surrounding patterns of marks may have changed since the first
    /// `ply` moves from the search root. Each is written once, into `buffer`.
    pub(super) fn touched_since<'a>(&self, ply: usize, buffer: &'a mut [u8; POINTS]) -> &'a [u8] {
        let mut is_wanted = [true; POINTS];
        let mut count = 0;
        for before in (ply..self.ply()).rev() {
            let state = self.state_at(before + 1);
            is_wanted[state.recent[0] % POINTS] = false;
            for point in points_at(state.recent[0], state.touched) {
                buffer[count % POINTS] = point as u8;
                count += usize::from(std::mem::take(&mut is_wanted[point]));
            }
        }
        &buffer[..count]
    }

    fn state_at(&self, ply: usize) -> &State {
        self.undo_stack.get(ply).map_or(&self.current, |undo| &undo.state)
    }

    pub fn empty(&self) -> Points {
        self.current.empty
    }

    /// Returns the number of moves played since the root of the search.
    pub fn ply(&self) -> usize {
        self.undo_stack.len()
    }

    /// Returns the last move and the one before it, with [`NOWHERE`] for a move that is missing.
    pub fn recent(&self) -> [Point; 2] {
        self.current.recent
    }

    /// Returns the empty cells on which a mark of `side` would make exactly the threat `force`: a
    /// four, a double four or a complete line. It must not be [`Force::Nothing`].
    pub(super) fn forcing(&self, side: Side, force: Force) -> &Points {
        &self.current.forcing[side % 2][force as usize - 1]
    }

    /// Returns the index of the network input that stands for the pattern of marks which `side`
    /// sees from `point` along `direction`.
    pub fn input(&self, point: Point, side: Side, direction: usize) -> usize {
        self.views.inputs[self.lanes.view(point, side, direction).index()].into()
    }

    /// Returns the pattern, such as an open three or a four, that a mark of `side` on `point` would
    /// make in `direction`.
    pub(super) fn shape(&self, point: Point, side: Side, direction: usize) -> LineShape {
        self.views.shapes[self.lanes.view(point, side, direction).index()]
    }

    /// Returns the cells on which an opposing mark would weaken the pattern, such as an open three,
    /// that `side` can make on `point` in `direction`.
    pub(super) fn blocking_cells(&self, point: Point, side: Side, direction: usize) -> Points {
        let view = self.lanes.view(point, side, direction);
        let mut cells = Points::default();
        for place in bits(self.views.gaps[view.index()].into()).map(Place) {
            if self.views.shapes[view.with_block(place).index()] < self.views.shapes[view.index()] {
                cells.insert(point.wrapping_add_signed(place.distance() * step(direction)));
            }
        }
        cells
    }

    pub fn play(&mut self, point: Point) {
        self.undo_stack.push(Undo { state: self.current, lanes: self.lanes.through(point) });
        self.current.recent = [point, self.current.recent[0]];
        self.place(point, self.mover);
        self.pass();
    }

    /// Switches the side to move without placing a mark (a null move). A second call undoes it.
    pub fn pass(&mut self) {
        self.mover = 1 - self.mover;
    }

    pub fn undo(&mut self) {
        let Some(Undo { state, lanes }) = self.undo_stack.last() else { return };
        self.lanes.restore(self.current.recent[0], lanes);
        self.current = *state;
        self.undo_stack.truncate(self.ply() - 1);
        self.pass();
    }

    /// Puts a mark of `us` on `point`, and updates the Zobrist key, the lines through `point`, and
    /// the sets of cells on which each side can make a four or better.
    fn place(&mut self, point: Point, us: Side) {
        let empty = self.current.empty.without(Points::only(point));
        self.current.empty = empty;
        for cells in self.current.forcing.as_flattened_mut() {
            *cells = *cells & empty;
        }
        self.current.key ^= zobrist_key(point, us);
        self.current.touched = 0;
        // The nearby cells whose threats must be recomputed, for each side. A cell can gain a
        // threat only where this mark makes a three or better, and lose one only where it blocks a
        // four or better.
        let mut may_change_force = [0; 2];
        for (side, min_shape) in [(us % 2, LineShape::Three), (1 - us % 2, LineShape::Four)] {
            for direction in 0..4 {
                let view = self.lanes.view(point, side, direction).index();
                let gaps = u64::from(self.views.gaps[view]) << (16 * direction);
                self.current.touched |= gaps;
                may_change_force[side] |= gaps * u64::from(self.views.shapes[view] >= min_shape);
            }
        }
        self.lanes.mark(point, us);
        for (side, places) in may_change_force.into_iter().enumerate() {
            for other in points_at(point, places) {
                self.update_force(other, side);
            }
        }
    }

    fn update_force(&mut self, point: Point, side: Side) {
        let force = Force::of([0, 1, 2, 3].map(|direction| self.shape(point, side, direction)));
        for (place, cells) in self.current.forcing[side].iter_mut().enumerate() {
            cells.set(point, place + 1 == force as usize);
        }
    }
}

/// Returns the Zobrist key of a mark of `side` on `point`.
fn zobrist_key(point: Point, side: Side) -> u64 {
    mix64((2 * point + side + 1) as u64)
}

/// Returns the points at `places` from `point`. `places` is a bit set of indices into [`OFFSETS`].
fn points_at(point: Point, places: u64) -> impl Iterator<Item = Point> {
    bits(places).map(move |place| point.wrapping_add_signed(OFFSETS[place % 64]) % POINTS)
}
