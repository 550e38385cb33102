//! Building a [`Tip`] from a search result: its reason, its idea and its line of play.

use crate::board::{Cell, Line};
use crate::engine::{Assessment, Clock, Searcher, Spot, Verdict};
use crate::tactics::prospects::Attack;
use crate::variant::Game;

use super::gain::{Gain, Prize, attacks_in, distinguishing_gain, gains};
use super::idea::{Idea, IdeaWithLines};
use super::row_move::RowMove;
use super::tip::{Reason, Tip};
use super::variation::{Lead, SHOWN_PLIES, line_of_play, variations};
use super::{row_ideas, row_reasons};

/// Returns a tip for the best move in `found`, with no line of play, or `None` if there is no move.
pub(super) fn best_tip(game: &Game, found: &Assessment) -> Option<Tip> {
    let tip = explain(game, found.best_spot()?, &found.spots);
    Some(Tip { lead: Lead::of(found), ..tip })
}

/// Returns a tip for the best move in `found`, with its line of play, or `None` if there is no
/// move. On boards larger than 3x3 it adds the best variations and any gain that sets this move
/// apart.
pub(super) fn full_tip(
    game: &Game,
    found: &Assessment,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Option<Tip> {
    let mut tip = best_tip(game, found)?;
    if game.variant().has_spot_numbers() {
        return Some(with_sequence(tip, game, clock, searcher));
    }
    tip.variations = variations(game, found, clock, searcher);
    let (best, others) = tip.variations.split_first()?;
    let rival = others.iter().find(|other| !other.is_as_good_as(best));
    // Look for an advantage that sets two lines of play apart only if both are drawn or unproven: a
    // proven win or loss already explains the choice.
    let is_open = |verdict| matches!(verdict, Verdict::Draw | Verdict::Unproven);
    // Merely preventing an open three or two in a row is too weak a reason to recommend a move.
    let is_worth_a_move = |gain: Gain| {
        gain.mark == game.to_move()
            || !matches!(gain.prize, Prize::Attack(Attack::OpenThree) | Prize::TwoInARow(_))
    };
    if let Some(rival) = rival.filter(|rival| is_open(rival.verdict) && is_open(best.verdict))
        && tip.idea.is_none()
        && !game.variant().is_misere()
        && let Some(gain) = distinguishing_gain(game, &best.moves, &rival.moves)
        && is_worth_a_move(gain)
    {
        let is_own = gain.mark == game.to_move();
        tip.idea = Some(if is_own { Idea::Gains(gain) } else { Idea::Prevents(gain, rival.cell) });
    }
    tip.sequence.clone_from(&best.moves);
    Some(with_winning_idea(tip, game))
}

/// Searches for the line of play expected after the tip's move, and returns `tip` with it added.
pub(super) fn with_sequence(tip: Tip, game: &Game, clock: &Clock, searcher: &mut Searcher) -> Tip {
    let line = line_of_play(
        game,
        Spot { cell: tip.cell, verdict: tip.verdict },
        SHOWN_PLIES,
        clock,
        searcher,
    );
    with_line(tip, game, line)
}

/// Returns `tip` with `line` as its expected play, and with the idea of a winning line. On 3x3 the
/// line is added only for a win.
pub(super) fn with_line(mut tip: Tip, game: &Game, line: Vec<Cell>) -> Tip {
    if tip.verdict.value() == Some(1) || !game.variant().has_spot_numbers() {
        tip.sequence = line;
    }
    with_winning_idea(tip, game)
}

/// If `tip` is a proven win, sets its `idea` to the pattern by which its line of play wins, such as
/// continuous fours or a double threat, or to `None` if there is none. Other tips, and those on 3x3
/// or under misère, are unchanged.
fn with_winning_idea(mut tip: Tip, game: &Game) -> Tip {
    if tip.verdict.value() == Some(1) && !uses_rule_based_ideas(game) {
        let is_decisive = |gain: &Gain| {
            // In Ultimate, winning a small board explains the win only if this move or the player's
            // next one does it.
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

/// Returns whether the side to move wins `line` by continuous fours: three or more fours, of which
/// the first is a single four, and then the five.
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

/// Returns whether the explanations of moves in `game` come from fixed rules, as on 3x3 and under
/// misère, instead of from comparing lines of play.
pub(super) fn uses_rule_based_ideas(game: &Game) -> bool {
    game.variant().has_spot_numbers() || game.variant().is_misere()
}

/// Returns a tip that explains the move in `spot` from the position alone, with no line of play.
/// `spots` are all the legal moves, with their verdicts.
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

/// Returns a tactical reason for `spot` (such as a win, a block or a fork) and the board lines that
/// show it, or `None` if there is only the verdict. `spot` must not be a proven loss.
fn tactic(game: &Game, spot: Spot) -> Option<(Reason, Vec<Line>)> {
    match game {
        Game::Row(game) => row_reasons::tactic(game, spot),
        Game::Ultimate(_) => {
            (spot.verdict == Verdict::Win(1)).then(|| (Reason::WinsNow, Vec::new()))
        }
    }
}

/// Returns the purpose of the move in `spot`, if one can be seen without a line of play. `spots`
/// are all the legal moves, with their verdicts.
fn idea_behind(game: &Game, spot: Spot, spots: &[Spot]) -> Option<IdeaWithLines> {
    if spots.iter().all(|spot| spot.verdict == Verdict::Draw) {
        return Some((Idea::AnyMoveIsSafe, Vec::new()));
    }
    let row_game = game.as_row()?;
    if uses_rule_based_ideas(game) {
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
    let is_a_block = row_game.rules().has_gomoku_threats()
        && !stopped.is_empty()
        && spot.verdict.value() != Some(1);
    is_a_block.then_some((Idea::StopsOpenLine, stopped))
}

fn is_centre_of_empty_board(game: &Game, cell: Cell) -> bool {
    let variant = game.variant();
    cell == variant.centre() && variant.cells().all(|cell| game.get(cell).is_none())
}
