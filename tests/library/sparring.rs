//! Simple, person-like players of long lines, for the tests and the `levels` benchmark.

use tictactoe::ai::{Context, Strategy};
use tictactoe::{Cell, Game, Mark};

#[derive(Clone, Copy, Debug)]
pub enum Sparring {
    /// Adds to its own best lines, and never blocks.
    Pusher,
    /// The same, but first it stops a line that is one mark short, or an open three.
    Beginner,
    /// Weighs both sides' lines through each cell, and looks no further.
    Regular,
}

/// The empty cells of each line that `mark` can still finish.
fn unfinished_lines(game: &Game, mark: Mark) -> Vec<Vec<Cell>> {
    let board = game.board();
    let is_live = |line: &tictactoe::Line| line.cells().all(|cell| board.get(cell) != Some(!mark));
    let empty = |line: tictactoe::Line| line.cells().filter(|&c| board.get(c).is_none()).collect();
    game.rules().lines().filter(is_live).map(empty).collect()
}

fn finishers(lines: &[Vec<Cell>]) -> Vec<Cell> {
    lines.iter().filter(|gaps| gaps.len() == 1).map(|gaps| gaps[0]).collect()
}

/// The cells that turn an open three into a four with two ends.
fn open_four_makers(lines: &[Vec<Cell>]) -> Vec<Cell> {
    let pairs: Vec<_> = lines.iter().filter(|gaps| gaps.len() == 2).collect();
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

impl Strategy for Sparring {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        let ours = unfinished_lines(game, game.to_move());
        let theirs = unfinished_lines(game, !game.to_move());
        let mut musts = vec![finishers(&ours)];
        let (growth, heed) = match self {
            Self::Pusher => (25_f64, 0.0),
            Self::Beginner => {
                musts.extend([
                    finishers(&theirs),
                    open_four_makers(&ours),
                    open_four_makers(&theirs),
                ]);
                (25.0, 0.0)
            }
            Self::Regular => {
                musts.push(finishers(&theirs));
                (10.0, 0.7)
            }
        };
        let index = |cell: Cell| cell.row() * game.rules().cols() + cell.col();
        let mut appeal = vec![0.1; game.rules().area()];
        for (lines, weight) in [(&ours, 1.0), (&theirs, heed)] {
            for gaps in lines {
                let marks = game.rules().win_length() - gaps.len();
                for &cell in gaps {
                    appeal[index(cell)] += weight * growth.powi(marks as i32);
                }
            }
        }
        let must = musts.into_iter().find(|cells| !cells.is_empty());
        game.legal_moves()
            .filter(|cell| must.as_ref().is_none_or(|must| must.contains(cell)))
            .map(|cell| (appeal[index(cell)] * (4.0 + context.random_fraction()), cell))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, cell)| cell)
    }
}
