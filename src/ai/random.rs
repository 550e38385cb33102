//! The player that does not think.

use crate::board::{Cell, Game};

use super::{Context, Strategy};

/// Plays any legal move, each as likely as the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        context.pick(&game.legal_moves().collect::<Vec<_>>())
    }
}
