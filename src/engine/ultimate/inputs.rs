//! What the network is told of a position: a list of numbered facts, as one side sees them.

use crate::bits::bits;

use crate::ultimate::state::State;

/// Four for each spot of an open board, and three for a closed board.
const PER_BOARD: usize = 4 * 9 + 3;
const FIRST_OF_TURN: usize = 9 * PER_BOARD;
pub(crate) const INPUTS: usize = FIRST_OF_TURN + 3 * 9 + 1;

/// The facts of one small board, as a set.
pub(crate) fn of_board(state: &State, side: usize, board: usize) -> u64 {
    let has = |boards: u16| boards >> board & 1 == 1;
    if has(state.closed) {
        let winner = [side, 1 - side].iter().position(|&side| has(state.won[side]));
        return 1 << (4 * 9 + winner.unwrap_or(2));
    }
    u64::from(state.marks[side][board])
        | u64::from(state.marks[1 - side][board]) << 9
        | u64::from(state.captures(side, board)) << 18
        | u64::from(state.captures(1 - side, board)) << 27
}

/// The inputs for a set of `facts` about `board`.
pub(crate) fn numbered(board: usize, facts: u64) -> impl Iterator<Item = usize> {
    bits(facts).map(move |fact| board * PER_BOARD + fact)
}

/// Where the side to move may play, which boards it can win now, and where it can send the other.
pub(crate) fn of_turn(state: &State) -> impl Iterator<Item = usize> {
    let mut winnable = 0;
    for board in bits(state.playable.into()) {
        winnable |= u64::from(state.captures(0, board) != 0) << board;
    }
    let choice = if state.playable.is_power_of_two() {
        let spots = state.empty(state.playable.ilog2() as usize);
        u64::from(state.playable) << 9 | u64::from(spots) << 18
    } else {
        1 << 27
    };
    bits(winnable | choice).map(|fact| FIRST_OF_TURN + fact)
}

/// The same fact, once every board and every spot has gone to the place that `to` gives.
#[cfg(feature = "lab")]
pub(crate) fn moved(input: usize, to: impl Fn(usize) -> usize) -> usize {
    let in_nines = |fact: usize, nines: usize| {
        if fact < 9 * nines { fact - fact % 9 + to(fact % 9) } else { fact }
    };
    match input.checked_sub(FIRST_OF_TURN) {
        Some(fact) => FIRST_OF_TURN + in_nines(fact, 3),
        None => to(input / PER_BOARD) * PER_BOARD + in_nines(input % PER_BOARD, 4),
    }
}
