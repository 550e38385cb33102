//! The `random` strategy: plays any legal move, in every variant.

use tictactoe::Cell;
use tictactoe::ai::{Context, Strategy};
use tictactoe::variant::Game;

use super::{Entry, Levels};

pub const ENTRY: Entry = Entry {
    name: "random",
    help: "plays any free spot, at every difficulty",
    levels: Levels::Ignored,
    builder: |_| Ok(|_| Box::new(AnyMove)),
};

struct AnyMove;

impl Strategy<Game> for AnyMove {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        context.pick(&game.legal_moves())
    }
}
