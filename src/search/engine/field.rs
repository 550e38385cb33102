//! The engine's board, which keeps every empty cell's shapes up to date as marks come and go.
//!
//! A mark changes only the cells within a line's reach of it, in one direction each, so a move
//! costs the same on any size of board. Moves must be taken back in the reverse of their order.

use std::sync::OnceLock;

use crate::board::{Game, Mark};
use crate::search::scramble;

use super::points::{POINTS, Point, Points, STEPS, point_of};
use super::shapes::{self, BLOCKED, OWN, Shape, places};
use super::weights::{Force, PLACES, WORTHS, Worth};

/// 0 is X, and 1 is O.
pub(super) type Side = usize;

/// The part of a key that changes with the side to move.
const TURN: u64 = 0x9e37_79b9_7f4a_7c15;

/// What one side would make on one cell.
#[derive(Clone, Copy, Default)]
struct View {
    codes: [u16; 4],
    /// The four shapes together, as an index into the worths.
    shapes: u16,
}

pub(super) struct Field {
    views: Box<[[View; 2]; POINTS]>,
    empty: Points,
    /// By side and force: the empty cells that have it, and how many they are.
    forcing: [[(Points, u32); 4]; 2],
    /// By side: the scores of all empty cells, as the mover and as the waiter.
    scores: [[i32; 2]; 2],
    mover: Side,
    key: u64,
    reach: usize,
    shapes: &'static [Shape],
    worths: &'static [Worth],
}

impl Field {
    pub fn new(game: &Game) -> Self {
        static TABLES: [OnceLock<Vec<Shape>>; 6] = [const { OnceLock::new() }; 6];
        let reach = game.rules().win_length() - 1;
        let mut field = Self {
            views: Box::new([[View::default(); 2]; POINTS]),
            empty: Points::default(),
            forcing: Default::default(),
            scores: [[0; 2]; 2],
            mover: game.to_move() as Side,
            key: if game.to_move() == Mark::X { 1 } else { 1 ^ TURN },
            reach,
            shapes: TABLES[reach].get_or_init(|| shapes::table(reach)),
            worths: &WORTHS,
        };
        let mut digits = [[BLOCKED; 2]; POINTS];
        for cell in game.rules().cells() {
            digits[point_of(cell)] = match game.board().get(cell) {
                None => [0, 0],
                Some(Mark::X) => [OWN, BLOCKED],
                Some(Mark::O) => [BLOCKED, OWN],
            };
            field.key ^= game
                .board()
                .get(cell)
                .map_or(0, |mark| scramble((2 * point_of(cell) + mark as Side) as u64));
        }
        for point in game.board().empty_cells().map(point_of) {
            for (side, direction) in (0..2).flat_map(|side| (0..4).map(move |d| (side, d))) {
                let around = field.along(point, direction);
                let code: u16 = around.map(|(other, place)| digits[other][side] * place).sum();
                let view = &mut field.views[point][side];
                view.codes[direction] = code;
                view.shapes += field.shapes[usize::from(code)] as u16 * PLACES[direction] as u16;
            }
            field.set_empty::<true>(point);
        }
        field
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn empty(&self) -> Points {
        self.empty
    }

    /// The estimate for the side to move.
    pub fn score(&self) -> i32 {
        self.scores[self.mover][0] - self.scores[1 - self.mover][1]
    }

    pub fn count(&self, side: Side, force: Force) -> u32 {
        self.forcing[side][force as usize].1
    }

    pub fn forcing(&self, side: Side, force: Force) -> Points {
        self.forcing[side][force as usize].0
    }

    pub fn worth(&self, point: Point, side: Side) -> Worth {
        self.worths[usize::from(self.views[point % POINTS][side].shapes)]
    }

    /// The shape that `side` would make on `point`, with `extra` added to its code.
    pub fn shape(&self, point: Point, side: Side, direction: usize, extra: u16) -> Shape {
        self.shapes[usize::from(self.views[point % POINTS][side].codes[direction] + extra)]
    }

    /// The points within a line's reach of `point`, each with its place in the code of `point`.
    pub fn along(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, u16)> + use<> {
        (1..=self.reach).flat_map(move |distance| {
            let ([ahead, behind], offset) = (places(distance), distance * STEPS[direction]);
            [(point + offset, ahead), (point - offset, behind)]
        })
    }

    pub fn play(&mut self, point: Point) {
        self.set_empty::<false>(point);
        self.tell_neighbours::<true>(point);
        self.pass();
    }

    pub fn pass(&mut self) {
        self.mover = 1 - self.mover;
        self.key ^= TURN;
    }

    pub fn undo(&mut self, point: Point) {
        self.pass();
        self.tell_neighbours::<false>(point);
        self.set_empty::<true>(point);
    }

    fn set_empty<const EMPTY: bool>(&mut self, point: Point) {
        self.empty.toggle(point);
        for side in 0..2 {
            let worth = self.worth(point, side);
            self.tally_score(side, worth, if EMPTY { 1 } else { -1 });
            self.tally_force(point, side, worth.force, if EMPTY { 1 } else { -1 });
        }
    }

    /// Taken cells are passed over: their views are as they were when they are empty again.
    fn tell_neighbours<const PLACED: bool>(&mut self, point: Point) {
        self.key ^= scramble((2 * point + self.mover) as u64);
        for distance in 1..=self.reach {
            let [ahead, behind] = places(distance);
            for (direction, step) in STEPS.into_iter().enumerate() {
                // To a cell ahead of the mark, the mark is behind.
                for (other, place) in
                    [(point + distance * step, behind), (point - distance * step, ahead)]
                {
                    if self.empty.contains(other) {
                        self.recode::<PLACED>(other, self.mover, direction, OWN * place);
                        self.recode::<PLACED>(other, 1 - self.mover, direction, BLOCKED * place);
                    }
                }
            }
        }
    }

    #[expect(clippy::inline_always, reason = "most of the engine's time is spent here")]
    #[inline(always)]
    fn recode<const ADD: bool>(&mut self, point: Point, side: Side, direction: usize, by: u16) {
        let view = &mut self.views[point % POINTS][side % 2];
        let code = &mut view.codes[direction];
        let old_shape = self.shapes[usize::from(*code)];
        *code = if ADD { *code + by } else { *code - by };
        let new_shape = self.shapes[usize::from(*code)];
        let old = self.worths[usize::from(view.shapes)];
        let place = PLACES[direction] as u16;
        view.shapes = view.shapes - old_shape as u16 * place + new_shape as u16 * place;
        let new = self.worths[usize::from(view.shapes)];
        self.tally_score(side, old, -1);
        self.tally_score(side, new, 1);
        if old.force != new.force {
            self.tally_force(point, side, old.force, -1);
            self.tally_force(point, side, new.force, 1);
        }
    }

    fn tally_score(&mut self, side: Side, worth: Worth, sign: i32) {
        for (total, score) in self.scores[side % 2].iter_mut().zip(worth.score) {
            *total += sign * i32::from(score);
        }
    }

    fn tally_force(&mut self, point: Point, side: Side, force: Force, sign: i32) {
        let (points, count) = &mut self.forcing[side % 2][force as usize];
        points.toggle(point);
        *count = count.wrapping_add_signed(sign);
    }
}
