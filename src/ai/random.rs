//! [`Random`]: the player that moves at random.

use crate::board::{Cell, Game};

use super::{Context, Strategy};

/// A player that chooses uniformly at random among the legal moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        context.pick(&game.legal_moves().collect::<Vec<_>>())
    }
}
