//! The idea behind a move of Ultimate.

use crate::board::Cell;
use crate::engine::Spot;
use crate::tactics::threats::ultimate_threats;
use crate::ultimate::{Game, board_of, spot_of};

use super::idea::{Idea, Shown, most_telling};
use super::ultimate_move::{UltimateMove, boards_beside, is_minor};

const CENTRE: usize = 5;

/// `spots` are all the moves, the best first.
pub(super) fn idea(game: &Game, cell: Cell, spots: &[Spot]) -> Option<Shown> {
    let played = UltimateMove::new(game, cell)?;
    if let Some(line) = played.line_finished() {
        return Some((board_won(&played), vec![line]));
    }
    let others = spots.iter().filter(|spot| spot.cell != cell);
    let others: Vec<_> = others.filter_map(|spot| UltimateMove::new(game, spot.cell)).collect();
    let rival = others.first();
    let mut ideas = threat_ideas(&played);
    ideas.extend(rival.and_then(|rival| danger_avoided(&played, rival)));
    ideas.extend(small_gains(&played));
    let shared =
        rival.map(|rival| [threat_ideas(rival), small_gains(rival)].concat()).unwrap_or_default();
    most_telling(ideas, &shared)
        .or_else(|| others.iter().find_map(|other| danger_avoided(&played, other)))
}

fn board_won(played: &UltimateMove) -> Idea {
    let us = played.before.to_move();
    let board = played.board();
    if boards_beside(played.before, board, !us) == 2 {
        Idea::WinsBoardTheyNeed(board)
    } else if boards_beside(played.before, board, us) > 0 {
        Idea::WinsBoardInLine(board)
    } else {
        Idea::WinsBoard(board)
    }
}

/// The threats that a move makes or meets, the weightiest first.
fn threat_ideas(played: &UltimateMove) -> Vec<Shown> {
    let board = played.board();
    let trap = played.trap().map(|target| (Idea::SetsTrap(target), Vec::new()));
    let blocked = played.line_blocked().map(|line| (Idea::DefendsBoard(board), vec![line]));
    let made = played.line_made().map(|line| (Idea::ThreatensBoard(board), vec![line]));
    [trap, blocked, made].into_iter().flatten().collect()
}

/// What `other` would give away, and `played` does not.
fn danger_avoided(played: &UltimateMove, other: &UltimateMove) -> Option<Shown> {
    let target = played.target()?;
    let idea = match other.board_given() {
        Some(board) if board != target && is_winnable(played, board) => Idea::KeepsOutOf(board),
        _ if other.gives_free_move() => Idea::GivesNoFreeMove,
        _ => return None,
    };
    Some((idea, Vec::new()))
}

/// Whether the opponent still has two in a row in `board` after the move.
fn is_winnable(played: &UltimateMove, board: u8) -> bool {
    let threats = ultimate_threats(&played.after, played.after.to_move());
    threats.iter().any(|threat| board_of(threat.cells[0]) == board.into())
}

/// What else there is to say for a move.
fn small_gains(played: &UltimateMove) -> Vec<Shown> {
    let them = played.after.to_move();
    let mut ideas = Vec::new();
    if spot_of(played.cell) == CENTRE {
        ideas.push(Idea::TakesCentreOf(played.board()));
    }
    if played.spoils_begun_line() {
        ideas.push(Idea::SpoilsLineIn(played.board()));
    }
    if let Some(target) = played.target() {
        let has_mark = played.their_marks_in_target() > 0;
        let can_win = played.gives_any_board();
        if !has_mark {
            ideas.push(Idea::SendsToFreshBoard(target));
        }
        if is_minor(&played.after, target, them) {
            ideas.push(Idea::SendsToMinorBoard(target));
        }
        if has_mark && !can_win {
            ideas.push(Idea::SendsToQuietBoard(target));
        }
    } else if played.gives_free_move() && !played.gives_any_board() {
        ideas.push(Idea::GivesHarmlessFreeMove);
    }
    ideas.into_iter().map(|idea| (idea, Vec::new())).collect()
}
