//! Two static proofs that the defender can block every line: the Erdős–Selfridge bound and a
//! pairing strategy.
//!
//! Both ignore the defender's own lines, which can only help it. Neither is used under misère.

use crate::bits::bits;

/// Returns whether the Erdős–Selfridge bound proves that the defender can block all of `lines`.
///
/// A line that needs n more marks has the weight 2^-n. A defender who always takes the heaviest
/// cell removes at least the weight that the attacker's next move adds, so a total under 1, the
/// weight of a complete line, stays under 1. An attacker who is to move can at most double the
/// total first.
pub(super) fn is_below_potential(lines: &[u64], attacker_to_move: bool) -> bool {
    let total: u32 = lines.iter().map(|line| 64 >> line.count_ones()).sum();
    total << u32::from(attacker_to_move) < 64
}

/// Returns whether it finds a pairing strategy: disjoint pairs of cells such that every line
/// contains a pair. The defender answers a mark in a pair by taking its partner, so no line is ever
/// completed, whoever is to move. The search is greedy: it may miss a pairing, but never reports a
/// false one.
pub(super) fn can_be_paired(lines: &[u64]) -> bool {
    if lines.len() >= 64 {
        return false;
    }
    let mut lines_through = [0_u64; 64];
    for (index, &line) in lines.iter().enumerate() {
        for cell in bits(line) {
            lines_through[cell] |= 1 << index;
        }
    }
    let mut unpaired = (1_u64 << lines.len()) - 1;
    let mut free = u64::MAX;
    while let Some(tightest) =
        bits(unpaired).map(|n| lines[n] & free).min_by_key(|l| l.count_ones())
    {
        // Prefer a pair that lies in many unpaired lines, and takes a single cell from few others.
        let cost = |&(a, b): &(usize, usize)| {
            let harmed = (lines_through[a] ^ lines_through[b]) & unpaired;
            let served = lines_through[a] & lines_through[b] & unpaired;
            harmed.count_ones() as i32 - 3 * served.count_ones() as i32
        };
        let pairs =
            bits(tightest).flat_map(|a| bits(tightest & ((1 << a) - 1)).map(move |b| (a, b)));
        let Some((a, b)) = pairs.min_by_key(cost) else { return false };
        unpaired &= !(lines_through[a] & lines_through[b]);
        free &= !(1 << a | 1 << b);
    }
    true
}
