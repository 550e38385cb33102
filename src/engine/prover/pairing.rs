//! Two ways to show, with no search, that a defender can block every line.
//!
//! Both ignore the defender's own lines, which can only help it. Neither is used under misère.

use crate::bits::bits;

/// The Erdős–Selfridge bound. Give a line the weight 2^-n, where it needs n more marks. A defender
/// who always takes the heaviest cell removes at least what the attacker's next move adds, so a
/// total under 1, the weight of a finished line, stays under 1. An attacker who is to move can at
/// most double the total first.
pub(super) fn is_below_potential(lines: &[u64], attacker_to_move: bool) -> bool {
    let total: u32 = lines.iter().map(|line| 64 >> line.count_ones()).sum();
    total << u32::from(attacker_to_move) < 64
}

/// Looks for separate pairs of cells such that every line holds a pair. The defender then answers
/// a mark in a pair by taking its partner, and no line is ever finished, whoever is to move.
/// The search is greedy: it may miss a pairing, but never reports a false one.
pub(super) fn can_be_paired(lines: &[u64]) -> bool {
    if lines.len() >= 64 {
        return false;
    }
    let mut through = [0_u64; 64];
    for (index, &line) in lines.iter().enumerate() {
        for cell in bits(line) {
            through[cell] |= 1 << index;
        }
    }
    let mut unpaired = (1_u64 << lines.len()) - 1;
    let mut free = u64::MAX;
    while let Some(tightest) =
        bits(unpaired).map(|n| lines[n] & free).min_by_key(|l| l.count_ones())
    {
        // The best pair serves many lines, and takes a cell from few that it does not serve.
        let cost = |&(a, b): &(usize, usize)| {
            let harmed = (through[a] ^ through[b]) & unpaired;
            let served = through[a] & through[b] & unpaired;
            harmed.count_ones() as i32 - 3 * served.count_ones() as i32
        };
        let pairs =
            bits(tightest).flat_map(|a| bits(tightest & ((1 << a) - 1)).map(move |b| (a, b)));
        let Some((a, b)) = pairs.min_by_key(cost) else { return false };
        unpaired &= !(through[a] & through[b]);
        free &= !(1 << a | 1 << b);
    }
    true
}
