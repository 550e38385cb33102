//! The `rules` strategy: plays by a prioritized checklist, in k-in-a-row games only.

use tictactoe::ai::Checklist;
use tictactoe::variant::Variant;

use super::{Entry, ForRows, Levels};

pub const ENTRY: Entry = Entry {
    name: "rules",
    help: "follows a checklist: win, block, fork, centre, corner",
    levels: Levels::Graded,
    builder: |variant| match variant {
        Variant::Row(_) => Ok(|level| Box::new(ForRows(Checklist::new(level)))),
        Variant::Ultimate => Err("its rules are for one board"),
    },
};
