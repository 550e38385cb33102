//! Playing a game of long lines as a person does: with no search, and with blind spots.

use std::ops::RangeInclusive;

use crate::board::{Cell, Game, Line, Mark};
use crate::tactics::prospects::{Attack, Prospect, prospects};
use crate::tactics::{gaps, live_lines};

use super::difficulty::Ramp;
use super::{Context, Difficulty};

/// Each mark makes a line this many times as promising.
const MARK_WORTH: f64 = 10.0;
/// Marks on a diagonal cross each other's lines more, and so lead to more forks.
const DIAGONAL_WORTH: f64 = 1.5;
/// The most noise, in the logarithm of a cell's score.
const NOISE: f64 = 2.5;
/// From Hard upward there is only enough to choose among moves that are all but equal.
const LEAST_NOISE: f64 = 0.002;
/// Where on the dial it learns that a four is worth keeping, and that one four beats another.
const PATIENCE: Ramp = Ramp { from: 20.0, always: 40.0 };

/// What to make or to stop: shapes, from the weakest to the strongest.
enum Priority {
    Make(RangeInclusive<Attack>),
    Stop(RangeInclusive<Attack>),
}

/// The most urgent first. A four gains a move, so a four-three beats the other side's open three.
const PRIORITIES: [Priority; 7] = [
    Priority::Make(Attack::Five..=Attack::Five),
    Priority::Stop(Attack::Five..=Attack::Five),
    Priority::Make(Attack::DoubleFour..=Attack::OpenFour),
    Priority::Make(Attack::FourThree..=Attack::FourThree),
    Priority::Stop(Attack::DoubleFour..=Attack::OpenFour),
    Priority::Make(Attack::DoubleThree..=Attack::DoubleThree),
    Priority::Stop(Attack::DoubleThree..=Attack::FourThree),
];

/// Makes the most urgent shape that it notices, or stops it. Else it builds where lines cross.
pub(super) fn choose(game: &Game, difficulty: Difficulty, context: &mut Context) -> Option<Cell> {
    let scores = cell_scores(game, difficulty);
    let cells = sensible_moves(game, difficulty, context);
    let rated: Vec<_> =
        cells.into_iter().map(|cell| (cell, libm::log(scores[game.rules().index(cell)]))).collect();
    let noise =
        if difficulty < Difficulty::HARD { NOISE * difficulty.noise() } else { LEAST_NOISE };
    context.pick_noisy(&rated, noise)
}

/// The moves near the fight that answer what it notices.
pub(super) fn sensible_moves(
    game: &Game,
    difficulty: Difficulty,
    context: &mut Context,
) -> Vec<Cell> {
    let us = game.to_move();
    // One lapse of attention covers the whole move.
    let roll = context.random_fraction();
    let noticed = |mark: Mark| {
        let mut found = prospects(game.board(), mark);
        found.retain(|prospect| {
            ramp(prospect, mark, game).is_none_or(|ramp| difficulty.notices(ramp, roll))
        });
        found
    };
    let cells: Vec<_> = game.legal_moves().collect();
    let ours = noticed(us);
    let theirs = noticed(!us);
    let sees_a_five = ours.iter().chain(&theirs).any(|prospect| prospect.attack == Attack::Five);
    if !sees_a_five
        && !difficulty.notices(PATIENCE, roll)
        && let Some(cell) = context.pick(&making_a_four(game, &cells))
    {
        return vec![cell];
    }
    near_the_fight(game, narrow(cells, &ours, &theirs))
}

/// Those of `cells` that make a four of any kind, good or bad.
fn making_a_four(game: &Game, cells: &[Cell]) -> Vec<Cell> {
    let mut ours = prospects(game.board(), game.to_move());
    ours.retain(|prospect| prospect.attack != Attack::DoubleThree);
    making(&(Attack::Four..=Attack::OpenFour), &ours, cells)
}

/// Where on the dial `mark`'s prospect comes to be noticed. `None` if it always is.
fn ramp(prospect: &Prospect, mark: Mark, game: &Game) -> Option<Ramp> {
    let line = |plain: f64| {
        let always = plain + obscurity(prospect.fullest_line()?, game);
        // So even the bottom of the dial often notices a plain line, and seldom an obscure one.
        Some(Ramp { from: always - 70.0, always })
    };
    match (prospect.attack, mark == game.to_move()) {
        (Attack::Five | Attack::Four | Attack::OpenFour, true) => None,
        (Attack::Five, false) => line(22.0),
        (Attack::OpenFour, false) => line(38.0),
        (_, true) => Some(Ramp { from: 42.0, always: 75.0 }),
        (_, false) => Some(Ramp { from: 22.0, always: 75.0 }),
    }
}

/// How many more points on the dial it takes to notice `line` than a plain one just extended.
fn obscurity(line: Line, game: &Game) -> f64 {
    let is_marked: Vec<_> = line.cells().map(|cell| game.board().get(cell).is_some()).collect();
    let pieces = is_marked.chunk_by(|a, b| a == b).filter(|piece| piece[0]).count();

    let mut points = 0.0;
    if pieces > 1 {
        points += 8.0;
    }
    if line.is_diagonal() {
        points += 6.0;
    }
    if game.moves().last().is_some_and(|&last| !line.contains(last)) {
        points += 6.0;
    }
    points
}

/// Each priority in turn keeps the `cells` that follow it, until one finds something to make.
fn narrow(mut cells: Vec<Cell>, ours: &[Prospect], theirs: &[Prospect]) -> Vec<Cell> {
    for priority in PRIORITIES {
        let attacks = match priority {
            Priority::Make(shapes) => making(&shapes, ours, &cells),
            Priority::Stop(shapes) => {
                let fours = making(&(Attack::Four..=Attack::Four), ours, &cells);
                let is_stopped = keep_best_defences(&mut cells, &shapes, theirs);
                // Where no block is enough, a four at least gains a move.
                if is_stopped || shapes.contains(&Attack::Five) { Vec::new() } else { fours }
            }
        };
        if !attacks.is_empty() {
            return attacks;
        }
    }
    cells
}

/// Those of `cells` that make one of `shapes`.
fn making(shapes: &RangeInclusive<Attack>, ours: &[Prospect], cells: &[Cell]) -> Vec<Cell> {
    ours.iter()
        .filter(|prospect| shapes.contains(&prospect.attack) && cells.contains(&prospect.cell))
        .map(|prospect| prospect.cell)
        .collect()
}

/// Keeps the `cells` that leave the other side the fewest ways to make one of `shapes`. Returns
/// whether they leave it none.
fn keep_best_defences(
    cells: &mut Vec<Cell>,
    shapes: &RangeInclusive<Attack>,
    theirs: &[Prospect],
) -> bool {
    let dangers: Vec<_> = theirs.iter().filter(|danger| shapes.contains(&danger.attack)).collect();
    let left = |cell| {
        dangers
            .iter()
            .filter(|danger| danger.attack_after(cell).is_some_and(|left| shapes.contains(&left)))
            .count()
    };
    let fewest = cells.iter().map(|&cell| left(cell)).min().unwrap_or(0);
    cells.retain(|&cell| left(cell) == fewest);
    fewest == 0
}

/// For each cell in reading order: more where more lines, and fuller ones, pass through.
fn cell_scores(game: &Game, difficulty: Difficulty) -> Vec<f64> {
    let rules = game.rules();
    let mut scores = vec![1.0; rules.area()];
    for mark in Mark::ALL {
        // A weak player has eyes mostly for its own plan.
        let weight =
            if mark == game.to_move() { 1.0 } else { f64::from(difficulty.dial()) / 100.0 };
        for (line, missing) in live_lines(game.board(), mark) {
            // A threat draws the eye no more than a promising line, so it can be overlooked.
            let filled = rules.win_length() - missing.max(3);
            let slant = if line.is_diagonal() { DIAGONAL_WORTH } else { 1.0 };
            for cell in gaps(game.board(), line) {
                scores[rules.index(cell)] += weight * slant * MARK_WORTH.powi(filled as i32);
            }
        }
    }
    scores
}

/// Those of `cells` within two steps of a mark, or on an empty board of the middle. If none is,
/// all of them.
fn near_the_fight(game: &Game, cells: Vec<Cell>) -> Vec<Cell> {
    let rules = game.rules();
    let is_empty = game.board().empty_cells().count() == rules.area();
    let middle = Cell::at(rules.rows() / 2, rules.cols() / 2);
    let is_near =
        |cell: &Cell| game.board().has_mark_near(*cell) || is_empty && cell.distance(middle) <= 1;
    if cells.iter().any(is_near) { cells.into_iter().filter(is_near).collect() } else { cells }
}
