//! Conversion of a thinking time to a node budget, which gives the same answer on every machine.

use crate::engine::Limits;
use crate::variant::{Game, Variant};

/// The number of empty cells in open boards at or below which Ultimate is in its middle game.
const MIDDLE_GAME_CELLS: u8 = 58;

/// Returns the node budget for the time in `limits`, capped by their node limit. A typical machine
/// searches that many nodes in about two thirds of the time.
pub(super) fn nodes(variant: Variant, limits: &Limits) -> u64 {
    let per_millisecond = match variant {
        Variant::Row(rules) if rules.is_misere() => 1_200,
        Variant::Row(_) => 500,
        Variant::Ultimate => 700,
    };
    let nodes = limits.time().as_millis().saturating_mul(per_millisecond);
    u64::try_from(nodes).unwrap_or(u64::MAX).min(limits.nodes())
}

/// Returns the base node budget for a review's search of `game`. Ultimate gets fewer nodes in the
/// opening, where evaluations settle early, and more from the middle game on, which hides forced
/// wins.
pub(super) fn review_nodes(game: &Game, limits: &Limits) -> u64 {
    let percent = match game.as_ultimate() {
        Some(game) if game.state().moves_left() > MIDDLE_GAME_CELLS => 40,
        Some(_) => 200,
        None => 100,
    };
    (nodes(game.variant(), limits) / 100).saturating_mul(percent)
}
