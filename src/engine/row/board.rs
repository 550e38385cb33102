//! The engine's board, which keeps every empty cell's shapes up to date as marks come and go.
//!
//! A mark changes only the cells that can see it, in one direction each, so a move costs the same
//! on any size of board. Moves must be taken back in the reverse of their order.

use crate::bits::{bits, scramble};
use crate::board::Game;

use super::lanes::{Lane, Lanes};
use super::points::{NOWHERE, POINTS, Point, Points, Side, point_of, step};
use super::shapes::{Force, LineShape, Views};
use super::view::Place;

/// By side to move: its part of a position's key. Neither is 0, the key of a table's empty slot.
const TURNS: [u64; 2] = [1, 0x9e37_79b9_7f4a_7c15];

/// What to add to a point for each place in its views: sixteen for each direction.
const OFFSETS: [isize; 64] = {
    let mut offsets = [0; 64];
    let mut index = 0;
    while index < offsets.len() {
        offsets[index] = Place(index % 16).distance() * step(index / 16);
        index += 1;
    }
    offsets
};

/// All that a move changes but the views. It is copied, so that an undo costs little.
#[derive(Clone, Copy, Default)]
struct Summary {
    empty: Points,
    /// By side and force: the empty cells that have it.
    forcing: [[Points; 3]; 2],
    /// The last move, and the one before.
    recent: [Point; 2],
    /// The empty cells whose shapes the last move may have changed, as bits for [`OFFSETS`].
    touched: u64,
    /// Of the marks alone.
    key: u64,
}

/// How things were before a move.
struct Undo {
    summary: Summary,
    lanes: [Lane; 4],
}

pub(crate) struct ShapeBoard {
    lanes: Lanes,
    now: Summary,
    /// One for each move made.
    earlier: Vec<Undo>,
    mover: Side,
    views: &'static Views,
}

impl ShapeBoard {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let mut board = Self {
            lanes: Lanes::empty(rules),
            now: Summary::default(),
            earlier: Vec::new(),
            mover: game.to_move() as Side,
            views: Views::of(rules.win_length()),
        };
        for cell in rules.cells() {
            board.now.empty.insert(point_of(cell));
        }
        for cell in rules.cells() {
            if let Some(mark) = game.board().get(cell) {
                board.place(point_of(cell), mark as Side);
            }
        }
        board.now.recent = [NOWHERE; 2];
        for (recent, &cell) in board.now.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = point_of(cell);
        }
        board
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.now.key ^ TURNS[self.mover]
    }

    pub fn key_after(&self, point: Point) -> u64 {
        self.now.key ^ key_of(point, self.mover) ^ TURNS[1 - self.mover]
    }

    /// The key of the marks as they were after `ply` moves, if so many have been made.
    pub(super) fn key_at(&self, ply: usize) -> Option<u64> {
        (ply <= self.ply()).then(|| self.summary_at(ply).key)
    }

    /// The moves made after the first `ply`.
    pub(super) fn played_since(&self, ply: usize) -> impl Iterator<Item = Point> {
        (ply..self.ply()).map(|before| self.summary_at(before + 1).recent[0])
    }

    /// The empty cells whose shapes those moves may have changed, each once, in `buffer`.
    pub(super) fn touched_since<'a>(&self, ply: usize, buffer: &'a mut [u8; POINTS]) -> &'a [u8] {
        let mut is_wanted = [true; POINTS];
        let mut count = 0;
        for before in (ply..self.ply()).rev() {
            let summary = self.summary_at(before + 1);
            is_wanted[summary.recent[0] % POINTS] = false;
            for point in around(summary.recent[0], summary.touched) {
                buffer[count % POINTS] = point as u8;
                count += usize::from(std::mem::take(&mut is_wanted[point]));
            }
        }
        &buffer[..count]
    }

    fn summary_at(&self, ply: usize) -> &Summary {
        self.earlier.get(ply).map_or(&self.now, |undo| &undo.summary)
    }

    pub fn empty(&self) -> Points {
        self.now.empty
    }

    /// How many moves have been made since the search began.
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    pub fn recent(&self) -> [Point; 2] {
        self.now.recent
    }

    pub(super) fn forcing(&self, side: Side, force: Force) -> &Points {
        &self.now.forcing[side % 2][force as usize - 1]
    }

    /// The network's input for what `side` sees from `point`.
    pub fn input(&self, point: Point, side: Side, direction: usize) -> usize {
        self.views.inputs[self.lanes.view(point, side, direction).index()].into()
    }

    /// The shape that `side` would make on `point`.
    pub(super) fn shape(&self, point: Point, side: Side, direction: usize) -> LineShape {
        self.views.shapes[self.lanes.view(point, side, direction).index()]
    }

    /// The cells on which the other side would make that shape a lesser one.
    pub(super) fn spoilers(&self, point: Point, side: Side, direction: usize) -> Points {
        let view = self.lanes.view(point, side, direction);
        let mut spoilers = Points::default();
        for place in bits(self.views.gaps[view.index()].into()).map(Place) {
            if self.views.shapes[view.with_block(place).index()] < self.views.shapes[view.index()] {
                spoilers.insert(point.wrapping_add_signed(place.distance() * step(direction)));
            }
        }
        spoilers
    }

    pub fn play(&mut self, point: Point) {
        self.earlier.push(Undo { summary: self.now, lanes: self.lanes.through(point) });
        self.now.recent = [point, self.now.recent[0]];
        self.place(point, self.mover);
        self.pass();
    }

    pub fn pass(&mut self) {
        self.mover = 1 - self.mover;
    }

    pub fn undo(&mut self) {
        let Some(Undo { summary, lanes }) = self.earlier.last() else { return };
        self.lanes.restore(self.now.recent[0], lanes);
        self.now = *summary;
        self.earlier.truncate(self.ply() - 1);
        self.pass();
    }

    fn place(&mut self, point: Point, us: Side) {
        let empty = self.now.empty.without(Points::only(point));
        self.now.empty = empty;
        for cells in self.now.forcing.as_flattened_mut() {
            *cells = *cells & empty;
        }
        self.now.key ^= key_of(point, us);
        self.now.touched = 0;
        // A force comes only with a shape of three or more, and goes only where a four is blocked.
        let mut may_change_force = [0; 2];
        for (side, least) in [(us % 2, LineShape::Three), (1 - us % 2, LineShape::Four)] {
            for direction in 0..4 {
                let view = self.lanes.view(point, side, direction).index();
                let gaps = u64::from(self.views.gaps[view]) << (16 * direction);
                self.now.touched |= gaps;
                may_change_force[side] |= gaps * u64::from(self.views.shapes[view] >= least);
            }
        }
        self.lanes.mark(point, us);
        for (side, places) in may_change_force.into_iter().enumerate() {
            for other in around(point, places) {
                self.update_force(other, side);
            }
        }
    }

    fn update_force(&mut self, point: Point, side: Side) {
        let force = Force::of([0, 1, 2, 3].map(|direction| self.shape(point, side, direction)));
        for (place, cells) in self.now.forcing[side].iter_mut().enumerate() {
            cells.set(point, place + 1 == force as usize);
        }
    }
}

fn key_of(point: Point, side: Side) -> u64 {
    scramble((2 * point + side + 1) as u64)
}

/// The points at `places` from `point`, which are bits for [`OFFSETS`].
fn around(point: Point, places: u64) -> impl Iterator<Item = Point> {
    bits(places).map(move |place| point.wrapping_add_signed(OFFSETS[place % 64]) % POINTS)
}
