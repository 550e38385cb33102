//! The engine's board, which keeps every empty cell's shapes up to date as marks come and go.
//!
//! A mark changes only the cells within a line's reach of it, in one direction each, so a move
//! costs the same on any size of board. Moves must be taken back in the reverse of their order.

use std::sync::OnceLock;

use crate::board::{Game, Mark};
use crate::search::scramble;

use super::eval::{EvalTables, Force};
use super::points::{POINTS, Point, Points, STEPS, point_of};
use super::shapes::{self, BLOCKED, OWN, Shape, places};

/// 0 is X, and 1 is O.
pub(super) type Side = usize;

/// The part of a key that changes with the side to move.
const TURN: u64 = 0x9e37_79b9_7f4a_7c15;
/// Weights are this much finer than scores.
pub(crate) const GRAIN: i32 = 16;

/// What each side would make on one cell.
#[derive(Clone, Copy, Default)]
struct CellShapes {
    /// By direction and side.
    codes: [[u16; 2]; 4],
    /// By side: the four shapes together, as an index into the evaluation tables.
    shapes: [u16; 2],
}

/// All that a move changes but the cells' shapes. It is copied, so that an undo costs little.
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

/// What is needed to take a move back.
struct Undo {
    summary: Summary,
    /// How many cells' shapes had been replaced before the move.
    replaced: usize,
}

pub(crate) struct EvalBoard<'a> {
    cells: Box<[CellShapes; POINTS]>,
    now: Summary,
    /// One for each move made.
    earlier: Vec<Undo>,
    /// The shapes that those moves have overwritten, each with its point.
    replaced: Vec<(u16, CellShapes)>,
    mover: Side,
    reach: usize,
    shapes: &'static [Shape],
    pub(super) eval: &'a EvalTables,
}

impl<'a> EvalBoard<'a> {
    pub fn new(game: &Game, eval: &'a EvalTables) -> Self {
        static TABLES: [OnceLock<Vec<Shape>>; 6] = [const { OnceLock::new() }; 6];
        let reach = game.rules().win_length() - 1;
        let shapes = TABLES[reach].get_or_init(|| shapes::table(reach));
        let cells = Box::new([CellShapes::default(); POINTS]);
        let mut board = Self {
            cells,
            now: Summary::default(),
            earlier: Vec::new(),
            replaced: Vec::new(),
            mover: game.to_move() as Side,
            reach,
            shapes,
            eval,
        };
        board.now.key = if game.to_move() == Mark::X { 1 } else { 1 ^ TURN };
        for (recent, &cell) in board.now.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = point_of(cell);
        }
        let mut digits = [[BLOCKED; 2]; POINTS];
        for cell in game.rules().cells() {
            let point = point_of(cell);
            digits[point] = [0, 0];
            if let Some(mark) = game.board().get(cell) {
                digits[point] = digits_of(mark as Side);
                board.now.key ^= scramble((2 * point + mark as Side) as u64);
            }
        }
        for point in game.board().empty_cells().map(point_of) {
            board.now.empty.toggle(point);
            for side in [0, 1] {
                for direction in 0..4 {
                    let code: u16 = board
                        .along(point, direction)
                        .map(|(other, place)| digits[other][side] * place)
                        .sum();
                    board.cells[point].codes[direction][side] = code;
                    board.cells[point].shapes[side] |=
                        (shapes[usize::from(code)] as u16) << (4 * direction);
                }
                board.update_scores(point, side, 0, board.cells[point].shapes[side]);
            }
        }
        board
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
            + i32::from(self.eval.weights.tempo))
            / GRAIN
    }

    pub(super) fn forcing(&self, side: Side, force: Force) -> &Points {
        &self.now.forcing[side % 2][force as usize - 1]
    }

    /// The four shapes that `side` would make on `point`, packed.
    pub fn shapes(&self, point: Point, side: Side) -> u16 {
        self.cells[point % POINTS].shapes[side % 2]
    }

    /// The shape that `side` would make on `point`, with `extra` added to its code.
    pub(super) fn shape(&self, point: Point, side: Side, direction: usize, extra: u16) -> Shape {
        self.shapes[usize::from(self.cells[point % POINTS].codes[direction][side % 2] + extra)]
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
            self.update_scores(point, side, self.shapes(point, side), 0);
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
                        self.update_shapes(other, direction, digits.map(|digit| digit * place));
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
        for (point, cell) in self.replaced.drain(replaced..) {
            self.cells[usize::from(point) % POINTS] = cell;
        }
        self.now = summary;
        self.mover = 1 - self.mover;
    }

    #[expect(clippy::inline_always, reason = "most of the engine's time is spent here")]
    #[inline(always)]
    fn update_shapes(&mut self, point: Point, direction: usize, added: [u16; 2]) {
        let old = self.cells[point % POINTS];
        self.replaced.push((point as u16, old));
        for (side, added) in added.into_iter().enumerate() {
            let code = old.codes[direction][side] + added;
            let shapes = old.shapes[side] & !(15 << (4 * direction))
                | (self.shapes[usize::from(code)] as u16) << (4 * direction);
            let cell = &mut self.cells[point % POINTS];
            cell.codes[direction][side] = code;
            cell.shapes[side] = shapes;
            self.update_scores(point, side, old.shapes[side], shapes);
        }
    }

    /// Brings the summary up to date with a change of shapes. Four dead ones count for nothing.
    #[expect(clippy::inline_always, reason = "most of the engine's time is spent here")]
    #[inline(always)]
    fn update_scores(&mut self, point: Point, side: Side, old: u16, new: u16) {
        let [old, new] = [old, new].map(usize::from);
        let eval = self.eval;
        for role in 0..2 {
            self.now.scores[side][role] +=
                i32::from(eval.scores[new][role]) - i32::from(eval.scores[old][role]);
        }
        if eval.forces[old] != eval.forces[new] {
            for force in [eval.forces[old], eval.forces[new]] {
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
