//! From what a search has found to what there is to say.

use crate::board::{Cell, Line};
use crate::engine::{Assessment, Clock, Searcher, Spot, Verdict};
use crate::tactics::prospects::Attack;
use crate::variant::Game;

use super::gain::{Gain, Prize, attacks_in, difference, gains};
use super::idea::{Idea, Shown};
use super::row_move::RowMove;
use super::tip::{Reason, Tip};
use super::variation::{Lead, PLIES, line_of_play, variations};
use super::{row_ideas, row_reasons};

pub(super) fn best_of(game: &Game, found: &Assessment) -> Option<Tip> {
    let tip = explain(game, found.best_spot()?, &found.spots);
    Some(Tip { lead: Lead::of(found), ..tip })
}

/// The best move, with the next best and what tells it from them.
pub(super) fn full_tip(
    game: &Game,
    found: &Assessment,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Option<Tip> {
    let mut tip = best_of(game, found)?;
    if game.variant().has_spot_numbers() {
        return Some(with_sequence(tip, game, clock, searcher));
    }
    tip.variations = variations(game, found, clock, searcher);
    let (best, others) = tip.variations.split_first()?;
    let rival = others.iter().find(|other| !other.is_as_good_as(best));
    // Where either line is proven to win or lose, the proof is the reason.
    let is_open = |verdict| matches!(verdict, Verdict::Draw | Verdict::Unproven);
    // That the other side makes no small threat just now is too little to advise a move for.
    let is_worth_a_move = |gain: Gain| {
        gain.mark == game.to_move()
            || !matches!(gain.prize, Prize::Attack(Attack::OpenThree) | Prize::TwoInARow(_))
    };
    if let Some(rival) = rival.filter(|rival| is_open(rival.verdict) && is_open(best.verdict))
        && tip.idea.is_none()
        && !game.variant().is_misere()
        && let Some(gain) = difference(game, &best.moves, &rival.moves)
        && is_worth_a_move(gain)
    {
        let is_own = gain.mark == game.to_move();
        tip.idea = Some(if is_own { Idea::Gains(gain) } else { Idea::Prevents(gain, rival.cell) });
    }
    tip.sequence.clone_from(&best.moves);
    Some(with_winning_idea(tip, game))
}

/// Searches for the play that is expected, and adds it.
pub(super) fn with_sequence(tip: Tip, game: &Game, clock: &Clock, searcher: &mut Searcher) -> Tip {
    let line =
        line_of_play(game, Spot { cell: tip.cell, verdict: tip.verdict }, PLIES, clock, searcher);
    with_line(tip, game, line)
}

/// Adds `line` as the play that is expected. On 3x3 that is only for a win.
pub(super) fn with_line(mut tip: Tip, game: &Game, line: Vec<Cell>) -> Tip {
    if tip.verdict.value() == Some(1) || !game.variant().has_spot_numbers() {
        tip.sequence = line;
    }
    with_winning_idea(tip, game)
}

/// Names the pattern by which the tip's line of play wins, if it is a win and has one.
fn with_winning_idea(mut tip: Tip, game: &Game) -> Tip {
    if tip.verdict.value() == Some(1) && !has_own_ideas(game) {
        let is_decisive = |gain: &Gain| {
            // A board that falls later than the next move is only a step on the way.
            let is_next_board = matches!(gain.prize, Prize::Board(_)) && gain.after <= 2;
            gain.mark == game.to_move() && (gain.prize.is_double_threat() || is_next_board)
        };
        tip.idea = if is_run_of_fours(game, &tip.sequence) {
            Some(Idea::RunOfFours)
        } else {
            gains(game, &tip.sequence).into_iter().find(is_decisive).map(Idea::Gains)
        };
    }
    tip
}

/// Whether the side to move wins `line` with fours alone, of which two or more are single ones.
fn is_run_of_fours(game: &Game, line: &[Cell]) -> bool {
    let attacks: Vec<_> = attacks_in(game, line).into_iter().step_by(2).collect();
    let is_four = |attack: &Option<Attack>| {
        attack.is_some_and(|attack| attack == Attack::Four || attack >= Attack::FourThree)
    };
    attacks.starts_with(&[Some(Attack::Four)])
        && attacks.ends_with(&[Some(Attack::Five)])
        && attacks.len() > 3
        && attacks.iter().all(is_four)
}

/// Whether its moves are told by rules of thumb, and not by their lines of play.
pub(super) fn has_own_ideas(game: &Game) -> bool {
    game.variant().has_spot_numbers() || game.variant().is_misere()
}

/// What there is to say for `spot`, which is one of `spots`, with no line of play to go by.
pub(super) fn explain(game: &Game, spot: Spot, spots: &[Spot]) -> Tip {
    let Spot { cell, verdict } = spot;
    let reason = match verdict {
        Verdict::Win(moves) if game.variant().is_misere() => Reason::ForcesLine(moves),
        Verdict::Win(moves) => Reason::ForcesWin(moves),
        Verdict::Draw => Reason::HoldsDraw,
        Verdict::Loss(moves) => Reason::Stubborn(moves),
        Verdict::Unproven => Reason::BestGuess,
    };
    let plain = Tip {
        cell,
        verdict,
        reason,
        idea: None,
        lines: Vec::new(),
        sequence: Vec::new(),
        lead: None,
        variations: Vec::new(),
    };
    if !matches!(verdict, Verdict::Loss(_))
        && let Some((reason, lines)) = tactic(game, spot)
    {
        return Tip { reason, lines, ..plain };
    }
    match idea_behind(game, spot, spots) {
        Some((idea, lines)) => Tip { idea: Some(idea), lines, ..plain },
        None => plain,
    }
}

/// A reason for `spot`, which is no loss, that says more than its verdict. With it come its lines.
fn tactic(game: &Game, spot: Spot) -> Option<(Reason, Vec<Line>)> {
    match game {
        Game::Row(game) => row_reasons::tactic(game, spot),
        Game::Ultimate(_) => {
            (spot.verdict == Verdict::Win(1)).then(|| (Reason::WinsNow, Vec::new()))
        }
    }
}

fn idea_behind(game: &Game, spot: Spot, spots: &[Spot]) -> Option<Shown> {
    if spots.iter().all(|spot| spot.verdict == Verdict::Draw) {
        return Some((Idea::AnyMoveIsSafe, Vec::new()));
    }
    let row_game = game.as_row()?;
    if has_own_ideas(game) {
        return row_ideas::idea(row_game, spot);
    }
    if is_centre_of_empty_board(game, spot.cell) {
        return Some((Idea::TakesCentre, Vec::new()));
    }
    if matches!(spot.verdict, Verdict::Loss(_)) {
        return None;
    }
    let played = RowMove::new(row_game, spot.cell);
    if let Some(&gain) =
        gains(game, &[spot.cell]).first().filter(|gain| gain.prize.is_double_threat())
    {
        return Some((Idea::Gains(gain), played.lines_made()));
    }
    let stopped: Vec<_> = played.threats_stopped().iter().map(|threat| threat.line).collect();
    let is_a_block =
        row_game.rules().has_long_lines() && !stopped.is_empty() && spot.verdict.value() != Some(1);
    is_a_block.then_some((Idea::StopsOpenLine, stopped))
}

fn is_centre_of_empty_board(game: &Game, cell: Cell) -> bool {
    let variant = game.variant();
    cell == variant.centre() && variant.cells().all(|cell| game.get(cell).is_none())
}
