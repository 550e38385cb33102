//! What is wrong with a move: how its line of play differs from the best move's.

use crate::engine::Verdict;
use crate::tactics::prospects::Attack;
use crate::variant::Game;

use super::gain::difference;
use super::review::{Fault, ReviewedMove};
use super::row_move::{RowMove, attack_at};

/// Of `played`, a poor move from `before`.
pub(super) fn fault(before: &Game, played: &ReviewedMove) -> Option<Fault> {
    let best = &played.best;
    let reply = played.reply.as_ref();
    match (best.verdict, played.verdict) {
        (Verdict::Win(_), _) => Some(Fault::MissesWin(best.cell)),
        (_, Verdict::Loss(_)) => {
            ignored(before, played).or(reply.map(|reply| Fault::AllowsWin(reply.cell)))
        }
        _ => {
            let line = [&[played.cell], &reply?.sequence[..]].concat();
            let gain = difference(before, &best.sequence, &line)?;
            Some(if gain.mark == played.mark { Fault::Misses(gain) } else { Fault::Allows(gain) })
        }
    }
}

/// The threat that stood before the move, if the move did nothing about it and the reply wins by it.
fn ignored(before: &Game, played: &ReviewedMove) -> Option<Fault> {
    let game = before.as_row()?;
    let reply = played.reply.as_ref()?.cell;
    let attack = attack_at(game, !played.mark, reply)?;
    let is_urgent =
        attack == Attack::Five || attack == Attack::OpenFour && game.rules().has_long_lines();
    // A move that blocks one threat of two has not ignored the other.
    let has_blocked = !RowMove::new(game, played.cell).lines_stopped().is_empty();
    (is_urgent && !has_blocked).then_some(Fault::Ignores(attack, reply))
}
