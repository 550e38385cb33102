//! What a move does, as something to use again.

use crate::board::threats::{self as lines, forks, live_lines};
use crate::board::{Cell, Game, Line, Mark};

use super::threats::{Threat, threats_of};
use super::{Spot, Verdict};

/// What a move does on the board. Unlike a [`Reason`](super::Reason), it promises no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// No move loses, and none wins.
    AnyMoveIsSafe,
    /// It takes the centre, through which the most lines run.
    TakesCentre,
    /// 3x3: it answers an opening in a corner with the centre.
    CentreAgainstCorner,
    /// 3x3: it answers an opening in the centre with a corner.
    CornerAgainstCentre,
    /// The opponent could fork, but this threat must be blocked first, on this harmless cell.
    ForcesAwayFromFork(Cell),
    /// It threatens a line, which must be blocked on this cell.
    Threatens(Cell),
    /// It makes this many open threes, or whatever is two marks short of a line.
    MakesOpenLines(u8),
    /// It stops an open three of the opponent's.
    StopsOpenLine,
    /// It adds to lines of the player's in this many directions.
    Builds(u8),
    /// It stands in lines of the opponent's in this many directions.
    Hinders(u8),
    /// Ultimate: it wins this board.
    WinsBoard(u8),
    /// Ultimate: it takes the spot on which the opponent would win this board.
    DefendsBoard(u8),
    /// Ultimate: one more mark would then win this board.
    ThreatensBoard(u8),
    /// Ultimate: it sends the opponent to this board, which one move cannot win.
    SendsToQuietBoard(u8),
}

/// The idea behind `spot`, and the lines that show it. `all_draw` says that every move draws.
pub(super) fn idea(game: &Game, spot: Spot, all_draw: bool) -> Option<(Idea, Vec<Line>)> {
    let board = game.board();
    let us = game.to_move();
    let cell = spot.cell;
    let rules = game.rules();
    let after = game.after(cell);
    let centre = Cell::at(rules.rows() / 2, rules.cols() / 2);
    let plain = |idea| Some((idea, Vec::new()));
    if matches!(spot.verdict, Verdict::Loss(_)) {
        return None;
    }
    if rules.is_misere() {
        let is_opening =
            rules.area() % 2 == 1 && cell == centre && board.empty_cells().count() == rules.area();
        return if all_draw {
            plain(Idea::AnyMoveIsSafe)
        } else {
            plain(Idea::TakesCentre).filter(|_| is_opening)
        };
    }
    if all_draw {
        return plain(Idea::AnyMoveIsSafe);
    }
    if let Some(made) =
        lines::threats(after.board(), us).into_iter().find(|made| made.line.contains(cell))
    {
        let their_forks = forks(board, !us);
        let diverts = spot.verdict == Verdict::Draw
            && !their_forks.is_empty()
            && their_forks.iter().all(|fork| fork.cell != made.cell);
        return Some((
            if diverts { Idea::ForcesAwayFromFork(made.cell) } else { Idea::Threatens(made.cell) },
            vec![made.line],
        ));
    }
    let marked: Vec<_> = rules.cells().filter(|&cell| board.get(cell).is_some()).collect();
    let is_corner = |cell: Cell| cell.row() != 1 && cell.col() != 1;
    match marked[..] {
        [opening] if rules.has_spot_numbers() && cell == centre && is_corner(opening) => {
            return plain(Idea::CentreAgainstCorner);
        }
        [opening] if rules.has_spot_numbers() && opening == centre && is_corner(cell) => {
            return plain(Idea::CornerAgainstCentre);
        }
        [] | [_] if cell == centre => return plain(Idea::TakesCentre),
        _ => {}
    }
    let lines_of =
        |threats: Vec<Threat>| threats.into_iter().map(|threat| threat.line).collect::<Vec<_>>();
    let mut stopped = threats_of(board, !us);
    let left = threats_of(after.board(), !us);
    stopped.retain(|threat| left.iter().all(|still| still.cells != threat.cells));
    let mut made = threats_of(after.board(), us);
    made.retain(|threat| threat.cells.contains(&cell));
    let own = fullest_lines(game, cell, us);
    let theirs = fullest_lines(game, cell, !us);
    let is_winning = matches!(spot.verdict, Verdict::Win(_));
    match () {
        () if !stopped.is_empty() => Some((Idea::StopsOpenLine, lines_of(stopped))),
        () if !made.is_empty() => Some((Idea::MakesOpenLines(made.len() as u8), lines_of(made))),
        () if !own.is_empty() && (is_winning || own.len() >= theirs.len()) => {
            Some((Idea::Builds(own.len() as u8), own))
        }
        () => (!theirs.is_empty()).then_some((Idea::Hinders(theirs.len() as u8), theirs)),
    }
}

/// For each direction in which `mark` has begun a line through `cell`, the fullest such line.
fn fullest_lines(game: &Game, cell: Cell, mark: Mark) -> Vec<Line> {
    let is_begun = |&(line, missing): &(Line, usize)| {
        line.contains(cell) && missing < game.rules().win_length()
    };
    let mut begun: Vec<_> = live_lines(game.board(), mark).filter(is_begun).collect();
    begun.sort_by_key(|&(line, missing)| (line.direction(), missing));
    begun.dedup_by_key(|(line, _)| line.direction());
    begun.into_iter().map(|(line, _)| line).collect()
}
