//! [`Checklist`]: the rule-based computer player of k in a row.

use crate::board::{Cell, Game};
use crate::engine::row::heuristic_scores;
use crate::tactics::{forcing_moves, forks_with_lines, leaves_no_fork};

use super::difficulty::Lookahead;
use super::{Context, Difficulty, Strategy, long_lines, shortlist};

/// A player that follows the first rule that applies: win, block, fork, stop a fork, centre,
/// corner, side.
///
/// On boards larger than 3x3 the last three become "where the most lines cross", and with longer
/// lines the forks include two open threes, and a four with a three. Under misère the list is: make
/// no line, open in the centre and then mirror, leave the opponent the cells that would give it a
/// line, come no nearer to one, and play where the fewest lines cross. A lower difficulty overlooks
/// the deeper rules more often. The program calls this strategy `rules`.
#[derive(Clone, Copy, Debug)]
pub struct Checklist {
    difficulty: Difficulty,
}

/// One rule of the rule-based player: a filter on the candidate moves.
struct Rule<'a> {
    /// How far the rule-based computer player must be looking ahead on a move to apply this rule,
    /// such as "block a line" or "make a fork".
    lookahead: Lookahead,
    allows: &'a dyn Fn(Cell) -> bool,
}

impl Checklist {
    /// Creates a player of the given strength.
    #[must_use]
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty }
    }
}

impl Strategy for Checklist {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        if game.rules().has_gomoku_threats() {
            return long_lines::choose(game, self.difficulty, context);
        }
        let lookahead = self.difficulty.lookahead(context.random_fraction());
        let mut cells = if game.rules().is_misere() {
            misere(game, lookahead)
        } else {
            normal(game, lookahead)
        };
        if lookahead < Lookahead::Deep {
            return shortlist::pick(game, &cells, self.difficulty.shortlist(), context);
        }
        let rules = game.rules();
        // On 3x3, score an empty board, which ranks the cells as centre, corner, side.
        let scores = if rules.has_spot_numbers() && !rules.is_misere() {
            heuristic_scores(&Game::new(rules, game.to_move()), 1)
        } else {
            heuristic_scores(game, 1)
        };
        let most = cells.iter().map(|&cell| scores[rules.index(cell)]).max();
        cells.retain(|&cell| Some(scores[rules.index(cell)]) == most);
        context.pick(&cells)
    }
}

/// Returns the moves that best follow the priorities of non-misère play: win, block, fork, stop a
/// fork. Those that need more foresight than `lookahead` are ignored.
fn normal(game: &Game, lookahead: Lookahead) -> Vec<Cell> {
    let board = game.board();
    let us = game.to_move();
    let own_forks = forks_with_lines(board, us);
    let their_forks = forks_with_lines(board, !us);
    let forcing = forcing_moves(board, us);
    // Only a cell of one of the opponent's forks, or a threat of our own, can stop those forks.
    let might_stop = |cell| {
        their_forks.iter().flat_map(|fork| &fork.lines).any(|line| line.contains(cell))
            || !their_forks.is_empty() && forcing.iter().any(|made| made.cell == cell)
    };
    let rules = [
        Rule { lookahead: Lookahead::OwnWin, allows: &|cell| board.makes_line(cell, us) },
        Rule { lookahead: Lookahead::TheirWin, allows: &|cell| board.makes_line(cell, !us) },
        Rule {
            lookahead: Lookahead::OwnFork,
            allows: &|cell| own_forks.iter().any(|fork| fork.cell == cell),
        },
        Rule {
            lookahead: Lookahead::TheirFork,
            allows: &|cell| might_stop(cell) && leaves_no_fork(board, us, cell),
        },
    ];
    narrow(game, lookahead, &rules)
}

/// Returns the moves that best follow the priorities of misère play, of which the first is to
/// complete no line. Those that need more foresight than `lookahead` are ignored.
fn misere(game: &Game, lookahead: Lookahead) -> Vec<Cell> {
    let board = game.board();
    let us = game.to_move();
    let closer = forcing_moves(board, us);
    let size = game.rules();
    let opposite =
        |cell: Cell| Cell::at(size.rows() - 1 - cell.row(), size.cols() - 1 - cell.col());
    let centre = size.cells().find(|&cell| cell == opposite(cell));
    // Whoever holds the centre and mirrors every move can make a line only after the opponent has.
    let mirrors = |cell| match centre.map(|centre| board.get(centre)) {
        Some(None) => Some(cell) == centre && board.empty_cells().count() == size.area(),
        Some(Some(owner)) => owner == us && board.get(opposite(cell)) == Some(!us),
        None => false,
    };
    let rules = [
        Rule { lookahead: Lookahead::OwnWin, allows: &|cell| !board.makes_line(cell, us) },
        Rule { lookahead: Lookahead::TheirFork, allows: &mirrors },
        Rule { lookahead: Lookahead::TheirWin, allows: &|cell| !board.makes_line(cell, !us) },
        Rule {
            lookahead: Lookahead::OwnFork,
            allows: &|cell| closer.iter().all(|made| made.cell != cell),
        },
    ];
    narrow(game, lookahead, &rules)
}

/// Returns the legal moves, filtered in turn by each of the `rules` that needs no more foresight
/// than `lookahead`. A rule that would leave no move is skipped.
fn narrow(game: &Game, lookahead: Lookahead, rules: &[Rule]) -> Vec<Cell> {
    let mut cells: Vec<_> = game.legal_moves().collect();
    for rule in rules.iter().filter(|rule| rule.lookahead <= lookahead) {
        let kept: Vec<_> = cells.iter().copied().filter(|&cell| (rule.allows)(cell)).collect();
        if !kept.is_empty() {
            cells = kept;
        }
    }
    cells
}
