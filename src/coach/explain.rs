//! From what a search has found to what there is to say.

use crate::board::Line;
use crate::engine::{Aim, Assessment, Clock, Searcher, Spot, Verdict};
use crate::variant::Game;

use super::idea::{Idea, Shown};
use super::tip::{Reason, Tip};
use super::{row_ideas, row_reasons, ultimate_ideas};

/// The share of a tip's time, in percent, that goes on finding the move. The rest is for showing it.
pub(super) const SEARCH_SHARE: u32 = 85;
/// The most positions to look at for each move of a win that is being shown.
const NODES_TO_SHOW: u64 = 20_000;

/// A tip from a search that ends as soon as the verdict is known.
pub(super) fn quick_tip(game: &Game, clock: &Clock, searcher: &mut Searcher) -> Option<Tip> {
    let found = searcher.assess(game, Aim::Verdict, None, &clock.share(SEARCH_SHARE));
    Some(with_sequence(best_of(game, &found)?, game, clock, searcher))
}

pub(super) fn best_of(game: &Game, found: &Assessment) -> Option<Tip> {
    Some(explain(game, found.best_spot()?, &found.spots))
}

/// The best move, with a reason that tells it from the `played` one.
pub(super) fn better_than(played: Spot, game: &Game, found: &Assessment) -> Option<Tip> {
    let mut rivals = found.spots.clone();
    rivals.sort_by_key(|spot| spot.cell != played.cell);
    Some(explain(game, found.best_spot()?, &rivals))
}

/// Adds the moves that win, if `tip` is a win.
pub(super) fn with_sequence(
    mut tip: Tip,
    game: &Game,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Tip {
    let Verdict::Win(moves) = tip.verdict else { return tip };
    let us = game.to_move();
    let mut game = game.after(tip.cell);
    tip.sequence = vec![tip.cell];
    while game.outcome().is_none() {
        let found =
            searcher.assess(&game, Aim::Move, None, &clock.share(25).with_nodes(NODES_TO_SHOW));
        let left = usize::from(moves).saturating_sub(tip.sequence.len() / 2);
        let wins_in_time =
            matches!(found.verdict, Verdict::Win(moves) if usize::from(moves) <= left);
        if game.to_move() == us && !wins_in_time {
            // To end on the defender's move would look as if that held.
            tip.sequence.pop();
            break;
        }
        let Some(cell) = found.best else { break };
        tip.sequence.push(cell);
        game = game.after(cell);
    }
    tip
}

/// What there is to say for `spot`, which is one of `spots`.
pub(super) fn explain(game: &Game, spot: Spot, spots: &[Spot]) -> Tip {
    let Spot { cell, verdict } = spot;
    let reason = match verdict {
        Verdict::Win(moves) if game.variant().is_misere() => Reason::ForcesLine(moves),
        Verdict::Win(moves) => Reason::ForcesWin(moves),
        Verdict::Draw => Reason::HoldsDraw,
        Verdict::Loss(moves) => Reason::Stubborn(moves),
        Verdict::Unproven => Reason::BestGuess,
    };
    let plain = Tip { cell, verdict, reason, idea: None, lines: Vec::new(), sequence: Vec::new() };
    if !matches!(verdict, Verdict::Loss(_))
        && let Some((reason, lines)) = tactic(game, spot)
    {
        let mut idea = None;
        if reason == Reason::Forks
            && let Some((made @ Idea::Makes(_), _)) = idea_behind(game, spot, spots)
        {
            idea = Some(made);
        }
        return Tip { reason, idea, lines, ..plain };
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
    match game {
        Game::Row(game) => row_ideas::idea(game, spot, spots),
        Game::Ultimate(game) => ultimate_ideas::idea(game, spot.cell, spots),
    }
}
