//! From a time to think to a count of nodes, which gives the same answer on every machine.

use crate::engine::Limits;
use crate::variant::Variant;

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
