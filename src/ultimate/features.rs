//! What a position has going for it, as numbers for the weights to multiply.
//!
//! Most rest on each side's chance of winning each small board, were both to play there at random
//! but never miss a win. No proof depends on them.

use std::sync::LazyLock;

use super::state::{ALL, State, finishing, has_line, places};

const SIDE_FEATURES: usize = 14;
const TURN_FEATURES: usize = 8;
pub(crate) const FEATURES: usize = 2 * SIDE_FEATURES + TURN_FEATURES;

/// For the start of a game, and what is added to each as the boards close.
pub(crate) type Weights = [[f32; FEATURES]; 2];

const TRIPLES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const CORNERS: u16 = 0o505;
const EDGES: u16 = 0o252;
const CENTRE: u16 = 0o020;

/// A set of spots as the digits 0 and 1 of a number in base 3.
const TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = 3 * table[set / 2] + set as u16 % 2;
        set += 1;
    }
    table
};

fn index(own: u16, other: u16) -> usize {
    usize::from(TERNARY[usize::from(own & ALL)] + 2 * TERNARY[usize::from(other & ALL)])
}

static CHANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chances = vec![0.0; 3_usize.pow(9)];
    // Another mark makes a set larger, so going down finds every next chance already known.
    for own in (0..=ALL).rev() {
        for other in (0..=ALL).rev().filter(|other| own & other == 0) {
            chances[index(own, other)] = win_chance(own, other, &chances);
        }
    }
    chances
});

/// The chance that `own` wins a small board, given the `chances` of every fuller one.
fn win_chance(own: u16, other: u16, chances: &[f32]) -> f32 {
    let empty = ALL & !(own | other);
    if has_line(own) || has_line(other) || empty == 0 {
        return f32::from(has_line(own));
    }
    let mean = |next: &dyn Fn(u16) -> usize| {
        places(empty).map(|spot| chances[next(1 << spot)]).sum::<f32>() / empty.count_ones() as f32
    };
    let moving =
        if finishing(own) & empty == 0 { mean(&|spot| index(own | spot, other)) } else { 1.0 };
    let waiting =
        if finishing(other) & empty == 0 { mean(&|spot| index(own, other | spot)) } else { 0.0 };
    moving.midpoint(waiting)
}

/// How one side stands.
struct SideFeatures {
    features: [f32; SIDE_FEATURES],
    /// For each board: what winning it would add to the side's lines.
    gains: [f32; 9],
    /// The open boards that one more mark would win.
    winnable: u16,
}

fn side_features(state: &State, side: usize, table: &[f32]) -> SideFeatures {
    let chances: [f32; 9] = std::array::from_fn(|board| {
        table[index(state.marks[side][board], state.marks[1 - side][board])]
    });
    let mut lines = 0.0;
    let mut best_line = 0.0_f32;
    let mut gains = [0.0; 9];
    for [a, b, c] in TRIPLES {
        let line = chances[a] * chances[b] * chances[c];
        lines += line;
        best_line = if line > best_line { line } else { best_line };
        gains[a] += chances[b] * chances[c] - line;
        gains[b] += chances[a] * chances[c] - line;
        gains[c] += chances[a] * chances[b] - line;
    }
    let open = ALL & !state.closed;
    let won = state.won[side];
    let mut winnable = 0;
    for board in 0..9 {
        winnable |= u16::from(state.captures(side, board) != 0) << board;
    }
    winnable &= open;
    let sum = |boards: u16, of: &[f32; 9]| {
        (0..9).map(|board| if boards >> board & 1 == 1 { of[board] } else { 0.0 }).sum::<f32>()
    };
    let count = |boards: u16| boards.count_ones() as f32;
    let features = [
        lines,
        lines.sqrt(),
        best_line,
        sum(open & CORNERS, &chances),
        sum(open & EDGES, &chances),
        sum(open & CENTRE, &chances),
        count(won & CORNERS),
        count(won & EDGES),
        count(won & CENTRE),
        count(finishing(won) & open),
        count(winnable),
        count(finishing(won) & winnable),
        sum(winnable, &gains),
        f32::from(lines > 0.0),
    ];
    SideFeatures { features, gains, winnable }
}

/// For the side to move.
pub(crate) fn features(state: &State) -> [f32; FEATURES] {
    let [us, them] = [0, 1].map(|side| side_features(state, side, &CHANCES));
    let spots = places(state.playable).fold(0, |spots, board| spots | state.empty(board));
    let most = |boards: u16, gains: &[f32; 9]| {
        places(boards).fold(0.0, |most: f32, board| most.max(gains[board]))
    };
    let harmless = spots & !state.closed & !them.winnable;
    let turn: [f32; TURN_FEATURES] = [
        1.0,
        f32::from(!state.playable.is_power_of_two()),
        f32::from(us.winnable & state.playable != 0),
        most(us.winnable & state.playable, &us.gains),
        most(state.playable, &us.gains),
        most(state.playable, &them.gains),
        harmless.count_ones().min(4) as f32 / 4.0,
        f32::from(harmless == 0),
    ];
    let mut all = [0.0; FEATURES];
    all[..SIDE_FEATURES].copy_from_slice(&us.features);
    all[SIDE_FEATURES..2 * SIDE_FEATURES].copy_from_slice(&them.features);
    all[2 * SIDE_FEATURES..].copy_from_slice(&turn);
    all
}

/// The share of the boards that are closed.
pub(crate) fn lateness(state: &State) -> f32 {
    state.closed.count_ones() as f32 / 9.0
}

/// The log of the odds on the side to move.
pub(crate) fn estimate(state: &State, [early, added]: &Weights) -> f32 {
    let features = features(state);
    let lateness = lateness(state);
    // Four sums at once, which the processor can work on side by side.
    let mut sums = [0.0; 4];
    for (place, feature) in features.into_iter().enumerate() {
        sums[place % 4] += feature * (early[place] + lateness * added[place]);
    }
    sums.iter().sum()
}
