//! The idea behind a move on 3x3 or under misère.

use crate::board::{Cell, Game};
use crate::engine::{Spot, Verdict};
use crate::tactics::{forks_with_lines, wins_with_lines};

use super::idea::{Idea, IdeaWithLines};
use super::row_move::RowMove;

/// Returns the purpose of the move in `spot` on 3x3 or under misère, or `None` if the move is a
/// proven loss or fits no known pattern.
pub(super) fn idea(game: &Game, spot: Spot) -> Option<IdeaWithLines> {
    let rules = game.rules();

    let opening = opening_idea(game, spot.cell).map(|idea| (idea, Vec::new()));

    if matches!(spot.verdict, Verdict::Loss(_)) {
        return None;
    }
    if rules.is_misere() {
        return opening;
    }
    threat_idea(game, spot).or(opening).or_else(|| positional_idea(game, spot))
}

/// Returns the idea of a move that threatens to complete a line, or `None` if `spot` makes no
/// threat.
fn threat_idea(game: &Game, spot: Spot) -> Option<IdeaWithLines> {
    let us = game.to_move();
    let after = game.after(spot.cell);
    let made = wins_with_lines(after.board(), us)
        .into_iter()
        .find(|made| made.line.contains(spot.cell))?;
    let their_forks = forks_with_lines(game.board(), !us);
    let diverts = spot.verdict == Verdict::Draw
        && !their_forks.is_empty()
        && their_forks.iter().all(|fork| fork.cell != made.cell);
    let idea =
        if diverts { Idea::ForcesAwayFromFork(made.cell) } else { Idea::Threatens(made.cell) };
    Some((idea, vec![made.line]))
}

/// Returns the opening pattern, such as taking the centre, that `cell` follows as either side's
/// first move, or `None` if it follows none.
fn opening_idea(game: &Game, cell: Cell) -> Option<Idea> {
    let rules = game.rules();
    let centre = Cell::at(rules.rows() / 2, rules.cols() / 2);
    let marked: Vec<_> = rules.cells().filter(|&cell| game.board().get(cell).is_some()).collect();
    if rules.is_misere() {
        let can_mirror = marked.is_empty() && cell == centre && rules.area() % 2 == 1;
        return can_mirror.then_some(Idea::TakesCentre);
    }
    let is_corner = |cell: Cell| rules.has_spot_numbers() && cell.row() != 1 && cell.col() != 1;
    match marked[..] {
        [opening] if cell == centre && is_corner(opening) => Some(Idea::CentreAgainstCorner),
        [opening] if opening == centre && is_corner(cell) => Some(Idea::CornerAgainstCentre),
        [] | [_] if cell == centre => Some(Idea::TakesCentre),
        _ => None,
    }
}

/// Returns the idea of a quiet move: the player's lines that it extends, or the opponent's that it
/// obstructs. Returns `None` if it does neither.
fn positional_idea(game: &Game, spot: Spot) -> Option<IdeaWithLines> {
    let us = game.to_move();
    let played = RowMove::new(game, spot.cell);
    let is_winning = matches!(spot.verdict, Verdict::Win(_));
    let own = played.fullest_lines(us);
    let theirs = played.fullest_lines(!us);
    if !own.is_empty() && (is_winning || own.len() >= theirs.len()) {
        return Some((Idea::Builds(own.len() as u8), own));
    }
    (!theirs.is_empty()).then_some((Idea::Hinders(theirs.len() as u8), theirs))
}
