//! The tactical reason for a move of the row game.

use crate::board::{Cell, Game, Line};
use crate::engine::{Spot, Verdict};
use crate::tactics::{forks_with_lines, wins_with_lines};

use super::tip::Reason;

/// Returns a tactical reason for `spot` and the board lines that show it, or `None` if there is
/// only the verdict.
pub(super) fn tactic(game: &Game, spot: Spot) -> Option<(Reason, Vec<Line>)> {
    if game.rules().is_misere() {
        misere_tactic(game, spot.verdict)
    } else {
        normal_tactic(game, spot.cell, spot.verdict)
    }
}

fn normal_tactic(game: &Game, cell: Cell, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let board = game.board();
    let us = game.to_move();
    if let Some(line) = board.line_through(cell, us) {
        return Some((Reason::WinsNow, vec![line]));
    }
    if let Some(fork) = forks_with_lines(board, us).into_iter().find(|fork| fork.cell == cell)
        && verdict == Verdict::Win(2)
    {
        return Some((Reason::Forks, fork.lines));
    }
    if let Some(line) = board.line_through(cell, !us) {
        return Some((Reason::Blocks, vec![line]));
    }
    // With a win length of 4 or more, stopping a fork is not given as a reason: the tip's `idea`
    // field names the threat that is stopped instead.
    if game.rules().has_gomoku_threats() {
        return None;
    }
    // A move that only delays the forks with a threat has not stopped them.
    if verdict != Verdict::Draw || !forks_with_lines(game.after(cell).board(), !us).is_empty() {
        return None;
    }
    // Of the opponent's forks, show the one with the most lines through the move.
    let theirs = forks_with_lines(board, !us).into_iter();
    let stopped = theirs.max_by_key(|f| f.lines.iter().filter(|line| line.contains(cell)).count());
    stopped.map(|fork| (Reason::StopsFork, fork.lines))
}

fn misere_tactic(game: &Game, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let winning = matches!(verdict, Verdict::Win(_));
    let at_risk = if winning { !game.to_move() } else { game.to_move() };
    let lines: Vec<_> =
        wins_with_lines(game.board(), at_risk).iter().map(|threat| threat.line).collect();
    if verdict == Verdict::Win(1) {
        Some((Reason::ForcesLine(1), lines))
    } else if winning || lines.is_empty() {
        None
    } else {
        Some((Reason::AvoidsLine, lines))
    }
}
