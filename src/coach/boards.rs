//! What a move does in Ultimate.

use crate::board::{Cell, Line, Mark, Rules};
use crate::ultimate::{self, Game, board_of, spot_of};

use super::{Idea, Threat};

/// The lines of the open boards that one more of `mark` would finish.
pub(super) fn threats_of(game: &Game, mark: Mark) -> Vec<Threat> {
    let is_in_one_board = |line: &Line| {
        line.cells().all(|cell| line.cells().next().map(board_of) == Some(board_of(cell)))
    };
    let threat = |line: Line| {
        let cells: Vec<_> = line.cells().filter(|&cell| game.get(cell).is_some()).collect();
        let is_live = cells.len() == 2
            && cells
                .iter()
                .all(|&cell| game.get(cell) == Some(mark) && !game.is_closed(board_of(cell)));
        is_live.then_some(Threat { mark, line, cells })
    };
    Rules::ULTIMATE_GRID.lines().filter(is_in_one_board).filter_map(threat).collect()
}

pub(super) fn idea(game: &Game, cell: Cell) -> Option<(Idea, Vec<Line>)> {
    let us = game.to_move();
    let board = board_of(cell) as u8;
    let mut after = game.clone();
    after.play(cell).ok()?;
    let through = |game, mark| {
        threats_of(game, mark)
            .into_iter()
            .map(|threat| threat.line)
            .find(|line| line.contains(cell))
    };
    let tactics = [
        through(game, us).map(|line| (Idea::WinsBoard(board), vec![line])),
        through(game, !us).map(|line| (Idea::DefendsBoard(board), vec![line])),
        through(&after, us).map(|line| (Idea::ThreatensBoard(board), vec![line])),
    ];
    let sent = spot_of(cell);
    let can_win_it =
        threats_of(&after, !us).iter().any(|threat| ultimate::board_of(threat.cells[0]) == sent);
    let is_harmless = after.forced_board() == Some(sent) && !can_win_it;
    tactics
        .into_iter()
        .flatten()
        .next()
        .or(is_harmless.then(|| (Idea::SendsToQuietBoard(sent as u8), Vec::new())))
}
