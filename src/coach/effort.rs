//! From a time to think to a count of nodes, which gives the same answer on every machine.

use crate::engine::Limits;
use crate::variant::{Game, Variant};

/// Ultimate's middle game starts when only so many cells can still be played.
const MIDDLE_GAME: u8 = 58;

/// The count that `limits` stand for. A machine of today searches it in about two thirds of their
/// time.
pub(super) fn nodes(variant: Variant, limits: &Limits) -> u64 {
    let per_millisecond = match variant {
        Variant::Row(rules) if rules.is_misere() => 1_200,
        Variant::Row(_) => 500,
        Variant::Ultimate => 700,
    };
    let nodes = limits.time().as_millis().saturating_mul(per_millisecond);
    u64::try_from(nodes).unwrap_or(u64::MAX).min(limits.nodes())
}

/// The count for a review's search of `game`. At Ultimate the opening's figures settle early, while
/// the middle game hides forced wins, so the nodes go there.
pub(super) fn review_nodes(game: &Game, limits: &Limits) -> u64 {
    let percent = match game.as_ultimate() {
        Some(game) if game.state().moves_left() > MIDDLE_GAME => 40,
        Some(_) => 200,
        None => 100,
    };
    (nodes(game.variant(), limits) / 100).saturating_mul(percent)
}
