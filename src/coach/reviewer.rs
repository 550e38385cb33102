//! Grading the moves of a game by its evaluation curve, and explaining the poor ones.

use rayon::ThreadPoolBuilder;

use crate::board::Cell;
use crate::engine::{Clock, Limits, Searcher, Spot, Verdict};
use crate::variant::Game;

use super::curve::{self, Point};
use super::explain::{best_tip, explain, uses_rule_based_ideas, with_line};
use super::fault::diagnose;
use super::grade::Grade;
use super::idea::Idea;
use super::review::{Fault, ReviewedMove};
use super::row_move::RowMove;
use super::tip::Tip;
use super::variation::SHOWN_PLIES;

/// The size in cells of the largest board on which a review trusts the searched length of a loss to
/// be exact.
const EXACT_CELLS: usize = 16;
/// The node budget for proving that one losing line lasts longer than another.
const NODES_TO_COMPARE: u64 = 20_000;

/// Reviews the moves of `game` from index `first` on, and calls `progress` with the percentage that
/// is done. Returns `None` if `limits` are stopped.
pub(super) fn review(
    game: &Game,
    first: usize,
    limits: &Limits,
    progress: impl FnMut(u8) + Send,
) -> Option<Vec<ReviewedMove>> {
    if game.moves().len() <= first {
        return Some(Vec::new());
    }
    let evaluate = || curve::evaluate(game, first, limits, progress);
    // With its own thread pool, a review never queues behind another, and leaves no idle threads.
    let curve = match ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(evaluate),
        Err(_) => evaluate(),
    }?;
    let moves = game.moves().iter().enumerate().skip(first);
    (moves.zip(curve.windows(2)))
        .map(|((index, &cell), pair)| judge(&game.rewound(index), cell, &pair[0], &pair[1]))
        .collect()
}

/// Reviews the move `cell` in `game`, given the evaluations of the positions `before` and `after`
/// it. Returns `None` if `before` has no best move.
fn judge(game: &Game, cell: Cell, before: &Point, after: &Point) -> Option<ReviewedMove> {
    let verdict = after.assessment.verdict.for_previous_move(game.variant().is_misere());
    let best_at = |game: &Game, point: &Point| {
        best_tip(game, &point.assessment).map(|tip| with_line(tip, game, point.line.clone()))
    };
    let mut played = ReviewedMove {
        mark: game.to_move(),
        cell,
        verdict,
        best: best_at(game, before)?,
        played: explain(game, Spot { cell, verdict }, &before.assessment.spots),
        reply: best_at(&game.after(cell), after),
        fault: None,
        chances_before: before.chances(),
        chances_after: after.chances().opposite(),
    };
    if let (Verdict::Loss(slowest), Verdict::Loss(moves)) = (played.best.verdict, verdict)
        && slowest > moves
        && !holds_out_longer(game, &played.best, moves)
    {
        played.best = played.played.clone();
    }
    if played.grade() > Grade::Good
        || played.judgement().is_mistake()
        || played.hastened_loss_by() > 0
    {
        find_fault(game, &mut played);
    }
    shorten_lines(&mut played);
    Some(played)
}

/// Returns whether `best`, which also loses, really lasts longer than a loss in `moves` moves. On a
/// big board the length of a long loss is only an upper bound, so a search must prove that `best`
/// survives `moves + 1` of the opponent's moves.
fn holds_out_longer(game: &Game, best: &Tip, moves: u8) -> bool {
    let clock = Clock::unlimited().with_nodes(NODES_TO_COMPARE);
    moves <= 2
        || game.variant().cells().count() <= EXACT_CELLS
        || matches!(
            Searcher::for_review().win_within(&game.after(best.cell), moves + 1, &clock),
            Ok(None)
        )
}

/// Records what is wrong with the poor move `played` in its `fault`, except on 3x3 or under misère.
/// Also adjusts the best move's stated purpose (`idea`) to say only what distinguishes the two
/// moves.
fn find_fault(game: &Game, played: &mut ReviewedMove) {
    if !uses_rule_based_ideas(game) {
        played.fault = diagnose(game, played);
    }
    // If the played move blocks too, blocking does not explain why the best move is better.
    let has_blocked = game
        .as_row()
        .is_some_and(|game| !RowMove::new(game, played.cell).threats_stopped().is_empty());
    let is_shared = played.best.idea == played.played.idea
        || (played.best.idea == Some(Idea::StopsOpenLine) && has_blocked);
    if is_shared && !game.variant().has_spot_numbers() {
        played.best.idea = None;
        played.best.lines.clear();
    }
    if let Some(Fault::Misses(gain)) = played.fault {
        played.best.idea.get_or_insert(Idea::Gains(gain));
    }
}

/// Truncates the lines of play of the best move and of the opponent's reply to [`SHOWN_PLIES`], or
/// later if needed to show the advantage that `played` missed or allowed. A proven win or loss
/// keeps its whole line.
fn shorten_lines(played: &mut ReviewedMove) {
    let plies = match played.fault {
        Some(Fault::Allows(gain) | Fault::Misses(gain)) => {
            SHOWN_PLIES.max(usize::from(gain.after) + 1)
        }
        _ => SHOWN_PLIES,
    };
    // The reply's line starts one ply later, after the played move.
    for (tip, plies) in [(Some(&mut played.best), plies), (played.reply.as_mut(), plies - 1)] {
        if let Some(tip) =
            tip.filter(|tip| matches!(tip.verdict, Verdict::Draw | Verdict::Unproven))
        {
            tip.sequence.truncate(plies);
        }
    }
}
