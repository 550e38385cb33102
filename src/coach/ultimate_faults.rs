//! What is wrong with a move of Ultimate.

use crate::board::Cell;
use crate::ultimate::Game;

use super::fault::Fault;
use super::ultimate_move::{UltimateMove, is_minor, lines_through};

pub(super) fn fault(game: &Game, cell: Cell, best: Cell, reply: Option<Cell>) -> Option<Fault> {
    let played = UltimateMove::new(game, cell)?;
    let best = UltimateMove::new(game, best)?;
    if played.wins_game() {
        return None;
    }
    if best.wins_game() {
        return Some(Fault::MissesWin(best.cell));
    }
    let reply = reply.and_then(|cell| UltimateMove::new(&played.after, cell));
    given_away(&played, &best)
        .or_else(|| in_own_board(&played, &best))
        .or_else(|| allowed(&played, &best, reply.as_ref()?))
        .or_else(|| small_loss(&played, &best))
        .or_else(|| played.gives_free_move().then_some(Fault::GivesFreeMove))
}

/// What the move hands over, and the best move does not.
fn given_away(played: &UltimateMove, best: &UltimateMove) -> Option<Fault> {
    if let Some(win) = played.replies().find(UltimateMove::wins_game)
        && !best.replies().any(|reply| reply.wins_game())
    {
        return Some(Fault::GivesGame(win.board()));
    }
    if let Some(board) = played.board_given()
        && best.board_given() != Some(board)
    {
        return Some(Fault::GivesBoard(board));
    }
    (played.gives_free_move() && !best.gives_free_move()).then_some(Fault::GivesFreeMove)
}

/// The wrong board won, or one that is not won or not saved.
fn in_own_board(played: &UltimateMove, best: &UltimateMove) -> Option<Fault> {
    let is_same_board = played.board() == best.board();
    if played.wins_board() && best.wins_board() && is_same_board {
        return None;
    }
    if played.wins_board() && is_minor(played.before, played.board(), played.before.to_move()) {
        return Some(Fault::WinsMinorBoard(played.board()));
    }
    if best.wins_board() {
        return Some(Fault::PassesUpBoard(best.board()));
    }
    let is_saved = is_same_board && (played.wins_board() || played.line_blocked().is_some());
    (best.line_blocked().is_some() && !is_saved).then_some(Fault::LeavesBoardOpen(best.board()))
}

/// What the opponent can do in the board that they are sent to.
fn allowed(played: &UltimateMove, best: &UltimateMove, reply: &UltimateMove) -> Option<Fault> {
    let target = played.target().filter(|&target| best.target() != Some(target))?;
    if let Some(board) = reply.trap() {
        return Some(Fault::AllowsTrap(board));
    }
    let helps = |reply: UltimateMove| reply.line_made().or(reply.line_blocked()).is_some();
    if played.replies().all(helps) {
        return Some(Fault::SendsWhereEverySpotHelps(target));
    }
    if reply.line_blocked().is_some() {
        return Some(Fault::AllowsBlock(target));
    }
    reply.line_made().map(|_| Fault::AllowsThreat(target))
}

fn small_loss(played: &UltimateMove, best: &UltimateMove) -> Option<Fault> {
    if best.line_made().is_some() && played.line_made().is_none() && !played.wins_board() {
        return Some(Fault::MissesThreat(best.board()));
    }
    if let Some(target) = played.target()
        && best.target().is_some()
        && played.their_marks_in_target() > best.their_marks_in_target()
    {
        return Some(Fault::SendsToBegunBoard(target));
    }
    let lines = |board: u8| lines_through(board.into()).count();
    if let (Some(target), Some(other)) = (played.target(), best.target())
        && lines(target) > lines(other)
    {
        return Some(Fault::SendsToBetterBoard(target));
    }
    (best.open_lines() > played.open_lines()).then_some(Fault::TakesWeakerSpot(best.cell))
}
