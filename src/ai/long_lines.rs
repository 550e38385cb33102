//! Human-like play for win lengths of four or more: pattern matching with blind spots, and no
//! search.

use std::ops::RangeInclusive;

use crate::board::{Cell, Game, Line, Mark};
use crate::tactics::prospects::{Attack, Prospect, prospects};
use crate::tactics::{gaps, live_lines};

use super::difficulty::Ramp;
use super::{Context, Difficulty};

/// The factor by which each mark in a line multiplies that line's score, when rating quiet moves.
const MARK_FACTOR: f64 = 10.0;
/// The factor on the score of a diagonal line. Marks on a diagonal cross each other's lines more,
/// and so lead to more forks.
const DIAGONAL_FACTOR: f64 = 1.5;
/// The noise in move ratings at difficulty 0: a softmax temperature on the logarithm of a cell's
/// score.
const MAX_NOISE: f64 = 2.5;
/// The softmax temperature from Hard upward: just enough to vary among nearly equal moves.
const MIN_NOISE: f64 = 0.002;
/// The difficulty range over which the computer stops making a four (a line one mark short of a
/// win) whenever it can, and learns to hold fours back and to prefer the stronger ones.
const PATIENCE_RAMP: Ramp = Ramp { from: 20.0, always: 40.0 };

/// A goal for a move: to make, or to stop, any threat pattern (such as an open four) in a range of
/// strengths.
enum Priority {
    Make(RangeInclusive<Attack>),
    Stop(RangeInclusive<Attack>),
}

/// The goals for a move, the most urgent first. A four (a line one mark short) forces a reply, so
/// making a four together with an open three comes before stopping the opponent's open three.
const PRIORITIES: [Priority; 7] = [
    Priority::Make(Attack::Five..=Attack::Five),
    Priority::Stop(Attack::Five..=Attack::Five),
    Priority::Make(Attack::DoubleFour..=Attack::OpenFour),
    Priority::Make(Attack::FourThree..=Attack::FourThree),
    Priority::Stop(Attack::DoubleFour..=Attack::OpenFour),
    Priority::Make(Attack::DoubleThree..=Attack::DoubleThree),
    Priority::Stop(Attack::DoubleThree..=Attack::FourThree),
];

/// Returns a move that makes or stops the most urgent attack that the player notices, or else one
/// where promising lines cross. Returns `None` if the game is over.
pub(super) fn choose(game: &Game, difficulty: Difficulty, context: &mut Context) -> Option<Cell> {
    let scores = cell_scores(game, difficulty);
    let cells = sensible_moves(game, difficulty, context);
    let rated: Vec<_> =
        cells.into_iter().map(|cell| (cell, libm::log(scores[game.rules().index(cell)]))).collect();
    let noise =
        if difficulty < Difficulty::HARD { MAX_NOISE * difficulty.noise() } else { MIN_NOISE };
    context.pick_noisy(&rated, noise)
}

/// Returns the candidate moves: those that best make or stop the threats that a player of this
/// `difficulty` notices on this turn, preferring cells near the existing marks. A weak player that
/// notices no winning cell for either side may instead get one random move that makes a four (a
/// line one mark short), useful or not.
pub(super) fn sensible_moves(
    game: &Game,
    difficulty: Difficulty,
    context: &mut Context,
) -> Vec<Cell> {
    let us = game.to_move();
    // One random number decides which threats the computer notices on this move, so a lapse of
    // attention affects all of them together.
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
        && !difficulty.notices(PATIENCE_RAMP, roll)
        && let Some(cell) = context.pick(&cells_making_a_four(game, &cells))
    {
        return vec![cell];
    }
    near_existing_marks(game, narrow(cells, &ours, &theirs))
}

/// Returns the `cells` on which the side to move makes a four of any kind, useful or not.
fn cells_making_a_four(game: &Game, cells: &[Cell]) -> Vec<Cell> {
    let mut ours = prospects(game.board(), game.to_move());
    ours.retain(|prospect| prospect.attack != Attack::DoubleThree);
    cells_making(&(Attack::Four..=Attack::OpenFour), &ours, cells)
}

/// Returns the difficulty range over which the side to move learns to notice `prospect`, an attack
/// that `mark` could make in one move. Returns `None` if it is always noticed.
fn ramp(prospect: &Prospect, mark: Mark, game: &Game) -> Option<Ramp> {
    let line = |plain: f64| {
        let always = plain + obscurity(prospect.fullest_line()?, game);
        // The probability of noticing the threat rises over 70 points of difficulty, so even
        // difficulty 0 often notices an obvious line, though seldom an obscure one.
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

/// Returns how many points higher the computer's difficulty must be to notice a threat along
/// `line`. A gap between its marks, a diagonal direction, and not containing the last move each add
/// some.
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

/// Filters `cells` by each of the [`PRIORITIES`] in turn, and returns early with the first
/// attacking moves that are found. `ours` and `theirs` are the attacking moves that the computer
/// has noticed for itself and for its opponent.
fn narrow(mut cells: Vec<Cell>, ours: &[Prospect], theirs: &[Prospect]) -> Vec<Cell> {
    for priority in PRIORITIES {
        let attacks = match priority {
            Priority::Make(shapes) => cells_making(&shapes, ours, &cells),
            Priority::Stop(shapes) => {
                let fours = cells_making(&(Attack::Four..=Attack::Four), ours, &cells);
                let is_stopped = keep_best_defences(&mut cells, &shapes, theirs);
                // If no block stops every threat, making a four (a line one mark short) at least
                // forces the opponent to reply.
                if is_stopped || shapes.contains(&Attack::Five) { Vec::new() } else { fours }
            }
        };
        if !attacks.is_empty() {
            return attacks;
        }
    }
    cells
}

/// Returns the `cells` on which a move makes a threat pattern in the range `shapes`. `ours` lists
/// the pattern that each attacking move would make.
fn cells_making(shapes: &RangeInclusive<Attack>, ours: &[Prospect], cells: &[Cell]) -> Vec<Cell> {
    ours.iter()
        .filter(|prospect| shapes.contains(&prospect.attack) && cells.contains(&prospect.cell))
        .map(|prospect| prospect.cell)
        .collect()
}

/// Keeps the `cells` that leave the opponent the fewest moves, among `theirs`, that still make a
/// threat pattern in the range `shapes`. Returns whether they leave none.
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

/// Returns a heuristic score for each cell, in reading order. It is higher where more live lines,
/// and fuller ones, pass through the cell.
fn cell_scores(game: &Game, difficulty: Difficulty) -> Vec<f64> {
    let rules = game.rules();
    let mut scores = vec![1.0; rules.area()];
    for mark in Mark::ALL {
        // A weak computer player gives the opponent's lines less weight than its own.
        let weight =
            if mark == game.to_move() { 1.0 } else { f64::from(difficulty.dial()) / 100.0 };
        for (line, missing) in live_lines(game.board(), mark) {
            // Score a line that is one or two marks short of a win like one that is three short, so
            // that the computer can still overlook a threat.
            let filled = rules.win_length() - missing.max(3);
            let slant = if line.is_diagonal() { DIAGONAL_FACTOR } else { 1.0 };
            for cell in gaps(game.board(), line) {
                scores[rules.index(cell)] += weight * slant * MARK_FACTOR.powi(filled as i32);
            }
        }
    }
    scores
}

/// Returns the `cells` within two cells of a mark, or on an empty board within one of the centre.
/// Returns all of `cells` if none qualifies.
fn near_existing_marks(game: &Game, cells: Vec<Cell>) -> Vec<Cell> {
    let rules = game.rules();
    let is_empty = game.board().empty_cells().count() == rules.area();
    let middle = Cell::at(rules.rows() / 2, rules.cols() / 2);
    let is_near =
        |cell: &Cell| game.board().has_mark_near(*cell) || is_empty && cell.distance(middle) <= 1;
    if cells.iter().any(is_near) { cells.into_iter().filter(is_near).collect() } else { cells }
}
