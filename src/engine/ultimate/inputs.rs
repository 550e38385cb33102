//! The network's input features: sparse binary features of a position, from one side's view.
//!
//! Each small board has its own features, which the accumulator updates incrementally. The turn
//! features, which depend on where the next move may go, are added afresh for each position.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use crate::bits::bits;

use crate::ultimate::state::{State, completing_places, threatens};

/// The number of stages of a side's [`progress`] toward winning a small board.
const STAGES: usize = 5;
/// The number of network inputs for one small board. An open board has four for each spot, and one
/// for each pair of the two sides' stages of progress toward winning it. A closed board has three:
/// won, lost and drawn.
const INPUTS_PER_BOARD: usize = 4 * 9 + STAGES * STAGES + 3;
/// The index of the first network input that is a turn feature, which describes the moves open to
/// the side to move. The inputs before it describe the nine small boards.
const FIRST_TURN_INPUT: usize = 9 * INPUTS_PER_BOARD;
/// The offset from `FIRST_TURN_INPUT` of the nine network inputs that say which board the mover is
/// sent to. The nine before them say which boards it can win with this move.
const SENT_TO: usize = 9;
/// The offset from `FIRST_TURN_INPUT` of the network inputs for moves that do not win their small
/// board: nine cells for each of the four kinds of place that a move can send the opponent to (see
/// [`SpotFeatures::by_destination`]).
const QUIET_MOVES: usize = SENT_TO + 9;
/// The offset from `FIRST_TURN_INPUT` of the network inputs for moves that win their small board:
/// nine spots for each of the four kinds of place that a move can send the opponent to.
const CAPTURES: usize = QUIET_MOVES + 4 * 9;
/// The offset from `FIRST_TURN_INPUT` of the network input that says that the mover has a choice of
/// boards.
const FREE_MOVE: usize = CAPTURES + 4 * 9;
pub(crate) const INPUTS: usize = FIRST_TURN_INPUT + FREE_MOVE + 1;
/// The number of move kinds that [`SpotFeatures::kind`] tells apart.
pub(crate) const KINDS: usize = 32;

/// Returns the active features of one small `board` from the view of `side`, as a bit set.
#[inline(always)]
pub(crate) fn board_features(state: &State, side: usize, board: usize) -> u64 {
    let has = |boards: u16| boards >> board & 1 == 1;
    if has(state.closed) {
        let winner = [side, 1 - side].iter().position(|&side| has(state.won[side]));
        return 1 << (INPUTS_PER_BOARD - 1 - winner.unwrap_or(2));
    }
    let stages = STAGES * progress(state, side, board) + progress(state, 1 - side, board);
    u64::from(state.marks[side][board])
        | u64::from(state.marks[1 - side][board]) << 9
        | u64::from(state.captures(side, board)) << 18
        | u64::from(state.captures(1 - side, board)) << 27
        | 1 << (36 + stages)
}

/// Returns how close `side` is to winning the open `board`: 0 if it has no room for a line, 1 if it
/// has not begun one, 2 if it has, 3 if one spot would finish a line, and 4 if several would.
#[inline(always)]
fn progress(state: &State, side: usize, board: usize) -> usize {
    let own = state.marks[side][board];
    let has_begun = completing_places(state.empty(board)) & own != 0;
    match state.captures(side, board) {
        0 => usize::from(state.alive[side] >> board & 1) + usize::from(has_begun),
        captures => 3 + usize::from(!captures.is_power_of_two()),
    }
}

/// Converts a bit set of `board`'s `features` to indexes of network inputs.
pub(crate) fn board_inputs(board: usize, features: u64) -> impl Iterator<Item = usize> {
    bits(features).map(move |feature| board * INPUTS_PER_BOARD + feature)
}

/// Returns the input indexes of the active turn features: which boards the side to move can win now
/// and, if it is sent to one board, which that is and what each move there does.
#[inline(always)]
pub(crate) fn turn_inputs(state: &State) -> impl Iterator<Item = usize> {
    // The features need more than 64 bits, so those for moves that win their small board, and the
    // one for a free choice of boards, go in a second word.
    let mut first = u64::from(state.playable & state.winnable_in_one[0]);
    let mut second = 0;
    if state.playable.is_power_of_two() {
        first |= u64::from(state.playable) << SENT_TO;
        let spots = SpotFeatures::new(state, state.playable.ilog2() as usize);
        for (destination, group) in spots.by_destination.into_iter().enumerate() {
            first |= u64::from(group & !spots.captures) << (QUIET_MOVES + 9 * destination);
            second |= u64::from(group & spots.captures) << (9 * destination);
        }
    } else {
        second = 1 << (FREE_MOVE - CAPTURES);
    }
    let features = bits(first).chain(bits(second).map(|feature| CAPTURES + feature));
    features.map(|feature| FIRST_TURN_INPUT + feature)
}

/// The empty spots of an open board, classified by the effect of the side to move playing there.
/// Each field is a bit set of spots.
pub(crate) struct SpotFeatures {
    /// The small board's empty cells, as four bit sets by where a move there sends the opponent: to
    /// a board that it cannot win at once, to one that it can, to a free choice of boards, or to a
    /// move that wins it the game.
    by_destination: [u16; 4],
    /// The bit set of the spots on which the side to move would win this small board.
    captures: u16,
    /// The bit set of the spots on which the opponent would win this small board, so that a move
    /// there is a block.
    blocks: u16,
    own: u16,
    empty: u16,
}

impl SpotFeatures {
    #[inline(always)]
    pub fn new(state: &State, board: usize) -> Self {
        let here = 1 << board;
        let empty = state.empty(board);
        let captures = state.captures(0, board);
        // The spots that would close this board, by winning or filling it. That matters for the
        // spot that sends the opponent back here, which then gives it a free move.
        let closers = if empty == here { here } else { captures };
        let frees = state.closed | (here & closers);
        let their_wins = state.game_winning_boards(1) & state.winnable_in_one[1];
        let mut loses = their_wins & !frees;
        if their_wins & !here != 0 {
            loses |= frees;
        }
        let gives = state.winnable_in_one[1] & !(frees | loses);
        let by_destination = [!(frees | gives | loses), gives, frees & !loses, loses];
        Self {
            by_destination: by_destination.map(|spots| spots & empty),
            captures,
            blocks: state.captures(1, board),
            own: state.marks[0][board],
            empty,
        }
    }

    /// Returns the kind of the move on `spot`, a number below [`KINDS`]. It encodes where the move
    /// sends the opponent, and whether it wins its board, blocks a line or threatens one.
    #[inline(always)]
    pub fn kind(&self, spot: usize) -> usize {
        let has = |spots: u16| usize::from(spots >> spot & 1);
        let [_, gives, frees, loses] = self.by_destination.map(has);
        let threatens = threatens(self.own, self.empty, spot);
        (gives + 2 * frees + 3 * loses)
            + 4 * has(self.captures)
            + 8 * has(self.blocks)
            + 16 * usize::from(threatens)
    }
}

/// Returns the index that the network input `input` has after a rotation or reflection, where `to`
/// maps each board or spot to its new place.
#[cfg(feature = "lab")]
pub(crate) fn transformed(input: usize, to: impl Fn(usize) -> usize) -> usize {
    let in_nines = |feature: usize, nines: usize| {
        if feature < 9 * nines { feature - feature % 9 + to(feature % 9) } else { feature }
    };
    match input.checked_sub(FIRST_TURN_INPUT) {
        Some(feature) => FIRST_TURN_INPUT + in_nines(feature, FREE_MOVE / 9),
        None => {
            to(input / INPUTS_PER_BOARD) * INPUTS_PER_BOARD + in_nines(input % INPUTS_PER_BOARD, 4)
        }
    }
}
