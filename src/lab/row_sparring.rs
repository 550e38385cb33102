//! Simple, human-like players of the row game, against which the difficulty levels are measured.

use crate::ai::{Context, Random, Strategy};
use crate::board::{Board, Cell, Game, Mark};
use crate::tactics::{gaps, live_lines, wins};

/// Returns a winning move if there is one, else a block of the opponent's win, else a random move.
pub(super) fn casual(game: &Game, context: &mut Context) -> Option<Cell> {
    let forced = context.pick(&win_or_block(game));
    forced.or_else(|| Random.choose(game, context))
}

/// Returns a move that wins or extends the mover's best lines. It never looks for a block.
pub(super) fn pusher(game: &Game, context: &mut Context) -> Option<Cell> {
    most_appealing(game, &wins(game.board(), game.to_move()), 25.0, 0.0, context)
}

/// Returns a move that wins, blocks a win, makes an open four or blocks an open three, in that
/// order of preference. Otherwise it extends the mover's best lines.
pub(super) fn beginner(game: &Game, context: &mut Context) -> Option<Cell> {
    let mut urgent = win_or_block(game);
    for mark in [game.to_move(), !game.to_move()] {
        if urgent.is_empty() {
            urgent = open_four_makers(game.board(), mark);
        }
    }
    most_appealing(game, &urgent, 25.0, 0.0, context)
}

/// Returns a move that wins or blocks a win, or else the cell with the best lines for both sides,
/// with no lookahead.
pub(super) fn regular(game: &Game, context: &mut Context) -> Option<Cell> {
    most_appealing(game, &win_or_block(game), 10.0, 0.7, context)
}

/// Returns the cells that win at once or, if there are none, those that block the opponent's win.
fn win_or_block(game: &Game) -> Vec<Cell> {
    let own = wins(game.board(), game.to_move());
    if own.is_empty() { wins(game.board(), !game.to_move()) } else { own }
}

/// Returns the cells that turn an open three of `mark` into an open four.
fn open_four_makers(board: &Board, mark: Mark) -> Vec<Cell> {
    let threes = live_lines(board, mark).filter(|&(_, missing)| missing == 2);
    let pairs: Vec<Vec<_>> = threes.map(|(line, _)| gaps(board, line).collect()).collect();
    let mut makers = Vec::new();
    for before in &pairs {
        for after in pairs.iter().filter(|after| after[0] == before[1]) {
            let step =
                |from: Cell, to: Cell| (to.row().cmp(&from.row()), to.col().cmp(&from.col()));
            if step(before[0], before[1]) == step(after[0], after[1]) {
                makers.push(after[0]);
            }
        }
    }
    makers
}

/// Returns the cell whose lines score highest after random noise, among the `urgent` cells if there
/// are any. Each mark in a line multiplies its score by `growth`, and the opponent's lines are
/// weighted by `opponent_weight`.
fn most_appealing(
    game: &Game,
    urgent: &[Cell],
    growth: f64,
    opponent_weight: f64,
    context: &mut Context,
) -> Option<Cell> {
    let rules = game.rules();
    let mut appeal = vec![0.1; rules.area()];
    for (mark, weight) in [(game.to_move(), 1.0), (!game.to_move(), opponent_weight)] {
        for (line, missing) in live_lines(game.board(), mark) {
            let marks = rules.win_length() - missing;
            for cell in gaps(game.board(), line) {
                appeal[rules.index(cell)] += weight * growth.powi(marks as i32);
            }
        }
    }
    game.legal_moves()
        .filter(|cell| urgent.is_empty() || urgent.contains(cell))
        .map(|cell| (appeal[rules.index(cell)] * (4.0 + context.random_fraction()), cell))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, cell)| cell)
}
