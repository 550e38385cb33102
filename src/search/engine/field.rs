//! The engine's board, which keeps every empty cell's shapes up to date as marks come and go.
//!
//! A mark changes only the cells within a line's reach of it, in one direction each, so a move
//! costs the same on any size of board. Moves must be taken back in the reverse of their order.

use std::sync::OnceLock;

use crate::board::{Game, Mark};
use crate::search::scramble;

use super::points::{POINTS, Point, Points, STEPS, point_of};
use super::shapes::{self, BLOCKED, OWN, Shape, places};
use super::worth::{Force, Worths};

/// 0 is X, and 1 is O.
pub(super) type Side = usize;

/// The part of a key that changes with the side to move.
const TURN: u64 = 0x9e37_79b9_7f4a_7c15;
/// Weights are this much finer than scores.
pub(crate) const GRAIN: i32 = 16;

/// What each side would make on one cell.
#[derive(Clone, Copy, Default)]
struct View {
    /// By direction and side.
    codes: [[u16; 2]; 4],
    /// By side: the four shapes together, as an index into the worths.
    shapes: [u16; 2],
}

/// All that a move changes but the views. It is copied, so that taking a move back costs little.
#[derive(Clone, Copy, Default)]
struct Summary {
    empty: Points,
    /// By side and force: the empty cells that have it.
    forcing: [[Points; 3]; 2],
    /// By side: the scores of all empty cells, as the mover and as the waiter.
    scores: [[i32; 2]; 2],
    /// The last move, and the one before.
    recent: [Point; 2],
    key: u64,
}

/// What it takes to take a move back.
struct Undo {
    summary: Summary,
    /// How many views had been replaced before the move.
    replaced: usize,
}

pub(crate) struct Field<'a> {
    views: Box<[View; POINTS]>,
    now: Summary,
    /// One for each move made.
    earlier: Vec<Undo>,
    /// The views that those moves have overwritten, each with its point.
    replaced: Vec<(u16, View)>,
    mover: Side,
    reach: usize,
    shapes: &'static [Shape],
    pub(super) worths: &'a Worths,
}

impl<'a> Field<'a> {
    pub fn new(game: &Game, worths: &'a Worths) -> Self {
        static TABLES: [OnceLock<Vec<Shape>>; 6] = [const { OnceLock::new() }; 6];
        let reach = game.rules().win_length() - 1;
        let shapes = TABLES[reach].get_or_init(|| shapes::table(reach));
        let views = Box::new([View::default(); POINTS]);
        let mut field = Self {
            views,
            now: Summary::default(),
            earlier: Vec::new(),
            replaced: Vec::new(),
            mover: game.to_move() as Side,
            reach,
            shapes,
            worths,
        };
        field.now.key = if game.to_move() == Mark::X { 1 } else { 1 ^ TURN };
        for (recent, &cell) in field.now.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = point_of(cell);
        }
        let mut digits = [[BLOCKED; 2]; POINTS];
        for cell in game.rules().cells() {
            let point = point_of(cell);
            digits[point] = [0, 0];
            if let Some(mark) = game.board().get(cell) {
                digits[point] = digits_of(mark as Side);
                field.now.key ^= scramble((2 * point + mark as Side) as u64);
            }
        }
        for point in game.board().empty_cells().map(point_of) {
            field.now.empty.toggle(point);
            for side in [0, 1] {
                for direction in 0..4 {
                    let code: u16 = field
                        .along(point, direction)
                        .map(|(other, place)| digits[other][side] * place)
                        .sum();
                    field.views[point].codes[direction][side] = code;
                    field.views[point].shapes[side] |=
                        (shapes[usize::from(code)] as u16) << (4 * direction);
                }
                field.reckon(point, side, 0, field.views[point].shapes[side]);
            }
        }
        field
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.now.key
    }

    pub(super) fn empty(&self) -> Points {
        self.now.empty
    }

    /// How many moves have been made since the search began.
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    pub fn recent(&self) -> [Point; 2] {
        self.now.recent
    }

    /// The estimate for the side to move.
    pub fn score(&self) -> i32 {
        (self.now.scores[self.mover][0] - self.now.scores[1 - self.mover][1]
            + i32::from(self.worths.weights.tempo))
            / GRAIN
    }

    pub(super) fn forcing(&self, side: Side, force: Force) -> &Points {
        &self.now.forcing[side % 2][force as usize - 1]
    }

    /// The four shapes that `side` would make on `point`, packed.
    pub fn shapes(&self, point: Point, side: Side) -> u16 {
        self.views[point % POINTS].shapes[side % 2]
    }

    /// The shape that `side` would make on `point`, with `extra` added to its code.
    pub(super) fn shape(&self, point: Point, side: Side, direction: usize, extra: u16) -> Shape {
        self.shapes[usize::from(self.views[point % POINTS].codes[direction][side % 2] + extra)]
    }

    /// The points within a line's reach of `point`, each with its place in the code of `point`.
    pub fn along(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, u16)> + use<> {
        (1..=self.reach).flat_map(move |distance| {
            let [ahead, behind] = places(distance);
            let offset = distance * STEPS[direction];
            [(point + offset, ahead), (point - offset, behind)]
        })
    }

    pub fn play(&mut self, point: Point) {
        self.earlier.push(Undo { summary: self.now, replaced: self.replaced.len() });
        self.now.empty.toggle(point);
        self.now.recent = [point, self.now.recent[0]];
        self.now.key ^= scramble((2 * point + self.mover) as u64);
        for side in 0..2 {
            self.reckon(point, side, self.shapes(point, side), 0);
        }
        let digits = digits_of(self.mover);
        for distance in 1..=self.reach {
            let [ahead, behind] = places(distance);
            for (direction, step) in STEPS.into_iter().enumerate() {
                // To a cell ahead of the mark, the mark is behind.
                for (other, place) in
                    [(point + distance * step, behind), (point - distance * step, ahead)]
                {
                    if self.now.empty.contains(other) {
                        self.recode(other, direction, digits.map(|digit| digit * place));
                    }
                }
            }
        }
        self.pass();
    }

    pub fn pass(&mut self) {
        self.mover = 1 - self.mover;
        self.now.key ^= TURN;
    }

    pub fn undo(&mut self) {
        let Some(Undo { summary, replaced }) = self.earlier.pop() else { return };
        for (point, view) in self.replaced.drain(replaced..) {
            self.views[usize::from(point) % POINTS] = view;
        }
        self.now = summary;
        self.mover = 1 - self.mover;
    }

    #[expect(clippy::inline_always, reason = "most of the engine's time is spent here")]
    #[inline(always)]
    fn recode(&mut self, point: Point, direction: usize, added: [u16; 2]) {
        let old = self.views[point % POINTS];
        self.replaced.push((point as u16, old));
        for (side, added) in added.into_iter().enumerate() {
            let code = old.codes[direction][side] + added;
            let shapes = old.shapes[side] & !(15 << (4 * direction))
                | (self.shapes[usize::from(code)] as u16) << (4 * direction);
            let view = &mut self.views[point % POINTS];
            view.codes[direction][side] = code;
            view.shapes[side] = shapes;
            self.reckon(point, side, old.shapes[side], shapes);
        }
    }

    /// Brings the summary up to date with a change of shapes. Four dead ones count for nothing.
    #[expect(clippy::inline_always, reason = "most of the engine's time is spent here")]
    #[inline(always)]
    fn reckon(&mut self, point: Point, side: Side, old: u16, new: u16) {
        let [old, new] = [old, new].map(usize::from);
        let worths = self.worths;
        for role in 0..2 {
            self.now.scores[side][role] +=
                i32::from(worths.scores[new][role]) - i32::from(worths.scores[old][role]);
        }
        if worths.forces[old] != worths.forces[new] {
            for force in [worths.forces[old], worths.forces[new]] {
                if force != Force::Nothing {
                    self.now.forcing[side][force as usize - 1].toggle(point);
                }
            }
        }
    }
}

/// What a mark of `side` is in each side's codes.
fn digits_of(side: Side) -> [u16; 2] {
    if side == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] }
}
