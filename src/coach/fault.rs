//! Diagnosing a poor move, by how its line of play differs from the best move's.

use crate::board::{self, Cell};
use crate::engine::Verdict;
use crate::tactics::prospects::Attack;
use crate::variant::Game;

use super::gain::{Prize, attacks_in, distinguishing_gain};
use super::review::{Fault, ReviewedMove};
use super::row_move::{RowMove, attack_at};

/// Returns what is wrong with `played`, a poor move made in the position `before`, or `None` if no
/// pattern fits. The patterns are tried from the most informative to the least.
pub(super) fn diagnose(before: &Game, played: &ReviewedMove) -> Option<Fault> {
    let best = &played.best;
    if matches!(best.verdict, Verdict::Win(_)) {
        return Some(Fault::MissesWin(best.cell));
    }
    let reply = played.reply.as_ref()?;
    let row_game = before.as_row();
    let misplaced = row_game.and_then(|game| misplaced_block(game, played));
    if matches!(played.verdict, Verdict::Loss(_)) {
        let ignored = row_game.and_then(|game| ignored_threat(game, reply.cell, played));
        return ignored.or(misplaced).or(Some(Fault::AllowsWin(reply.cell)));
    }
    let line = [&[played.cell], &reply.sequence[..]].concat();
    // A small board won in the first two plies distinguishes the best move's line of play from the
    // played move's, even if they even out later.
    let board_at_once = || {
        distinguishing_gain(before, best.sequence.get(..2)?, line.get(..2)?)
            .filter(|gain| matches!(gain.prize, Prize::Board(_)))
    };
    let gained =
        distinguishing_gain(before, &best.sequence, &line).or_else(board_at_once).map(|gain| {
            if gain.mark == played.mark { Fault::Misses(gain) } else { Fault::Allows(gain) }
        });
    misplaced
        .or(gained)
        .or_else(|| wasted_threat(before, &line, &best.sequence))
        .or_else(|| misplaced_mark(row_game?, reply.cell, played))
}

/// Returns [`Fault::Ignores`] if the opponent already threatened a five or an open four on `reply`,
/// and `played` blocked no threat.
fn ignored_threat(game: &board::Game, reply: Cell, played: &ReviewedMove) -> Option<Fault> {
    let attack = attack_at(game, !played.mark, reply)?;
    let is_urgent =
        attack == Attack::Five || attack == Attack::OpenFour && game.rules().has_gomoku_threats();
    // A move that blocks one threat of two has not ignored the other.
    let has_blocked = !RowMove::new(game, played.cell).threats_stopped().is_empty();
    (is_urgent && !has_blocked).then_some(Fault::Ignores(attack, reply))
}

/// Returns the fault of blocking the same open three as the best move but on another cell, or
/// `None` if `played` does not do that.
fn misplaced_block(game: &board::Game, played: &ReviewedMove) -> Option<Fault> {
    let [own, best] = [played.cell, played.best.cell];
    let by_best = RowMove::new(game, best).threats_stopped();
    let three = (RowMove::new(game, own).threats_stopped().into_iter())
        .find(|threat| by_best.contains(threat))
        .filter(|_| own != best && game.rules().has_gomoku_threats())?;
    // Cells sort in reading order, which is also their order along any line.
    let is_between = |&cell: &Cell| own.min(best) < cell && cell < own.max(best);
    let is_far_end = three.cells.iter().all(is_between);
    Some(if is_far_end { Fault::BlocksWrongSide } else { Fault::BlocksWrongCell })
}

/// Returns [`Fault::Wastes`] if `line` starts with a four or an open three that is blocked and
/// leads to no stronger attack, unless the `best` line starts with the same kind of attack.
fn wasted_threat(before: &Game, line: &[Cell], best: &[Cell]) -> Option<Fault> {
    let attacks = attacks_in(before, line);
    let attack = (*attacks.first()?).filter(|&attack| attack <= Attack::Four)?;
    let block = *line.get(1)?;
    let is_blocked =
        !RowMove::new(&before.as_row()?.after(line[0]), block).threats_stopped().is_empty();
    let has_sequel = attacks.iter().step_by(2).any(|&later| later > Some(Attack::Four));
    let is_like_best = attacks_in(before, best.get(..1)?) == [Some(attack)];
    (is_blocked && !has_sequel && !is_like_best).then_some(Fault::Wastes(attack, block))
}

/// Returns a positional fault, for when no threat distinguishes `played` from the best move: it
/// leaves the best cell to the opponent's `reply`, or is far from every mark. `None` if neither.
fn misplaced_mark(game: &board::Game, reply: Cell, played: &ReviewedMove) -> Option<Fault> {
    if reply == played.best.cell {
        return Some(Fault::LeavesKeyCell(reply));
    }
    (!game.board().has_mark_near(played.cell) && game.board().has_mark_near(played.best.cell))
        .then_some(Fault::IsFarAway)
}
