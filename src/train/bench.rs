//! A search that is limited by work and not by time, and counts its nodes.

use crate::coach::{Analysis, Searcher};
use crate::search::{Aim, Clock, nodes_searched};
use crate::variant::Game;

pub struct Report {
    pub analysis: Analysis,
    pub nodes: u64,
}

/// Analyses `game` as the coach does, from empty tables. Each stage of the search gets its usual
/// share of `budget` nodes, so the total may be more than that.
#[must_use]
pub fn analyze(game: &Game, budget: u64) -> Report {
    let before = nodes_searched();
    let clock = Clock::unlimited().with_nodes(budget);
    let found = Searcher::default().assess(game, Aim::Every, None, &clock);
    Report { analysis: Analysis::of(found), nodes: nodes_searched() - before }
}
