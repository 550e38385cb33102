//! The `search` strategy: game-tree search, in every variant.

use tictactoe::ai::Search;
use tictactoe::ultimate;
use tictactoe::variant::Variant;

use super::{Entry, ForRows, ForUltimate, Levels};

pub const ENTRY: Entry = Entry {
    name: "search",
    help: "looks ahead",
    levels: Levels::UpToPerfect,
    builder: |variant| match variant {
        Variant::Row(_) => Ok(|level| Box::new(ForRows(Search::new(level)))),
        Variant::Ultimate => Ok(|level| Box::new(ForUltimate(ultimate::Player::new(level)))),
    },
};
