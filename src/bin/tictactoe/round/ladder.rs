//! Which levels can be beaten, and which board comes next.

use tictactoe::variant::Variant;

use super::seats::Bot;
use super::standing::Standing;
use super::{Round, RoundKind};
use crate::boards;
use crate::boards::Theory;

pub fn cannot_be_beaten(bot: Bot, variant: Variant) -> bool {
    let is_drawn = matches!(boards::theory(variant), Theory::Solved | Theory::Drawn);
    is_drawn && bot.is_perfect()
}

/// The board to go on to, for a player who has just drawn where no more can be done.
pub fn board_after_mastery(round: &Round) -> Option<Variant> {
    let variant = round.game.variant();
    let is_own_feat = Standing::of(round) == Some(Standing::Draw)
        && !round.assisted
        && round.kind == RoundKind::Regular;
    let is_unbeatable = cannot_be_beaten(round.seats.computer()?, variant);
    if is_own_feat && is_unbeatable { board_after(variant) } else { None }
}

/// The next in the menu, or for a board that is not there, the next by size.
pub fn board_after(variant: Variant) -> Option<Variant> {
    let boards = boards::menu();
    match boards.iter().position(|&board| board == variant) {
        Some(place) => boards.get(place + 1).copied(),
        None => boards
            .into_iter()
            .filter(|&next| {
                next.has_lettered_cells() == variant.has_lettered_cells() && next.as_row().is_some()
            })
            .find(|next| next.cells().count() > variant.cells().count()),
    }
}
